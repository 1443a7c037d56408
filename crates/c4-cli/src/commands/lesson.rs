//! `c4 lesson`: the course, from the rules to beating the hard level.

use std::io::{self, Write};

use anyhow::Result;
use c4_core::notation::Numbering;
use c4_play::Activity;
use c4_play::flags::ProfileFlag;

use super::play::{self, Terminal, TerminalFlags};

const EXAMPLES: &str = "\
Examples:
  c4 lesson                  Take the first lesson that you have not done
  c4 lesson 3
  c4 lesson --list";

/// Learn the game, in short lessons with positions to play
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The lesson's number [default: the first that is not done]
    #[arg(value_name = "N")]
    number: Option<usize>,
    /// List the lessons, and which are done
    #[arg(long, conflicts_with = "number")]
    list: bool,
    /// Make the puzzles that follow a lesson repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    terminal: TerminalFlags,
    #[command(flatten)]
    profile: ProfileFlag,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut driver = play::driver(&self.profile, self.seed, None)?;
        let progress = driver.learner().progress;
        if self.list {
            play::finish_work(&mut driver);
            return Ok(writeln!(io::stdout(), "{}", play::course(&progress))?);
        }
        let index = self.number.map(|number| number.wrapping_sub(1)).or(progress.next_lesson());
        driver.send(Activity::Lesson(index.unwrap_or(0)))?;
        Terminal::new(driver, self.terminal, Numbering::FromOne)?.run()
    }
}
