//! The moves of a node that are waiting to be searched.

use std::hint::select_unpredictable;

use c4_core::Rules;

use super::by_column::ByColumn;
use super::columns::Columns;
use super::node::Node;
use super::order::Places;
use super::span::Span;
use crate::bitboard::{Bits, Board, Word};

/// What is known of a node's safe moves.
#[derive(Clone)]
pub(super) struct Children<W: Word> {
    /// The cell of each move.
    pub(super) cells: ByColumn<W>,
    /// The mover's threats after each move.
    pub(super) threats: ByColumn<W>,
    /// Higher for a move that should be tried sooner.
    pub(super) ranks: ByColumn<u64>,
    /// The moves that leave the opponent only one safe reply.
    pub(super) forcing: Columns,
    /// The key under which each move's result is kept, if it is: that of the position after the
    /// move, and after its reply if it is forcing. So a line that ends by force can meet another.
    pub(super) keys: ByColumn<W>,
    /// Where the history has each move, if it is used.
    pub(super) places: [Places; Rules::MAX_SIDE],
}

/// How far a question is answered.
#[derive(Clone, Copy, Debug)]
pub(super) struct PartialAnswer {
    /// The best value among the moves that need no more search.
    pub(super) best: i32,
    /// The moves that may need one.
    pub(super) open: Columns,
}

impl PartialAnswer {
    #[inline(always)]
    pub(super) const fn settled(value: i32) -> Self {
        Self { best: value, open: Columns::NONE }
    }
}

impl<W: Word> Children<W> {
    pub(super) fn new() -> Self {
        let zeros = ByColumn::zeros();
        Self {
            cells: zeros,
            threats: zeros,
            ranks: ByColumn::zeros(),
            forcing: Columns::NONE,
            keys: zeros,
            places: [Places::default(); _],
        }
    }

    /// The board after the move in `column`, and in further lanes after those in the next columns.
    #[inline(always)]
    pub(super) fn board<B: Bits<Word = W>>(&self, parent: &Node<W>, column: usize) -> Board<B> {
        let (board, cell) = (parent.board.map(B::splat), self.cells.load::<B>(column));
        Board {
            mine: board.theirs(),
            filled: board.filled | cell,
            my_threats: board.their_threats & !cell,
            their_threats: self.threats.load(column),
        }
    }

    /// The node after the move in `column`.
    #[inline(always)]
    pub(super) fn node(&self, parent: &Node<W>, column: usize) -> Node<W> {
        parent.child(self.board(parent, column))
    }

    /// Takes the highest ranked of `columns` out of them.
    #[inline(always)]
    pub(super) fn take_best(&self, columns: &mut Columns) -> Option<usize> {
        let best =
            (*columns).map(|column| (self.ranks.get(column) as i32) << 5 | column as i32).max()?;
        let column = (best & 31) as usize;
        columns.set(column, false);
        Some(column)
    }

    /// Turns the score of the move in `column` into that of the position under its key, or back.
    #[inline(always)]
    pub(super) fn turned(&self, column: usize, span: Span) -> Span {
        let is_own_turn = self.forcing.contains(column);
        Span {
            lower: select_unpredictable(is_own_turn, span.lower, -span.upper),
            upper: select_unpredictable(is_own_turn, span.upper, -span.lower),
        }
    }

    /// Looks up each of `columns` with `get`, and leaves open those that are not decided by that.
    #[inline(always)]
    pub(super) fn look_up(
        &self,
        columns: Columns,
        beta: i32,
        get: impl Fn(W) -> Span,
    ) -> PartialAnswer {
        let (mut floor, mut ceiling, mut open) = (Span::ANY.lower, Span::ANY.lower, columns);
        for column in columns {
            let span = self.turned(column, get(self.keys.get(column)));
            let fails = span.upper < beta;
            floor = floor.max(span.lower);
            ceiling = ceiling.max(select_unpredictable(fails, span.upper, ceiling));
            open.set(column, !fails);
        }
        if floor >= beta {
            PartialAnswer::settled(floor)
        } else {
            PartialAnswer { best: ceiling, open }
        }
    }
}
