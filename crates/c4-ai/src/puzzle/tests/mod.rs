//! Puzzles against the rules and a plain minimax.

mod judging;
mod making;
mod themes;

use c4_core::{Color, Column, Position};

use crate::{Puzzle, PuzzleMaker, Solver, Theme};

fn solver() -> Solver {
    Solver::builder().table_mb(4).threads(1).build().unwrap()
}

fn made(theme: Theme) -> impl Iterator<Item = Puzzle> {
    let (mut maker, mut solver) = (PuzzleMaker::new(theme as u64).theme(theme), solver());
    std::iter::repeat_with(move || maker.make(&mut solver).unwrap())
}

fn after(position: &Position, moves: &[Column]) -> Position {
    moves.iter().fold(position.clone(), |position, &column| position.after(column).unwrap())
}

fn wins_of(position: &Position, color: Color) -> Vec<Column> {
    position.legal_columns().iter().filter(|&column| position.would_win(column, color)).collect()
}

/// Whether `column` wins within `moves`, by trying everything.
fn wins_within(position: &Position, column: Column, moves: usize) -> bool {
    let next = after(position, &[column]);
    if next.status().is_over() {
        return next.status().winner().is_some();
    }
    moves > 1 && next.legal_columns().iter().all(|reply| loses_within(&next, reply, moves - 1))
}

/// Whether the opponent wins within `moves` after `column`.
fn loses_within(position: &Position, column: Column, moves: usize) -> bool {
    let next = after(position, &[column]);
    let wins = |moves| next.legal_columns().iter().any(|reply| wins_within(&next, reply, moves));
    !next.status().is_over() && (wins(1) || wins(moves))
}
