//! `c4 solve`: exact scores, a position a line.

mod line;
mod question;
mod run;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use c4_ai::Solver;
use c4_play::flags::NotationFlags;
use c4_play::input::{Item, List};
use c4_play::text;

use self::question::Question;
use self::run::Run;
use crate::search::SolverFlags;

const EXAMPLES: &str = "\
A score is for the side to move: 0 is a draw, positive a win and negative a loss; the sooner the
end, the larger it is. With no MOVES, positions are read from standard input, one a line.

Examples:
  c4 solve 4453
  c4 solve --all 4453 444444
  c4 solve --weak --timeout 5 < positions.txt
  c4 solve --check --file scored.txt
  c4 solve \"\" --cols 5 --rows 4 --json";

/// Print exact scores, as MOVES SCORE
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The positions, one an argument; "" is the empty board
    #[arg(allow_negative_numbers = true)]
    moves: Vec<String>,
    /// Read a position a line from a file; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "moves")]
    file: Option<PathBuf>,
    #[command(flatten)]
    question: Question,
    /// Read MOVES SCORE, and fail if any score differs
    #[arg(long)]
    check: bool,
    /// Print a JSON object a line
    #[arg(long)]
    json: bool,
    /// Do not use the opening book
    #[arg(long, help_heading = "Engine")]
    no_book: bool,
    #[command(flatten)]
    solver: SolverFlags,
    /// Give up on a position after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Engine")]
    timeout: Option<Duration>,
    #[command(flatten)]
    notation: NotationFlags,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        self.notation.rules.rules()?;
        let solver = self.solver.builder().book(!self.no_book).build().context("--hash")?;
        if self.moves.is_empty() {
            return self.solve_list(solver, self.file.as_deref().unwrap_or(Path::new("-")));
        }
        let mut run = Run::new(&self, solver, Some(self.moves.len()));
        for (text, number) in self.moves.iter().zip(1..) {
            run.solve(&format!("argument {number}"), text)?;
        }
        run.finish()
    }

    fn solve_list(&self, solver: Solver, path: &Path) -> Result<()> {
        let is_typed = text::is_stdin(path) && io::stdin().is_terminal();
        let mut list = List::open(path)?;
        let mut run = Run::new(self, solver, count_positions(path));
        while let Some(item) = run.without_bar(is_typed, || list.next()) {
            match item.map_err(|error| error.in_file(path))? {
                Item::Line(_, text) if self.check && text.trim().is_empty() => {}
                Item::Line(number, text) => run.solve(&format!("line {number}"), &text)?,
                Item::Title(number) => run.skip_title(number),
                Item::TooLong(number) => {
                    run.fail(&format!("line {number}"), text::LineError::TooLong);
                }
                Item::Whole(text) => run.solve("the input", &text)?,
            }
        }
        run.finish()
    }
}

/// How many positions a file holds, if there is a bar to show it and the file can be read twice.
fn count_positions(path: &Path) -> Option<usize> {
    if !io::stderr().is_terminal() || text::is_stdin(path) || !path.is_file() {
        return None;
    }
    let items = List::open(path).ok()?.map_while(Result::ok);
    Some(items.filter(|item| !matches!(item, Item::Title(_))).count())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("give a number of seconds above 0, such as 2 or 0.5")
}
