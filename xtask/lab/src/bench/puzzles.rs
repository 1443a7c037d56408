//! The time that the next puzzle takes to make.

use std::time::Instant;

use anyhow::Result;
use c4_ai::{Puzzle, PuzzleMaker, Solver, Theme};

use super::times::percentiles;

/// Makes puzzles as a session asks for them: of any theme at each difficulty, and of each theme at
/// every difficulty in turn.
pub(super) fn run(quick: bool) -> Result<()> {
    println!("\nMaking the next puzzle");
    println!("{:<18}{:>10}{:>10}{:>10}", "kind", "median", "99%", "longest");
    let count = if quick { 6 } else { 300 };
    let mut solver = Solver::new();
    let mut measure = |name: String, maker: &dyn Fn(u64) -> PuzzleMaker| -> Result<()> {
        let mut times = Vec::new();
        for seed in 0..count {
            let started = Instant::now();
            maker(seed).make(&mut solver)?;
            times.push(started.elapsed());
        }
        let [median, most, longest] = percentiles(&mut times, [50, 99, 100]);
        println!("{name:<18}{median:>10.1?}{most:>10.1?}{longest:>10.1?}");
        Ok(())
    };
    for difficulty in 1..=Puzzle::MAX_DIFFICULTY {
        let maker = |seed| PuzzleMaker::new(seed).difficulty(difficulty);
        measure(format!("difficulty {difficulty}"), &maker)?;
    }
    for &theme in Theme::ALL {
        let difficulty = |seed| 1 + seed as u8 % Puzzle::MAX_DIFFICULTY;
        let maker = |seed| PuzzleMaker::new(seed).theme(theme).difficulty(difficulty(seed));
        measure(theme.name().to_owned(), &maker)?;
    }
    Ok(())
}
