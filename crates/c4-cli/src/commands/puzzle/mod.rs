//! `c4 puzzle`: positions with a right move to find.

mod export;

use anyhow::Result;
use c4_ai::{Puzzle, PuzzleMaker, Theme};
use c4_play::flags::within;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

const EXAMPLES: &str = "\
Examples:
  c4 puzzle --export 100 --seed 1
  c4 puzzle --export 20 --theme forcing_run --difficulty 4";

/// Make puzzles
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print N puzzles as JSON lines
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000))]
    export: usize,
    /// Make the puzzles repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make puzzles of this theme only
    #[arg(long, value_parser = theme_parser(), ignore_case = true)]
    theme: Option<Theme>,
    /// Come as near to this difficulty as the theme allows, from 1 to 6
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(Puzzle::MAX_DIFFICULTY)))]
    difficulty: Option<u8>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        export::run(self.maker(), self.export)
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
