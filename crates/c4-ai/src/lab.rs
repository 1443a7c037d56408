//! What the project's own benchmarks and builders need of the engine's insides. It is not part of
//! the supported API, and may change in any release.

use c4_core::{Column, Position};

use crate::book::{records, scores};
pub use crate::solver::order::inputs::{MOVE_INPUTS, POSITION_INPUTS, VALUES};
pub use crate::solver::order::network::{HIDDEN, OUTPUT_ROW, ROWS, SCALE};
pub use crate::solver::scorer::Scorer;
pub use crate::solver::training::{Inputs, horizon, inputs, measure, ordered_moves, use_weights};
use crate::{Score, Solver};

/// The deepest ply at which the solver consults the book.
pub const MAX_BOOK_PLY: usize = records::MAX_PLY;

/// The ply of which the book has the scores alone.
pub const SCORED_PLY: usize = scores::PLY;

/// A part of the book's file of scores.
pub type ScoreBlock = scores::Block;

/// Makes `solver` treat 7×6 like any board whose size it learns at run time.
pub fn use_runtime_geometry(solver: &mut Solver) {
    solver.constant_geometry = false;
}

/// The book's key of a 7×6 position, which its mirror image shares.
pub fn book_key(position: &Position) -> u64 {
    records::Key::of(position).bits
}

/// The book's record of a 7×6 position.
pub fn book_record(position: &Position, score: Score, best: Column) -> records::Record {
    records::record(position, score, best)
}

/// The key of a record.
pub fn book_record_key(record: records::Record) -> u64 {
    records::key_of(record)
}

/// The score and best move that sorted `records` give for `position`.
pub fn book_entry(records: &[records::Record], position: &Position) -> Option<(Score, Column)> {
    records::get(records, position)
}

/// The number that blocks are sorted by.
pub fn book_block_key(block: &ScoreBlock) -> u64 {
    scores::shape_of(block)
}

/// The score that sorted `blocks` give for a position of plies 10 to 12.
pub fn book_score(blocks: &[ScoreBlock], position: &Position) -> Option<Score> {
    scores::get(blocks, position)
}

/// Gives a 7×6 position of ply 12 its score, and keeps `blocks` sorted.
pub fn set_book_score(blocks: &mut Vec<ScoreBlock>, position: &Position, score: Score) {
    scores::set(blocks, position, score);
}
