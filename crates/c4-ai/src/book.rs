//! The opening book for 7×6: exact scores that our solver computed, searched in place.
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

/// Sorted records.
#[derive(Clone, Copy)]
pub(crate) struct Book<'a>(pub(crate) &'a [Record]);

impl Book<'_> {
    pub(crate) const EMPTY: Self = Self(&[]);

    #[cfg(feature = "book")]
    pub(crate) const EMBEDDED: Self = Self(include_bytes!("../data/book-7x6.bin").as_chunks().0);
    #[cfg(not(feature = "book"))]
    pub(crate) const EMBEDDED: Self = Self::EMPTY;

    /// The score of `position` and a move that reaches it, if the book has them.
    pub(crate) fn get(self, position: &Position) -> Option<(Score, Column)> {
        if self.0.is_empty() || position.rules() != Rules::STANDARD || position.ply() > MAX_PLY {
            return None;
        }
        let key = Key::of(position);
        let index = self.0.binary_search_by_key(&key.bits, |&it| key_of(it)).ok()?;
        let record = u64::from_le_bytes(self.0[index]);
        let score = Score::new((record >> 3 & 63) as i32 - SCORE_BIAS);
        Some((score, Column::from_index(key.orient((record & 7) as usize))?))
    }
}

impl std::fmt::Debug for Book<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Book({} records)", self.0.len())
    }
}

/// No position deeper than this has a record.
pub(crate) const MAX_PLY: usize = 14;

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
