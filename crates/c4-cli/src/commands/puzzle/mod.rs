//! `c4 puzzle`: positions with a right move to find.

mod export;

use std::io::{self, Write};

use anyhow::Result;
use c4_ai::{Puzzle, PuzzleMaker, Theme};
use c4_core::notation::Numbering;
use c4_play::flags::{ProfileFlag, within};
use c4_play::{Activity, ExerciseInput, PuzzleKind};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::play::{self, Terminal, TerminalFlags};

const EXAMPLES: &str = "\
Examples:
  c4 puzzle
  c4 puzzle --daily
  c4 puzzle --streak
  c4 puzzle --difficulty 2
  c4 puzzle --theme open_three
  c4 puzzle --export 100 --seed 1
  c4 puzzle --export 20 --theme forcing_run --difficulty 4";

/// Solve puzzles, or export them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("kind").multiple(false))]
pub(crate) struct Args {
    /// Solve the puzzle of the day
    #[arg(long, group = "kind", conflicts_with = "export")]
    daily: bool,
    /// Solve the mistakes from your own games
    #[arg(long, group = "kind", conflicts_with = "export")]
    mistakes: bool,
    /// Solve ever harder ones, until the first miss
    #[arg(long, group = "kind", conflicts_with = "export")]
    streak: bool,
    /// Solve blocks on a diagonal
    #[arg(long, group = "kind", conflicts_with = "export")]
    diagonals: bool,
    /// List the themes, and your progress in each
    #[arg(long, group = "kind", conflicts_with = "export")]
    list: bool,
    #[command(flatten)]
    terminal: TerminalFlags,
    #[command(flatten)]
    profile: ProfileFlag,
    /// Print N puzzles as JSON lines
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000))]
    export: Option<usize>,
    /// Make the puzzles repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make puzzles of this theme only
    #[arg(long, group = "kind", value_parser = theme_parser(), ignore_case = true)]
    theme: Option<Theme>,
    /// From 1 to 6, or as near as the theme allows [default: by your puzzle rating]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(Puzzle::MAX_DIFFICULTY)))]
    #[arg(conflicts_with_all = ["daily", "mistakes", "streak", "diagonals", "list"])]
    difficulty: Option<u8>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        if let Some(count) = self.export {
            return export::run(self.maker(), count);
        }
        let mut driver = play::driver(&self.profile, self.seed, None)?;
        if self.list {
            let themes = play::themes(&driver.learner());
            play::finish_work(&mut driver);
            return Ok(writeln!(io::stdout(), "{themes}")?);
        }
        driver.send(Activity::Puzzles(self.kind()))?;
        if let Some(difficulty) = self.difficulty {
            driver.send(ExerciseInput::Difficulty(difficulty))?;
        }
        Terminal::new(driver, self.terminal, Numbering::FromOne)?.run()
    }

    fn kind(&self) -> PuzzleKind {
        match self.theme {
            Some(theme) => PuzzleKind::Theme(theme),
            None if self.daily => PuzzleKind::Daily,
            None if self.mistakes => PuzzleKind::Mistakes,
            None if self.streak => PuzzleKind::Streak,
            None if self.diagonals => PuzzleKind::Diagonals,
            None => PuzzleKind::Mixed,
        }
    }

    fn maker(&self) -> PuzzleMaker {
        let mut maker = PuzzleMaker::new(self.seed.unwrap_or_else(|| fastrand::u64(..)));
        if let Some(theme) = self.theme {
            maker = maker.theme(theme);
        }
        if let Some(difficulty) = self.difficulty {
            maker = maker.difficulty(difficulty);
        }
        maker
    }
}

/// Parses a THEME, and lists the themes in help and completions.
fn theme_parser() -> impl TypedValueParser<Value = Theme> {
    let value = |theme: &Theme| PossibleValue::new(theme.name()).help(theme.description());
    PossibleValuesParser::new(Theme::ALL.iter().map(value)).try_map(|name| name.parse::<Theme>())
}
