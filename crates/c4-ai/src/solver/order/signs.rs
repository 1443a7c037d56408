//! A rank for a move on any board, from a few signs that cost almost nothing to read.

use super::KillerMoves;
use crate::bitboard::{Bits, Board, Geometry, Word};
use crate::solver::node::Node;

/// The points for a sign when the mover has only to hold out, and when it must win. They were
/// tuned by random perturbation, for the fewest nodes on random 7×6 positions.
#[derive(Clone, Copy)]
struct Points {
    holding: i32,
    winning: i32,
}

const THREAT: Points = Points { holding: 70, winning: 71 };
const SECOND_THREAT: Points = Points { holding: 31, winning: 84 };
const FORCING_THREAT: Points = Points { holding: 85, winning: 41 };
const LASTING_THREAT: Points = Points { holding: 15, winning: -15 };
const SPOILED_THREAT: Points = Points { holding: -194, winning: -103 };
const LINES_LEFT_OPEN: Points = Points { holding: -59, winning: -29 };
const COUNTERMOVE: Points = Points { holding: 27, winning: 106 };
const KILLER: Points = Points { holding: 24, winning: 51 };
const FOLLOW_UP: Points = Points { holding: 21, winning: 19 };
const TOP_ROW: Points = Points { holding: 47, winning: 25 };
const BOTTOM_ROW: Points = Points { holding: -19, winning: -15 };
const COLUMN_OFF_CENTRE: i32 = -16;

/// The rank that a move in `column` starts with.
#[inline(always)]
pub(in crate::solver) fn centrality<G: Geometry>(geometry: &G, column: usize) -> i32 {
    COLUMN_OFF_CENTRE / 2 * (2 * column as i32 + 1 - geometry.cols() as i32).abs()
}

/// Adds to `rank` the points of the move from `node` to `child`, or of a move in each lane.
/// `leader_lines` are the opponent's lines that following up would leave open.
#[inline(always)]
pub(in crate::solver) fn static_rank<G: Geometry, B: Bits<Word = G::Word>>(
    geometry: &G,
    node: &Node<G::Word>,
    killer_moves: KillerMoves<G::Word>,
    child: &Board<B>,
    leader_lines: B,
    mut rank: B::Sum,
) -> B::Sum {
    let parent = node.board.map(B::from);
    let (cell, playable) = (child.filled ^ parent.filled, child.moves(geometry));
    // A threat just above one of the opponent's is hardly ever reached.
    let made = child.their_threats & !(parent.my_threats | parent.their_threats << 1);
    // The rows that the mover gets if the board fills up in pairs.
    let top_parity = geometry.top_parity();
    let own_rows = if node.empty_count % 2 == 1 { top_parity } else { !top_parity };
    let signs = [
        (THREAT, made),
        (SECOND_THREAT, made.without_lowest()),
        (FORCING_THREAT, made & playable),
        (LASTING_THREAT, made & !playable & own_rows.into()),
        (SPOILED_THREAT, parent.my_threats & playable),
        (LINES_LEFT_OPEN, leader_lines.without_lowest()),
        (COUNTERMOVE, cell & killer_moves.countermove.into()),
        (KILLER, cell & killer_moves.killer.into()),
        (FOLLOW_UP, cell & (G::Word::ONE << node.last_move << 1).into()),
        (TOP_ROW, cell & (geometry.guards() >> 1).into()),
        (BOTTOM_ROW, cell & geometry.bottom().into()),
    ];
    for (points, cells) in signs {
        rank = cells.add_if_any(rank, if node.beta > 0 { points.winning } else { points.holding });
    }
    rank
}
