//! The opening book for 7×6: the exact score of every position up to ply 12, used in place.
//!
//! It holds every third ply. The two between follow by minimax, mostly in 49 look-ups or fewer.

pub(crate) mod scores;
#[cfg(test)]
mod tests;

use std::fmt;

use c4_core::{Position, Rules};

use crate::Score;
use crate::bitboard::{Board, Geometry, Standard, Word};
use crate::data::BOOK;

/// The plies that have a file.
pub const PLIES: [usize; 5] = [0, STEP, 2 * STEP, 3 * STEP, scores::MAX_PLY];

const STEP: usize = 3;

/// The file of each of the [`PLIES`].
#[derive(Clone, Copy)]
pub struct Book<'a>(pub [&'a [u8]; PLIES.len()]);

impl Book<'_> {
    pub(crate) const EMPTY: Self = Self([&[]; _]);

    /// The crate's own, if all its files are there.
    pub(crate) fn shipped() -> Option<Self> {
        let mut book = Self::EMPTY;
        for (bytes, file) in book.0.iter_mut().zip(&BOOK) {
            *bytes = file.bytes()?;
        }
        Some(book)
    }

    /// The score of `position`, if it follows from the files.
    #[must_use]
    pub fn score(self, position: &Position) -> Option<Score> {
        let is_covered = position.rules() == Rules::STANDARD
            && position.ply() <= scores::MAX_PLY
            && !position.status().is_over();
        is_covered.then(|| self.minimax(&Board::new(&Standard, position), position.ply()))?
    }

    fn minimax(self, board: &Board<u64>, ply: usize) -> Option<Score> {
        if board.winning_moves(&Standard).any() {
            return Some(Score::win_at(ply + 1, Standard.cells()));
        }
        if ply.is_multiple_of(STEP) {
            // What is left out follows from the later plies.
            let score = scores::get(self.0[ply / STEP], board);
            if score.is_some() || ply == scores::MAX_PLY {
                return score;
            }
        }
        board.moves(&Standard).cells().try_fold(Score::new(i32::MIN), |best, cell| {
            Some(best.max(-self.minimax(&board.after(&Standard, cell), ply + 1)?))
        })
    }
}

impl fmt::Debug for Book<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Book").field(&self.0.map(<[u8]>::len)).finish()
    }
}
