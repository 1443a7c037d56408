//! The positions that need a record.

use std::collections::HashSet;

use c4_ai::lab::book_key;
use c4_core::{Position, Rules};

/// The unfinished 7×6 positions of each ply up to `last`, one of each mirrored pair. Those that
/// stand together in a list share most of their moves.
pub(super) fn by_ply(last: usize) -> Vec<Vec<Position>> {
    let empty = vec![Position::new(Rules::STANDARD)];
    std::iter::successors(Some(empty), |ply| Some(next_ply(ply))).take(last + 1).collect()
}

/// The unfinished positions that one move leads to, one of each mirrored pair.
pub(super) fn next_ply(positions: &[Position]) -> Vec<Position> {
    distinct(positions.iter().flat_map(|position| {
        position.legal_columns().iter().filter_map(|column| position.after(column).ok())
    }))
}

/// The unfinished ones of `positions`, without repeats or mirror images.
pub(super) fn distinct(positions: impl Iterator<Item = Position>) -> Vec<Position> {
    let mut seen = HashSet::new();
    positions
        .filter(|position| !position.status().is_over() && seen.insert(book_key(position)))
        .collect()
}

/// Whether the side to move can win at once. The solver sees that sooner than it could look it up.
pub(crate) fn is_trivial(position: &Position) -> bool {
    let wins =
        |mover| position.legal_columns().iter().any(|column| position.would_win(column, mover));
    position.to_move().is_some_and(wins)
}
