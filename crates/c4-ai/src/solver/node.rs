//! One question of the search: does this position's score reach a threshold?

use c4_core::Position;

use super::span::Span;
use crate::bitboard::{Board, Geometry, Word};
use crate::score::win_leaving;

/// A position whose side to move cannot win at once, and the question asked of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<W> {
    pub(super) board: Board<W>,
    pub(super) empty_count: i32,
    /// The threshold: is the score at least this? Above 0 the mover must win in time, and
    /// otherwise must keep the opponent from doing so.
    pub(super) beta: i32,
    /// The bit number of the move that led here. It only guides the order of moves.
    pub(super) last_move: u32,
}

impl<W: Word> Node<W> {
    pub(super) fn root(board: Board<W>, empty_count: i32, beta: i32) -> Self {
        Self { board, empty_count, beta, last_move: 0 }
    }

    /// The opponent's side of the question, once a move has led to `board`.
    #[inline(always)]
    pub(super) fn child(&self, board: Board<W>) -> Self {
        let last_move = (board.filled ^ self.board.filled).trailing_zeros();
        Self { board, empty_count: self.empty_count - 1, beta: 1 - self.beta, last_move }
    }

    /// How many more discs may drop before a win would come too late to change the answer. The
    /// work of answering grows with this, and it falls by one with each move.
    #[inline(always)]
    pub(super) fn horizon(&self) -> i32 {
        horizon(self.empty_count, self.beta)
    }

    /// The rows that the mover gets if the board fills up in pairs.
    #[inline(always)]
    pub(super) fn own_rows<G: Geometry<Word = W>>(&self, geometry: &G) -> W {
        if self.empty_count & 1 == 1 { geometry.top_parity() } else { !geometry.top_parity() }
    }
}

/// How many cells of `position` have no disc.
pub(super) fn count_empty(position: &Position) -> i32 {
    (position.rules().cells() - position.ply()) as i32
}

/// [`Node::horizon`], for a position with so many empty cells.
#[inline(always)]
pub(super) fn horizon(empty_count: i32, beta: i32) -> i32 {
    empty_count - 2 * (beta - 1).max(-beta)
}

/// The scores left open to a side that cannot win at once and has the given safe moves.
///
/// With none, the opponent wins on the second disc from now. With some, the mover wins on the
/// third at the soonest, and the opponent on the fourth. A win that the board has no room for
/// comes out as 0.
#[inline(always)]
pub(super) fn plain_span<W: Word>(safe_moves: W, empty_count: i32) -> Span {
    if safe_moves.any() {
        Span { lower: -win_leaving(empty_count - 4), upper: win_leaving(empty_count - 3) }
    } else {
        Span::exactly(-win_leaving(empty_count - 2))
    }
}

/// The key that a position shares with its mirror image.
#[inline(always)]
pub(super) fn canonical_key<G: Geometry>(geometry: &G, key: G::Word) -> G::Word {
    key.min(geometry.mirror(key))
}
