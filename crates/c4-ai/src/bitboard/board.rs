//! A position as bitboards, and its moves.

use c4_core::{Cell, Position};

use super::{Bits, Geometry, Word};
use crate::tactics;

/// A position that nobody has won, seen by the side to move. A move is the bit of the cell that
/// it fills.
///
/// A *threat* is an empty cell that would complete a line, whether or not it can be played yet.
/// Each move finds the mover's threats once, and later positions inherit them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board<W> {
    /// The discs of the side to move.
    pub(crate) mine: W,
    /// The discs of both sides.
    pub(crate) filled: W,
    pub(crate) my_threats: W,
    pub(crate) their_threats: W,
}

impl<W: Word> Board<W> {
    /// The bitboards of `position`, which has the rules of `geometry`.
    pub(crate) fn new<G: Geometry<Word = W>>(geometry: &G, position: &Position) -> Self {
        let mover = tactics::mover(position);
        let (mut mine, mut filled) = (W::ZERO, W::ZERO);
        for column in position.rules().columns() {
            for row in position.rules().all_rows().take(position.height(column)) {
                let cell = Cell::new(column, row);
                let bit = geometry.bit(cell);
                filled = filled | bit;
                mine = mine | if position.get(cell) == Some(mover) { bit } else { W::ZERO };
            }
        }
        Self::from_discs(geometry, mine, filled)
    }

    /// The position with the discs `filled`, of which the side to move has `mine`.
    pub(crate) fn from_discs<G: Geometry<Word = W>>(geometry: &G, mine: W, filled: W) -> Self {
        let empty = geometry.board() ^ filled;
        Self {
            mine,
            filled,
            my_threats: geometry.lines().gaps(mine) & empty,
            their_threats: geometry.lines().gaps(mine ^ filled) & empty,
        }
    }
}

impl<B: Bits> Board<B> {
    /// The same position in another type.
    #[inline(always)]
    pub(crate) fn map<T>(&self, convert: impl Fn(B) -> T) -> Board<T> {
        Board {
            mine: convert(self.mine),
            filled: convert(self.filled),
            my_threats: convert(self.my_threats),
            their_threats: convert(self.their_threats),
        }
    }

    /// The discs of the side that has just moved.
    #[inline(always)]
    pub(crate) fn theirs(&self) -> B {
        self.mine ^ self.filled
    }

    /// The cells without a disc.
    #[inline(always)]
    pub(crate) fn empty<G: Geometry<Word = B::Word>>(&self, geometry: &G) -> B {
        B::splat(geometry.board()) ^ self.filled
    }

    /// The legal moves: the lowest empty cell of each column.
    #[inline(always)]
    pub(crate) fn moves<G: Geometry<Word = B::Word>>(&self, geometry: &G) -> B {
        self.filled.wrapping_add(B::splat(geometry.bottom())) & B::splat(geometry.board())
    }

    /// The moves that win at once.
    #[inline(always)]
    pub(crate) fn winning_moves<G: Geometry<Word = B::Word>>(&self, geometry: &G) -> B {
        self.moves(geometry) & self.my_threats
    }

    /// The moves after which the opponent cannot win at once.
    ///
    /// A playable threat must be blocked, and two cannot be. A move just under a threat makes it
    /// playable.
    #[inline(always)]
    pub(crate) fn safe_moves<G: Geometry<Word = B::Word>>(&self, geometry: &G) -> B {
        let moves = self.moves(geometry);
        let blocks = moves & self.their_threats;
        let choices = blocks.if_any(blocks, moves);
        blocks.without_lowest().if_any(B::none(), choices & !(self.their_threats >> 1))
    }

    /// The position after a legal move that does not win.
    #[inline(always)]
    pub(crate) fn after<G: Geometry<Word = B::Word>>(&self, geometry: &G, cell: B) -> Self {
        let filled = self.filled | cell;
        Self {
            mine: self.theirs(),
            filled,
            my_threats: self.their_threats & !cell,
            their_threats: geometry.lines().gaps(self.mine | cell)
                & (B::splat(geometry.board()) ^ filled),
        }
    }

    /// A word that no other position of this geometry has.
    ///
    /// A column of height `h` adds its own discs, a number below 2^h, to 2^h − 1. The sums for
    /// different heights do not overlap, and none passes the guard bit.
    #[inline(always)]
    pub(crate) fn key(&self) -> B {
        self.mine.wrapping_add(self.filled)
    }

    /// The key of the position after a legal move.
    #[inline(always)]
    pub(crate) fn key_after(&self, cell: B) -> B {
        self.theirs().wrapping_add(self.filled | cell)
    }
}
