//! Examining all the moves of a position at once.

use c4_core::Rules;

use super::span::{Span, win_leaving};
use super::{follow_up, order};
use crate::bitboard::{Board, Geometry, Word};

/// The columns of a bytewise board, which fill one 512-bit register.
const LANES: usize = 8;

/// What is known of a position's moves before any is searched. Arrays are indexed by column.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Children<W> {
    /// The key under which the table knows the position after the move.
    pub(super) keys: [W; 24],
    /// The mover's threats after the move.
    threats: [W; 24],
    /// Higher for a move that should be tried sooner.
    pub(super) ranks: [i32; Rules::MAX_SIDE],
}

/// A set of columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Columns(u32);

impl Columns {
    #[inline(always)]
    pub(super) fn set(&mut self, column: usize, present: bool) {
        self.0 = self.0 & !(1 << column) | u32::from(present) << column;
    }
}

impl Iterator for Columns {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let column = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(column)
    }
}

impl<W: Word> Children<W> {
    pub(super) const EMPTY: Self =
        Self { keys: [W::ZERO; 24], threats: [W::ZERO; 24], ranks: [0; Rules::MAX_SIDE] };

    /// Examines `moves`, which are safe moves of `board`, a position with `empty_count` empty
    /// cells. Returns their columns, and a score that one of them is sure to reach.
    #[inline(always)]
    pub(super) fn examine<G: Geometry<Word = W>>(
        &mut self,
        geometry: &G,
        board: &Board<W>,
        moves: W,
        empty_count: i32,
    ) -> (Columns, i32) {
        let (geometry, board) = (*geometry, *board);
        let (mut columns, mut floor) = (0, Span::ANY.lower);
        if G::BYTEWISE {
            // Examining the columns that have no move costs less than telling them apart.
            for column in 0..LANES {
                let cell = moves & geometry.column(column);
                let reached = self.examine_move(&geometry, &board, column, cell, empty_count - 1);
                floor = floor.max(if cell.any() { reached } else { Span::ANY.lower });
                columns |= u32::from(cell.any()) << column;
            }
        } else {
            for cell in moves.cells() {
                let column = geometry.column_of(cell).index();
                floor =
                    floor.max(self.examine_move(&geometry, &board, column, cell, empty_count - 1));
                columns |= 1 << column;
            }
        }
        (Columns(columns), floor)
    }

    #[inline(always)]
    fn examine_move<G: Geometry<Word = W>>(
        &mut self,
        geometry: &G,
        board: &Board<W>,
        column: usize,
        cell: W,
        empty_count: i32,
    ) -> i32 {
        let child = board.after(geometry, cell);
        self.threats[column] = child.their_threats;
        self.keys[column] = table_key(geometry, &child);
        let rank = order::promise(geometry, board, &child, empty_count)
            + order::centrality(geometry, column);
        self.ranks[column] = rank;
        let floor = follow_up::floor(geometry, &child, empty_count);
        let wins_next = !child.safe_moves(geometry).any() & (empty_count >= 2);
        if wins_next { win_leaving(empty_count - 2) } else { floor }
    }

    /// The position after the examined move in `column`.
    #[inline(always)]
    pub(super) fn board<G: Geometry<Word = W>>(
        &self,
        geometry: &G,
        parent: &Board<W>,
        column: usize,
    ) -> Board<W> {
        let cell = parent.moves(geometry) & geometry.column(column);
        Board {
            mine: parent.theirs(),
            filled: parent.filled | cell,
            my_threats: parent.their_threats & !cell,
            their_threats: self.threats[column],
        }
    }

    /// Takes the highest ranked of `columns` out of them.
    #[inline(always)]
    pub(super) fn take_best(&self, columns: &mut Columns) -> Option<usize> {
        let best = columns.clone().map(|column| self.ranks[column] << 5 | column as i32).max()?;
        let column = (best & 31) as usize;
        columns.set(column, false);
        Some(column)
    }
}

/// The key that a position shares with its mirror image.
#[inline(always)]
pub(super) fn table_key<G: Geometry>(geometry: &G, board: &Board<G::Word>) -> G::Word {
    let key = board.key();
    key.min(geometry.mirror(key))
}
