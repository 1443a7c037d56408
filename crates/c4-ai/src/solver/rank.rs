//! The search's order of moves, for callers outside the search.

use std::cmp::Reverse;

use c4_core::{Column, Position};

use super::columns::Columns;
use super::node::{Node, count_empty};
use super::order::{Appraisal, Killers, Move, Network, static_rank, uses_network};
use crate::Score;
use crate::bitboard::{Board, Geometry, Word, widest};

/// The moves of an unfinished position, the likeliest to get `score` first.
pub(crate) fn ranked_moves(position: &Position, score: Score) -> Vec<Column> {
    ranked_by(Network::embedded(), position, score.get())
}

/// The moves of an unfinished position, the likeliest to reach `beta` first. Those that lose at
/// once come last.
pub(super) fn ranked_by(network: &Network, position: &Position, beta: i32) -> Vec<Column> {
    let geometry = widest(position.rules());
    let board = Board::new(&geometry, position);
    let node = Node::root(board, count_empty(position), beta);
    let killer_moves = Killers::new().at(&node);
    let appraisal = uses_network(&node).then(|| Appraisal::new(&geometry, &node, network));
    let mut columns: Vec<_> = position.legal_columns().iter().collect();
    columns.sort_by_cached_key(|column| {
        let choice = Move::in_column(&geometry, &node, column.index());
        let mut rank = static_rank(&geometry, &node, killer_moves, &choice) as i32;
        if let Some(appraisal) = &appraisal {
            appraisal.rank(&choice, Columns::new(1), |_, points| rank += points);
        }
        let is_safe = (board.safe_moves(&geometry) & geometry.column(column.index())).any();
        Reverse((is_safe, rank))
    });
    columns
}
