//! What the move-ordering network sees of a 7×6 position, as numbers of rows of its weights.

use crate::bitboard::{Bits, Board, Geometry, Standard};

/// Rows for a set of cells: one for each bit of a 7×6 bitboard.
pub const CELLS: usize = 56;

/// The sets of cells that describe a position: the playable cells, and for each colour the empty
/// cells of its open lines that have one disc or more, two or more, and three.
pub(super) const PLANES: usize = 7;

/// The first row of each kind. All but the planes come twice, for red and for yellow to move.
const THRESHOLD_ROWS: usize = PLANES * CELLS;
const HORIZON_ROWS: usize = THRESHOLD_ROWS + 2 * 16;
const MOVE_ROWS: usize = HORIZON_ROWS + 2 * 2 * 22;
const THREAT_ROWS: usize = MOVE_ROWS + 2 * CELLS;
const OUTPUT_ROWS: usize = THREAT_ROWS + 2 * (CELLS + 1);

/// How many rows the weights have.
pub const ROWS: usize = OUTPUT_ROWS + 2 * CELLS;

/// The part of the input that all the moves of a position share.
#[derive(Clone, Copy, Debug)]
pub struct PositionFeatures {
    /// Bit `b` of plane `p` stands for row `p * CELLS + b`.
    pub planes: [u64; PLANES],
    /// The rows for the threshold, and for how many moves are left before it is decided.
    pub question: [usize; 2],
    old_threats: u64,
    /// 0 if red is to move, and 1 if yellow is.
    mover: usize,
}

/// The part of the input that is one move's own.
#[derive(Clone, Copy, Debug)]
pub struct MoveFeatures {
    /// The rows for the move's cell, and for the first two threats that it makes.
    pub rows: [usize; 3],
    /// The row that weighs the hidden units for this move.
    pub output: usize,
}

impl PositionFeatures {
    #[inline(always)]
    pub(crate) fn new(board: &Board<u64>, empty_count: i32, beta: i32) -> Self {
        let mover = empty_count as usize % 2;
        let empty = board.empty(&Standard);
        let mine = prospects(board.mine, empty, board.my_threats);
        let theirs = prospects(board.theirs(), empty, board.their_threats);
        let (red, yellow) = if mover == 0 { (mine, theirs) } else { (theirs, mine) };
        let playable = board.moves(&Standard);

        // Either the mover must win in time, or it must keep the opponent from doing so.
        let (must_win, margin) = if beta > 0 { (1, beta - 1) } else { (0, -beta) };
        let horizon = (empty_count / 2 - margin).clamp(0, 21) as usize;
        let threshold = (beta.clamp(-7, 8) + 7) as usize;
        Self {
            planes: [playable, red[0], red[1], red[2], yellow[0], yellow[1], yellow[2]],
            question: [
                THRESHOLD_ROWS + mover * 16 + threshold,
                HORIZON_ROWS + (mover * 2 + must_win) * 22 + horizon,
            ],
            old_threats: board.my_threats,
            mover,
        }
    }

    /// The features of the move in `column`, after which the mover has `threats`.
    #[inline(always)]
    pub(crate) fn of_move(&self, column: usize, threats: u64) -> MoveFeatures {
        // No cell at all gives the row after the last cell's.
        let index = |cells: u64| (cells | 1 << CELLS).trailing_zeros() as usize;
        let cell = self.mover * CELLS + index(self.planes[0] & Standard.column(column));
        let made = threats & !self.old_threats;
        let threat_rows = THREAT_ROWS + self.mover * (CELLS + 1);
        MoveFeatures {
            rows: [
                MOVE_ROWS + cell,
                threat_rows + index(made),
                threat_rows + index(made.without_lowest()),
            ],
            output: OUTPUT_ROWS + cell,
        }
    }
}

/// The empty cells of the open lines that hold at least one, two and three of `discs`.
#[inline(always)]
fn prospects(discs: u64, empty: u64, threats: u64) -> [u64; 3] {
    let (mut ones, mut twos) = (0, 0);
    for step in Standard.lines().steps() {
        let open = Standard.lines().starts_along(discs | empty, step);
        let (either, both) = (discs | discs >> step, discs & discs >> step);
        let (far_either, far_both) = (either >> (2 * step), both >> (2 * step));
        ones |= Standard.lines().cells_along(open & (either | far_either), step);
        twos |= Standard.lines().cells_along(open & (both | far_both | either & far_either), step);
    }
    [ones & empty, twos & empty, threats]
}
