//! What fitting the move-ordering network needs of the solver.

use c4_core::{Column, Position};

use super::Solver;
use super::node::Node;
use super::order::features::{MoveFeatures, PositionFeatures};
use super::rank::OrderMoves;
use super::span::Span;
use crate::Limits;
use crate::bitboard::{Board, Geometry, Standard, dispatch};

/// The moves of an unfinished 7×6 position that do not lose at once, in the order in which a search
/// for `threshold` tries them.
pub fn ordered_moves(position: &Position, threshold: i32) -> Vec<Column> {
    let safe_moves = Board::new(&Standard, position).safe_moves(&Standard);
    let mut columns = dispatch(position.rules(), OrderMoves { position, beta: threshold });
    columns.truncate(safe_moves.count_ones() as usize);
    columns
}

/// How many more discs may drop before it is decided whether `position` reaches `threshold`.
pub fn horizon(position: &Position, threshold: i32) -> i32 {
    let empty_count = (Standard.cells() - position.ply()) as i32;
    Node::root(Board::new(&Standard, position), empty_count, threshold).horizon()
}

/// Whether the score of an unfinished position reaches `threshold`, if about `max_nodes` nodes
/// settle that from an empty table, and how many were visited.
pub fn measure(
    solver: &mut Solver,
    position: &Position,
    threshold: i32,
    max_nodes: u64,
) -> (Option<bool>, u64) {
    solver.clear();
    let window = Span { lower: threshold - 1, upper: threshold };
    solver.metered(position, &Limits::none().with_nodes(max_nodes), |prover, meter| {
        let value = prover.bound_score(position, window, meter).decides(threshold);
        (value.map(|value| value >= threshold), meter.spent())
    })
}

/// The network's input for some legal moves of a 7×6 position, or for their mirror image.
pub fn features(
    position: &Position,
    threshold: i32,
    columns: &[Column],
    mirrored: bool,
) -> (PositionFeatures, Vec<MoveFeatures>) {
    let orient = |cells| if mirrored { Standard.mirror(cells) } else { cells };
    let original = Board::new(&Standard, position);
    let board = Board::from_discs(&Standard, orient(original.mine), orient(original.filled));
    let shared =
        PositionFeatures::new(&board, (Standard.cells() - position.ply()) as i32, threshold);
    let of_move = |column: &Column| {
        let cell = board.moves(&Standard) & orient(Standard.column(column.index()));
        shared.of_move(Standard.column_of(cell).index(), board.after(&Standard, cell).their_threats)
    };
    (shared, columns.iter().map(of_move).collect())
}
