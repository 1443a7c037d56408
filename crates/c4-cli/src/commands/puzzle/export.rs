//! `c4 puzzle --export`: puzzles as JSON lines.

use anyhow::Result;
use c4_ai::{Puzzle, PuzzleMaker, Solver};
use c4_core::notation::Numbering;
use serde::Serialize;

use crate::json::GameJson;
use crate::output;

#[derive(Serialize)]
struct PuzzleJson {
    #[serde(flatten)]
    game: GameJson,
    solution: Vec<usize>,
    theme: &'static str,
    difficulty: u8,
    goal: String,
}

impl PuzzleJson {
    fn new(puzzle: &Puzzle) -> Self {
        Self {
            game: GameJson::new(puzzle.game(), Numbering::FromOne),
            solution: puzzle.solution().iter().map(|column| column.number()).collect(),
            theme: puzzle.theme().name(),
            difficulty: puzzle.difficulty(),
            goal: puzzle.goal(),
        }
    }
}

/// Prints the next `count` puzzles of `maker`, each as soon as it is made.
pub(super) fn run(mut maker: PuzzleMaker, count: usize) -> Result<()> {
    let mut solver = Solver::new();
    for _ in 0..count {
        output::json(&PuzzleJson::new(&maker.make(&mut solver)?))?;
    }
    Ok(())
}
