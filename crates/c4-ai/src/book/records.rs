//! The book's records, each with a position's score and a best move.
//!
//! The file is a sorted list of little-endian 64-bit records, one for each position and its
//! mirror image:
//!
//! ```text
//! 63       9 8          3 2         0
//! | key     | score + 32 | best move |
//! ```
//!
//! The key is the smaller of the bitboard's key and its mirror image. The best move is the index
//! of a column, in the orientation of that key, that reaches the score. Positions whose side to
//! move can win at once need no record.

use c4_core::{Column, Position, Rules};

use crate::Score;
use crate::bitboard::{Board, Geometry, Standard};

/// A position's record, as it is stored.
pub(crate) type Record = [u8; 8];

const KEY_SHIFT: u32 = 9;
const SCORE_BIAS: i32 = 32;

/// No position deeper than this has a record.
pub(crate) const MAX_PLY: usize = 14;

/// The score of `position` and a move that reaches it, if sorted `records` have them.
pub(crate) fn get(records: &[Record], position: &Position) -> Option<(Score, Column)> {
    if records.is_empty() || position.rules() != Rules::STANDARD || position.ply() > MAX_PLY {
        return None;
    }
    let key = Key::of(position);
    let index = records.binary_search_by_key(&key.bits, |&record| key_of(record)).ok()?;
    let record = u64::from_le_bytes(records[index]);
    let score = Score::new((record >> 3 & 63) as i32 - SCORE_BIAS);
    Some((score, Column::from_index(key.orient((record & 7) as usize))?))
}

/// The record of a 7×6 position.
pub(crate) fn record(position: &Position, score: Score, best: Column) -> Record {
    let key = Key::of(position);
    let score = (score.get() + SCORE_BIAS) as u64;
    (key.bits << KEY_SHIFT | score << 3 | key.orient(best.index()) as u64).to_le_bytes()
}

/// The number that records are sorted by.
pub(crate) fn key_of(record: Record) -> u64 {
    u64::from_le_bytes(record) >> KEY_SHIFT
}

/// A position's key in the book.
pub(crate) struct Key {
    pub(crate) bits: u64,
    is_mirrored: bool,
}

impl Key {
    pub(crate) fn of(position: &Position) -> Self {
        let key = Board::new(&Standard, position).key();
        let image = Standard.mirror(key);
        Self { bits: key.min(image), is_mirrored: image < key }
    }

    /// Turns a column of the position into one of the key, or back.
    fn orient(&self, column: usize) -> usize {
        if self.is_mirrored { Standard.cols() - 1 - column } else { column }
    }
}

#[cfg(all(test, feature = "book"))]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::book::Book;
    use crate::testing::quiet_game;
    use crate::{Limits, Solver};

    const BOOK: Book = Book::EMBEDDED;

    /// The score of an unfinished position that the book must cover.
    fn score(position: &Position) -> Score {
        if Board::new(&Standard, position).winning_moves(&Standard) != 0 {
            return Score::win_at(position.ply() + 1, Standard.cells());
        }
        BOOK.record(position).unwrap_or_else(|| panic!("no record of {position:?}")).0
    }

    #[test]
    fn the_file_is_sorted_and_within_its_size() {
        assert!(BOOK.records.is_sorted_by(|a, b| key_of(*a) < key_of(*b)));
        assert!(size_of_val(BOOK.records) <= 3_000_000);
    }

    /// The scores are those that the BitBully solver gives.
    #[test]
    fn the_first_moves_have_their_published_scores() {
        let empty = Position::new(Rules::STANDARD);
        let scores =
            empty.legal_columns().iter().map(|column| -score(&empty.after(column).unwrap()).get());
        assert_eq!(scores.collect::<Vec<_>>(), [-2, -1, 0, 1, 0, -1, -2]);
    }

    #[test]
    fn every_position_to_ply_9_has_the_best_score_of_its_moves() {
        let mut positions = HashMap::from([(0, Position::new(Rules::STANDARD))]);
        for _ in 0..9 {
            for position in std::mem::take(&mut positions).into_values() {
                let mut best = Score::new(i32::MIN);
                for child in
                    position.legal_columns().iter().map(|column| position.after(column).unwrap())
                {
                    if child.status().is_over() {
                        best = Score::win_at(child.ply(), Standard.cells());
                    } else {
                        best = best.max(-score(&child));
                        positions.insert(Key::of(&child).bits, child);
                    }
                }
                assert_eq!(score(&position), best, "{position:?}");
                if let Some((_, column)) = BOOK.record(&position) {
                    assert_eq!(-score(&position.after(column).unwrap()), best, "{position:?}");
                }
            }
        }
        assert_eq!(positions.len(), 269_531);
    }

    #[test]
    fn records_of_ply_9_agree_with_a_search() {
        let mut solver = Solver::builder().book(false).build().unwrap();
        let mut rng = fastrand::Rng::with_seed(8);
        let positions = std::iter::repeat_with(|| quiet_game(Rules::STANDARD, 9, &mut rng));
        let entries =
            positions.flatten().filter_map(|position| Some((BOOK.record(&position)?, position)));
        for ((score, column), position) in entries.take(6) {
            assert_eq!(solver.score(&position, &Limits::none()), Ok(score.into()));
            assert_eq!(solver.column_score(&position, column, &Limits::none()), Ok(score.into()));
        }
    }
}
