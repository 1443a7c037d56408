//! `c4 explore`: an analysis board.

use std::path::PathBuf;

use anyhow::{Context, Result};
use c4_play::flags::{NotationFlags, PositionFlags, ProfileFlag};

use super::play::{self, Terminal, TerminalFlags};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  c4 explore 4453
  c4 explore --file board.txt
  c4 explore --resume
  printf '53\\nback\\n4\\nlines\\n' | c4 explore 44";

/// Move for both sides, with verdicts, threats and variations
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The columns played, such as 4453, or a position in any other form [default: the empty board]
    #[arg(allow_negative_numbers = true)]
    moves: Option<String>,
    /// Start from a position, a save or a study in a file
    #[arg(long, value_name = "PATH", conflicts_with = "moves", visible_alias = "load")]
    file: Option<PathBuf>,
    /// Continue the last study
    #[arg(long, conflicts_with_all = ["moves", "file", "cols", "rows", "connect"])]
    resume: bool,
    /// The most time for a search, in milliseconds; what is not proved by then is estimated
    #[arg(long, value_name = "N")]
    think_ms: Option<u64>,
    #[command(flatten)]
    terminal: TerminalFlags,
    #[command(flatten)]
    profile: ProfileFlag,
    #[command(flatten)]
    notation: NotationFlags,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut driver = play::driver(&self.profile, None, self.think_ms)?;
        if self.resume {
            let history = driver.history();
            history.problems.iter().for_each(output::warning);
            let study = history.entries.iter().find(|entry| entry.saved.study.is_some());
            driver.analyze_entry(study.context("there is no study to resume")?)?;
        } else {
            let position = PositionFlags {
                moves: self.moves,
                file: self.file,
                notation: self.notation.clone(),
            };
            driver.analyze(super::given_save(&position)?)?;
        }
        Terminal::new(driver, self.terminal, self.notation.numbering())?.run()
    }
}
