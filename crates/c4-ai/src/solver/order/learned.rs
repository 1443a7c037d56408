//! Points for how good the learned evaluation thinks a move is, on the boards that have one.

use crate::bitboard::{Geometry, Word};
use crate::chances::UNIT;
use crate::cpu::Cpu;
use crate::network::{Evaluator, Successor, shipped};
use crate::solver::node::Node;

/// It is asked only this far from the horizon. Nearer, the other signs know as much.
const MIN_HORIZON: i32 = 28;

/// Moves that lead or trail by more than this are left to the other signs to tell apart.
const DECISIVE: i32 = 4 * UNIT;

/// The learned evaluation, with room for a node and one of its moves.
pub(in crate::solver) struct Learned<G: Geometry> {
    evaluator: Evaluator<'static, G>,
    parent: Successor<G::Word>,
    next: Successor<G::Word>,
}

/// Whether the learned evaluation has its say at `node`.
#[inline(always)]
pub(in crate::solver) fn uses_learned<W: Word>(node: &Node<W>) -> bool {
    node.horizon() >= MIN_HORIZON
}

impl<G: Geometry> Learned<G> {
    /// `None` unless it has a say in a search from `root`.
    pub(in crate::solver) fn new(geometry: G, root: &Node<G::Word>, cpu: Cpu) -> Option<Box<Self>> {
        let network = uses_learned(root).then(|| shipped(geometry.rules()))??;
        let evaluator = Evaluator::new(geometry, network, cpu);
        let parent = evaluator.start(root.board, geometry.cells() - root.empty_count as usize);
        Some(Box::new(Self { evaluator, parent, next: parent }))
    }

    /// Makes `node` the one whose moves are asked about.
    pub(in crate::solver) fn visit(&mut self, node: &Node<G::Word>) {
        let Self { evaluator, parent, next } = self;
        (parent.board, parent.ply) =
            (node.board, evaluator.geometry().cells() - node.empty_count as usize);
        // The last move that was asked about is seldom far away.
        evaluator.evaluate(&parent.board, parent.ply, &next.sums, &mut parent.sums);
    }

    /// The points for the safe move to `cell`.
    pub(in crate::solver) fn points(&mut self, cell: G::Word) -> i32 {
        self.evaluator.follow(&self.parent, cell, &mut self.next);
        self.next.outputs.lead.clamp(-DECISIVE, DECISIVE) / 2
    }
}
