//! Who judges the positions at the horizon: our own evaluation, or a caller's.

use c4_core::{Position, Rules};

use super::evaluate::{evaluate, lead};
use crate::bitboard::{Board, Geometry};
use crate::chances::{MAX_LEAD, UNIT};
use crate::survey::{MAX_GUESS, Value};

/// A caller's evaluation counts up to this.
const MOST_POINTS: i32 = 100_000;
/// What one of its points is worth. A smaller bonus only chooses between equal moves.
pub(super) const POINT: Value = 8;

pub(super) enum Judge<'a> {
    BuiltIn,
    Given {
        evaluation: &'a mut dyn FnMut(&Position) -> i32,
        /// The positions from the root to the one in hand, which the search has only as bitboards.
        path: Vec<Position>,
    },
}

impl Judge<'_> {
    /// Notes that the search plays `cell`, where it has come to `ply` discs.
    #[inline(always)]
    pub(super) fn follow<G: Geometry>(&mut self, geometry: &G, ply: usize, cell: G::Word) {
        if let Self::Given { path, .. } = self {
            let index = ply - path[0].ply();
            path.truncate(index + 1);
            path.push(path[index].after(geometry.column_of(cell)).expect("the move is legal"));
        }
    }

    /// The worth of `board`, to which the moves that were followed lead, for the side to move.
    pub(super) fn worth<G: Geometry>(
        &mut self,
        geometry: &G,
        board: &Board<G::Word>,
        ply: usize,
    ) -> Value {
        match self {
            Self::BuiltIn => evaluate(geometry, board, ply).clamp(-MAX_GUESS, MAX_GUESS),
            Self::Given { evaluation, path } => {
                POINT * evaluation(&path[ply - path[0].ply()]).clamp(-MOST_POINTS, MOST_POINTS)
            }
        }
    }

    /// A worth as the log-odds of the points.
    pub(super) fn lead(&self, worth: Value, rules: Rules) -> Value {
        match self {
            Self::BuiltIn => lead(worth, rules),
            Self::Given { .. } => {
                // Rounded away from zero, so that an opinion gives the caller's number back.
                let points = worth.div_euclid(POINT);
                ((points * UNIT + 99 * points.signum()) / 100).clamp(-MAX_LEAD, MAX_LEAD)
            }
        }
    }
}
