//! `c4 best`: the column that a level would play.

use std::io::{self, Write};

use anyhow::Result;
use c4_ai::Level;
use c4_play::flags::{PositionFlags, level_parser};
use serde::Serialize;

use crate::output;
use crate::search::SearchFlags;

const EXAMPLES: &str = "\
Examples:
  c4 best 4453
  c4 best 4453 --level easy --seed 1
  c4 best --file observation.json --zero-based
  c4 best 55 --cols 9 --rows 7 --connect 5 --think-ms 200 --json";

/// Print the column that the computer would play
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionFlags,
    /// How well to play
    #[arg(long, default_value = "perfect", value_parser = level_parser(), ignore_case = true)]
    level: Level,
    #[command(flatten)]
    search: SearchFlags,
    /// Print the column, and whether it is proven best, as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Best {
    column: usize,
    proven: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let game = super::given_game(&self.position)?;
        let mut player = self.search.player(self.level, self.search.seed())?;
        let choice = player.choose(game.position(), &self.search.limits())?;
        let column = self.position.notation.numbering().number(choice.column());
        if self.json {
            return Ok(output::json(&Best { column, proven: choice.is_proven() })?);
        }
        if self.level == Level::Perfect && !choice.is_proven() {
            output::warning(
                "this move is an estimate: there was no time to prove one (--think-ms)",
            );
        }
        Ok(writeln!(io::stdout(), "{column}")?)
    }
}
