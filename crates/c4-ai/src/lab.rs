//! What the project's own benchmarks and builders need of the engine's insides. It is not part of
//! the supported API, and may change in any release.

use c4_core::{Column, Position};

pub use crate::solver::order::features::{CELLS, MoveFeatures, PositionFeatures, ROWS};
pub use crate::solver::order::network::{HIDDEN, SCALE};
pub use crate::solver::training::{features, horizon, measure, ordered_moves};
use crate::{Score, Solver, book};

/// The deepest ply at which the solver consults the book.
pub const MAX_BOOK_PLY: usize = book::MAX_PLY;

/// Makes `solver` treat 7×6 like any board whose size it learns at run time.
pub fn use_runtime_geometry(solver: &mut Solver) {
    solver.constant_geometry = false;
}

/// The book's key of a 7×6 position, which its mirror image shares.
pub fn book_key(position: &Position) -> u64 {
    book::Key::of(position).bits
}

/// The book's record of a 7×6 position.
pub fn book_record(position: &Position, score: Score, best: Column) -> book::Record {
    book::record(position, score, best)
}

/// The key of a record.
pub fn book_record_key(record: book::Record) -> u64 {
    book::key_of(record)
}

/// The score and best move that sorted `records` give for `position`.
pub fn book_entry(records: &[book::Record], position: &Position) -> Option<(Score, Column)> {
    book::Book(records).get(position)
}
