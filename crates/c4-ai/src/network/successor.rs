//! Where a move leads. The rules play every forced move after it, so the network is asked only
//! about positions with a choice.

use super::evaluator::{Evaluator, Outputs, Sums};
use crate::bitboard::{Board, Geometry, Word};
use crate::chances::MAX_LEAD;

/// The lead of a side that has won, less the discs that were dropped.
pub(crate) const WIN: i32 = 30_000;

/// The position after a move and the forced moves that follow it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Successor<W> {
    pub(crate) board: Board<W>,
    pub(crate) ply: usize,
    /// Whether the side that made the move is to move again.
    pub(crate) keeps_turn: bool,
    /// Whether the board is full, or the side to move has no safe move.
    pub(crate) is_decided: bool,
    /// With the lead of the side that made the move.
    pub(crate) outputs: Outputs,
    /// Unless it is decided.
    pub(crate) sums: Sums<W>,
}

impl<G: Geometry> Evaluator<'_, G> {
    /// A position that a search or a game starts from, as if its mover had just made no move.
    pub(crate) fn start(&self, board: Board<G::Word>, ply: usize) -> Successor<G::Word> {
        let mut sums = self.blank();
        let outputs = self.evaluate(&board, ply, &self.blank(), &mut sums);
        Successor { board, ply, keeps_turn: true, is_decided: false, outputs, sums }
    }

    /// Makes `next` the successor of `parent` by a safe move that does not win.
    pub(crate) fn follow(
        &self,
        parent: &Successor<G::Word>,
        cell: G::Word,
        next: &mut Successor<G::Word>,
    ) {
        let geometry = self.geometry();
        (next.board, next.ply) = (parent.board.after(geometry, cell), parent.ply + 1);
        let mut safe = next.board.safe_moves(geometry);
        while safe.any() && !safe.several() {
            (next.board, next.ply) = (next.board.after(geometry, safe), next.ply + 1);
            safe = next.board.safe_moves(geometry);
        }
        next.keeps_turn = next.ply % 2 == parent.ply % 2;
        next.is_decided = !safe.any();
        next.outputs = if safe.any() {
            self.evaluate(&next.board, next.ply, &parent.sums, &mut next.sums)
        } else if next.ply == geometry.cells() {
            Outputs { lead: 0, drawishness: MAX_LEAD }
        } else {
            Outputs { lead: next.ply as i32 - WIN, drawishness: 0 }
        };
        if !next.keeps_turn {
            next.outputs.lead = -next.outputs.lead;
        }
    }
}
