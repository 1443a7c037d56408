//! The search's order of moves, for callers outside the search.

use std::cmp::Reverse;

use c4_core::{Column, Position};

use super::node::Node;
use super::order::{self, Killers, network};
use crate::Score;
use crate::bitboard::{Board, Geometry, WithGeometry, Word, dispatch};

/// The moves of an unfinished position, the likeliest to get `score` first.
pub(crate) fn ranked_moves(position: &Position, score: Score) -> Vec<Column> {
    dispatch(position.rules(), OrderMoves { position, beta: score.get() })
}

/// The task of listing the moves of an unfinished position, the most promising first. Those that
/// lose at once come last.
#[derive(Debug)]
pub(super) struct OrderMoves<'a> {
    pub(super) position: &'a Position,
    /// The score that a move should reach.
    pub(super) beta: i32,
}

impl WithGeometry for OrderMoves<'_> {
    type Output = Vec<Column>;

    fn run<G: Geometry>(self, geometry: G) -> Vec<Column> {
        let board = Board::new(&geometry, self.position);
        let node = Node::root(board, (geometry.cells() - self.position.ply()) as i32, self.beta);
        let killer_moves = Killers::new().at(&node);
        let network =
            order::uses_network(&geometry, &node).then(|| network::Context::new(&node.as_u64()));
        let mut columns: Vec<_> = self.position.legal_moves().collect();
        columns.sort_by_cached_key(|column| {
            let column = column.index();
            let cell = board.moves(&geometry) & geometry.column(column);
            let child = board.after(&geometry, cell);
            let static_rank = order::static_rank(
                &geometry,
                &node,
                killer_moves,
                &child,
                G::Word::ZERO,
                order::centrality(&geometry, column),
            );
            let learned = network
                .as_ref()
                .map_or(0, |context| context.rank(column, child.their_threats.limb(0)));
            let is_safe = (board.safe_moves(&geometry) & cell).any();
            Reverse((is_safe, order::blend(learned, static_rank)))
        });
        columns
    }
}
