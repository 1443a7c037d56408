//! Solves a file of positions, one a line, and says who wins each.
//!
//! ```text
//! cargo run --release -p c4-ai --example solve_file -- positions.txt
//! ```

use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::time::Duration;

use c4_ai::{Limits, Solver};
use c4_core::Position;
use c4_core::notation::{Form, strip_comment};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: solve_file PATH")?;
    // One solver for the whole file: what it proves for one position helps with the next.
    let mut solver = Solver::new();
    for (index, line) in BufReader::new(File::open(path)?).lines().enumerate() {
        let line = line?;
        let text = strip_comment(&line);
        let is_header = index == 0 && Form::of(text).is_none();
        if !text.is_empty() && !is_header {
            match solve(&mut solver, text) {
                Ok(answer) => println!("{text} {answer}"),
                Err(error) => eprintln!("line {}: {error}", index + 1),
            }
        }
    }
    Ok(())
}

fn solve(solver: &mut Solver, text: &str) -> Result<String, Box<dyn Error>> {
    let position: Position = text.parse()?;
    let bounds = solver.score(&position, &Limits::none().with_time(Duration::from_secs(10)))?;
    let score = bounds.exact().ok_or_else(|| format!("out of time, with a score of {bounds}"))?;
    Ok(match score.moves_to_win(&position) {
        Some(moves) => format!("{score} (a {} in {moves} for the side to move)", score.outcome()),
        None => format!("{score} (a draw)"),
    })
}
