//! What fitting the move-ordering network needs of the solver.

use c4_core::{Column, Position};

use super::Solver;
use super::node::{self, Node, count_empty};
use super::order::inputs::{MOVE_INPUTS, POSITION_INPUTS};
use super::order::{Move, Network, View};
use super::rank::ranked_by;
use super::span::Span;
use crate::Limits;
use crate::bitboard::{Board, widest};
use crate::tactics::loses_at_once;

/// Makes `solver` order its moves by other weights, which are never freed. With no bytes at all,
/// the network has no opinion.
pub fn use_weights(solver: &mut Solver, weights: &[u8]) {
    solver.network = Box::leak(Box::new(Network::new(weights)));
}

/// The moves of an unfinished position that do not lose at once, in the order in which a search for
/// `threshold` tries them.
pub fn ordered_moves(solver: &Solver, position: &Position, threshold: i32) -> Vec<Column> {
    let mut columns = ranked_by(solver.network, position, threshold);
    columns.retain(|&column| !loses_at_once(position, column));
    columns
}

/// How many more discs may drop before it is decided whether `position` reaches `threshold`.
pub fn horizon(position: &Position, threshold: i32) -> i32 {
    node::horizon(count_empty(position), threshold)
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

/// What the network sees of a position and of some of its moves.
#[derive(Clone, Debug)]
pub struct Inputs {
    /// The inputs that the moves share.
    pub position: [u64; POSITION_INPUTS],
    /// The inputs of each move.
    pub moves: Vec<[u64; MOVE_INPUTS]>,
}

/// The inputs for the legal moves in `columns`, in a search for `threshold`.
pub fn inputs(position: &Position, threshold: i32, columns: &[Column]) -> Inputs {
    let geometry = widest(position.rules());
    let board = Board::new(&geometry, position);
    let node = Node::root(board, count_empty(position), threshold);
    let view = View::new(&geometry, &board);
    let of_move = |column: &Column| {
        view.move_inputs(&geometry, &node, &Move::in_column(&geometry, &node, column.index()))
    };
    Inputs {
        position: View::position_inputs(&geometry, &node),
        moves: columns.iter().map(of_move).collect(),
    }
}
