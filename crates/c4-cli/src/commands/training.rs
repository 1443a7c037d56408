//! `c4 train` and `c4 finish`: the two ends of a game.

use anyhow::Result;
use c4_core::Color;
use c4_core::notation::Numbering;
use c4_play::Activity;
use c4_play::flags::ProfileFlag;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::play::{self, Terminal, TerminalFlags};

const TRAIN_EXAMPLES: &str = "\
Examples:
  c4 train
  c4 train red";

const FINISH_EXAMPLES: &str = "\
Examples:
  c4 finish";

/// Learn an opening repertoire; each position comes back before you forget it
#[derive(clap::Args)]
#[command(after_help = TRAIN_EXAMPLES)]
pub(crate) struct Train {
    /// The side to train [default: both]
    #[arg(value_parser = color_parser(), ignore_case = true)]
    colour: Option<Color>,
    #[command(flatten)]
    terminal: TerminalFlags,
    #[command(flatten)]
    profile: ProfileFlag,
}

impl Train {
    pub(crate) fn run(self) -> Result<()> {
        let mut driver = play::driver(&self.profile, None, None)?;
        driver.send(Activity::Trainer(self.colour))?;
        Terminal::new(driver, self.terminal, Numbering::FromOne)?.run()
    }
}

/// Play won and drawn positions to the end, first those that you have let go
#[derive(clap::Args)]
#[command(after_help = FINISH_EXAMPLES)]
pub(crate) struct Finish {
    /// Make the new positions repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    terminal: TerminalFlags,
    #[command(flatten)]
    profile: ProfileFlag,
}

impl Finish {
    pub(crate) fn run(self) -> Result<()> {
        let mut driver = play::driver(&self.profile, self.seed, None)?;
        driver.send(Activity::Endings)?;
        Terminal::new(driver, self.terminal, Numbering::FromOne)?.run()
    }
}

fn color_parser() -> impl TypedValueParser<Value = Color> {
    PossibleValuesParser::new(Color::ALL.map(Color::name))
        .try_map(|name| play::color_named(&name).ok_or("that is no colour"))
}
