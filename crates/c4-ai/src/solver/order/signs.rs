//! A rank for a move on any board, from a few signs that cost almost nothing to read.

use super::Move;
use super::killers::KillerMoves;
use crate::bitboard::{Bits, Geometry, Word};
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
/// For each column from the side. It is a power of two, since vectors shift faster than they multiply.
const COLUMN_INWARDS: u32 = 16;

/// The points of a move from `node`, or of a move in each lane.
#[inline(always)]
pub(in crate::solver) fn static_rank<G: Geometry, B: Bits<Word = G::Word>>(
    geometry: &G,
    node: &Node<G::Word>,
    killer_moves: KillerMoves<G::Word>,
    Move { child, leader_lines, margin }: &Move<B>,
) -> B::Limb {
    let parent = node.board.map(B::splat);
    let (cell, playable) = (child.filled ^ parent.filled, child.moves(geometry));
    // A threat just above one of the opponent's is hardly ever reached.
    let made = child.their_threats & !(parent.my_threats | parent.their_threats << 1);
    let own_rows = node.own_rows(geometry);
    let signs = [
        (THREAT, made),
        (SECOND_THREAT, made.without_lowest()),
        (FORCING_THREAT, made & playable),
        (LASTING_THREAT, made & !playable & B::splat(own_rows)),
        (SPOILED_THREAT, parent.my_threats & playable),
        (LINES_LEFT_OPEN, leader_lines.without_lowest()),
        (COUNTERMOVE, cell & B::splat(killer_moves.countermove)),
        (KILLER, cell & B::splat(killer_moves.killer)),
        (FOLLOW_UP, cell & B::splat(G::Word::bit(node.last_move + 1))),
        (TOP_ROW, cell & B::splat(geometry.guards() >> 1)),
        (BOTTOM_ROW, cell & B::splat(geometry.bottom())),
    ];
    let mut rank = *margin << COLUMN_INWARDS.ilog2();
    // Two loops, so that the points are constants in each.
    if node.beta > 0 {
        for (points, cells) in signs {
            rank = cells.add_if_any(rank, points.winning);
        }
    } else {
        for (points, cells) in signs {
            rank = cells.add_if_any(rank, points.holding);
        }
    }
    rank
}
