//! Which move to try first. The order decides how long a search takes, and never its result.

mod history;
#[doc(hidden)]
pub(crate) mod inputs;
mod killers;
mod learned;
#[doc(hidden)]
pub(crate) mod network;
mod prospects;
mod signs;

use super::by_column::MAX_LANES;
use super::columns::Columns;
use super::node::Node;
use crate::bitboard::{Bits, Geometry, Vector, Word};
pub(super) use history::{Circumstances, History, Places};
use inputs::MOVE_INPUTS;
pub(super) use inputs::{Move, View, margin};
pub(super) use killers::Killers;
pub(super) use learned::{Learned, uses_learned};
pub(super) use network::Network;
use network::Row;
pub(super) use signs::static_rank;

/// The network is asked only this far from the horizon, where a better move saves more than the
/// asking costs.
const MIN_NETWORK_HORIZON: i32 = 14;

/// The history is read and kept only this far from the horizon.
const MIN_HISTORY_HORIZON: i32 = 11;

/// Whether the [`History`] has its say at `node`.
#[inline(always)]
pub(super) fn uses_history<W: Word>(node: &Node<W>) -> bool {
    node.horizon() >= MIN_HISTORY_HORIZON
}

/// Whether the network has its say at `node`.
#[inline(always)]
pub(super) fn uses_network<W: Word>(node: &Node<W>) -> bool {
    node.horizon() >= MIN_NETWORK_HORIZON
}

/// What the network makes of one node, ready to rank its moves.
pub(super) struct Appraisal<'a, G: Geometry> {
    geometry: &'a G,
    node: &'a Node<G::Word>,
    network: &'a Network,
    view: View<G::Word>,
    sum: Row,
}

impl<'a, G: Geometry> Appraisal<'a, G> {
    #[inline(always)]
    pub(super) fn new(geometry: &'a G, node: &'a Node<G::Word>, network: &'a Network) -> Self {
        let sum = network.sum(View::position_inputs(geometry, node));
        Self { geometry, node, network, view: View::new(geometry, &node.board), sum }
    }

    /// Gives `add` the number of each of `lanes`, and the points for its one of `moves`.
    #[inline(always)]
    pub(super) fn rank<B: Bits<Word = G::Word>>(
        &self,
        moves: &Move<B>,
        lanes: Columns,
        mut add: impl FnMut(usize, i32),
    ) {
        let mut inputs = [[0; MAX_LANES]; MOVE_INPUTS];
        for (input, lanes) in
            self.view.move_inputs(self.geometry, self.node, moves).into_iter().zip(&mut inputs)
        {
            input.store(lanes);
        }
        for lane in lanes {
            let own = std::array::from_fn(
                #[inline(always)]
                |input| inputs[input][lane % MAX_LANES],
            );
            add(lane, self.network.rank::<B::Limb>(self.sum, own, self.node.beta > 0));
        }
    }
}
