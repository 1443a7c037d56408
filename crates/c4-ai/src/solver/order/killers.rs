//! Killer moves and countermoves: the moves that have lately answered the question.
//!
//! Trying them again is good in itself, and better still because giving the same answers in
//! different lines leads to the same positions, which are then in the table.

use c4_core::Rules;

use crate::bitboard::{Widest, Word};
use crate::solver::node::Node;

/// Moves as bit numbers.
#[derive(Debug)]
pub(in crate::solver) struct Killers {
    /// The killer move: the last good move with each number of empty cells.
    by_depth: [u16; Rules::MAX_SIDE * Rules::MAX_SIDE + 1],
    /// The countermove: each side's last good reply to each move.
    by_last_move: [[u16; Widest::BITS as usize]; 2],
}

/// The two moves to try at one node.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct KillerMoves<W> {
    pub(super) killer: W,
    pub(super) countermove: W,
}

impl Killers {
    pub(in crate::solver) const fn new() -> Self {
        Self { by_depth: [0; _], by_last_move: [[0; _]; 2] }
    }

    /// Notes that the move with bit number `cell` reached the threshold at `node`.
    #[inline(always)]
    pub(in crate::solver) fn record_cutoff<W>(&mut self, node: &Node<W>, cell: u32) {
        self.by_depth[node.empty_count as usize] = cell as u16;
        self.by_last_move[node.empty_count as usize % 2][node.last_move as usize] = cell as u16;
    }

    #[inline(always)]
    pub(in crate::solver) fn at<W: Word>(&self, node: &Node<W>) -> KillerMoves<W> {
        let depth = node.empty_count as usize;
        KillerMoves {
            killer: W::bit(self.by_depth[depth].into()),
            countermove: W::bit(self.by_last_move[depth % 2][node.last_move as usize].into()),
        }
    }
}
