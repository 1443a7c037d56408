//! The opening book for 7×6: exact results that our solver computed, used in place.

pub(crate) mod records;
pub(crate) mod scores;

use std::fmt;

use c4_core::{Column, Position};

use crate::Score;
use records::Record;
use scores::Block;

/// The contents of the book's two files.
#[derive(Clone, Copy)]
pub(crate) struct Book<'a> {
    records: &'a [Record],
    blocks: &'a [Block],
}

impl Book<'_> {
    pub(crate) const EMPTY: Self = Self { records: &[], blocks: &[] };

    #[cfg(feature = "book")]
    pub(crate) const EMBEDDED: Self = Self {
        records: include_bytes!("../../data/book-7x6.bin").as_chunks().0,
        blocks: include_bytes!("../../data/scores-7x6.bin").as_chunks().0.as_chunks().0,
    };
    #[cfg(not(feature = "book"))]
    pub(crate) const EMBEDDED: Self = Self::EMPTY;

    /// The score of `position` and a move that reaches it, if it has a record.
    pub(crate) fn record(self, position: &Position) -> Option<(Score, Column)> {
        records::get(self.records, position)
    }

    /// The score of `position`, if it follows from those of ply 12.
    pub(crate) fn score(self, position: &Position) -> Option<Score> {
        scores::get(self.blocks, position)
    }
}

impl fmt::Debug for Book<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({} records, {} blocks)", self.records.len(), self.blocks.len())
    }
}
