//! The moves of a node that are waiting to be searched.

use std::hint::select_unpredictable;

use c4_core::Rules;

use super::columns::Columns;
use super::node::Node;
use super::span::Span;
use crate::bitboard::{Board, Geometry, Word};

/// A value for each column.
type ByColumn<T> = [T; Rules::MAX_SIDE];

/// What is known of a node's safe moves.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Children<W> {
    /// The mover's threats after each move.
    pub(super) threats: ByColumn<W>,
    /// Higher for a move that should be tried sooner.
    pub(super) ranks: ByColumn<i32>,
    /// The key under which the position after each move is kept, if it is.
    pub(super) keys: ByColumn<W>,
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
    pub(super) const EMPTY: Self =
        Self { threats: [W::ZERO; _], ranks: [0; _], keys: [W::ZERO; _] };

    /// The node after the move in `column`.
    #[inline(always)]
    pub(super) fn node<G: Geometry<Word = W>>(
        &self,
        geometry: &G,
        parent: &Node<W>,
        column: usize,
    ) -> Node<W> {
        let board = &parent.board;
        let cell = board.moves(geometry) & geometry.column(column);
        parent.child(Board {
            mine: board.theirs(),
            filled: board.filled | cell,
            my_threats: board.their_threats & !cell,
            their_threats: self.threats[column],
        })
    }

    /// Takes the highest ranked of `columns` out of them.
    #[inline(always)]
    pub(super) fn take_best(&self, columns: &mut Columns) -> Option<usize> {
        let best = (*columns).map(|column| self.ranks[column] << 5 | column as i32).max()?;
        let column = (best & 31) as usize;
        columns.set(column, false);
        Some(column)
    }

    /// Looks up each of `columns` with `get`, and leaves open those that are not decided by that.
    #[inline(always)]
    pub(super) fn look_up(
        &self,
        columns: Columns,
        beta: i32,
        get: impl Fn(usize) -> Span,
    ) -> PartialAnswer {
        let (mut floor, mut ceiling, mut open) = (Span::ANY.lower, Span::ANY.lower, columns);
        for column in columns {
            let span = -get(column);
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
