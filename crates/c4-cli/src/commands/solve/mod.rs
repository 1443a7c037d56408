//! `c4 solve`: exact scores, a position a line.

mod question;
mod run;
mod table;
mod watch;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use c4_play::flags::NotationFlags;

use self::question::Question;
use crate::batch::{Batch, Source, SourceFlags, StandIn};
use crate::input::{Claims, Options};
use crate::output;
use crate::search::SolverFlags;

const EXAMPLES: &str = "\
A score is for the side to move: 0 is a draw, positive a win and negative a loss; the sooner the
end, the larger it is. With no MOVES, positions are read from standard input, one a line.

Examples:
  c4 solve 4453
  c4 solve --all 4453 444444
  c4 solve --weak --timeout 5 < positions.txt
  c4 solve --check --file scored.txt
  c4 solve --csv --file games.csv --column opening
  c4 solve \"\" --cols 5 --rows 4 --json";

/// Print exact scores, as MOVES SCORE
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    source: SourceFlags,
    #[command(flatten)]
    question: Question,
    /// Read MOVES SCORE, and fail if any score differs
    #[arg(long)]
    check: bool,
    /// Print a JSON object a line
    #[arg(long)]
    json: bool,
    /// Write the input's rows back as a table, with the scores added
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Answer every line with a line: it ends in error, over, timeout or skipped if it has no score
    #[arg(long)]
    every_line: bool,
    /// Accepted for scripts that were written for c4solver; c4's own book is used
    #[arg(short, value_name = "FILE", help_heading = "Engine")]
    book: Option<PathBuf>,
    /// Do not use the opening book
    #[arg(long, help_heading = "Engine")]
    no_book: bool,
    #[command(flatten)]
    solver: SolverFlags,
    /// Give up on a position after this long, and say what was proved
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Engine")]
    timeout: Option<Duration>,
    #[command(flatten)]
    notation: NotationFlags,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        self.notation.rules.rules()?;
        if self.book.is_some() {
            output::note("the file after -b is not read, since c4 has an opening book of its own");
        }
        let solver = self.solver.builder().book(!self.no_book).build().context("--hash")?;
        let claims = if self.check { self.question.claims() } else { Claims::None };
        let options =
            Options { claims, line_by_line: self.every_line, ..Options::from(&self.notation) };
        let source = Source::open(&self.source, options)?;
        // A table has a row for every position anyway.
        let stand_in = StandIn::choose(self.every_line && !self.csv, self.json, StandIn::Echo);
        run::solve_all(&self, solver, Batch::new(source, "positions", stand_in))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("give a number of seconds above 0, such as 2 or 0.5")
}
