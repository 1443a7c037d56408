//! `c4 perft`: counts that check the rules against other programs.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use c4_core::perft;
use c4_play::flags::{NotationFlags, PositionFlags};

const EXAMPLES: &str = "\
Examples:
  c4 perft 8
  c4 perft 8 --distinct
  c4 perft 4 --moves 4453
  c4 perft 16 --cols 4 --rows 4 --distinct";

/// Count the move sequences of exactly DEPTH moves, play stopping at a win
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How many moves to look ahead
    depth: usize,
    /// Count different positions instead of sequences
    #[arg(long)]
    distinct: bool,
    /// Start from this position instead of the empty board
    #[arg(long)]
    moves: Option<String>,
    /// Start from the position in a file; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "moves")]
    file: Option<PathBuf>,
    #[command(flatten)]
    notation: NotationFlags,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let position =
            PositionFlags { moves: self.moves, file: self.file, notation: self.notation };
        let game = super::given_game(&position)?;
        let count = if self.distinct {
            perft::positions(game.position(), self.depth, MAX_MEMORY)
                .context("there are too many positions to tell apart in 2 GiB of memory")?
        } else {
            perft::sequences(game.position(), self.depth)
        };
        Ok(writeln!(io::stdout(), "{count}")?)
    }
}

/// What `--distinct` may use, in bytes.
const MAX_MEMORY: usize = 1 << 31;
