//! Which move to try first. The order decides how long a search takes, and never its result.

#[doc(hidden)]
pub(crate) mod features;
mod history;
#[doc(hidden)]
pub(crate) mod network;
mod signs;

use c4_core::Rules;

use super::node::Node;
use crate::bitboard::Geometry;
pub(super) use history::{Hints, History};
pub(super) use signs::{centrality, promise};

/// The network is asked only this far from the horizon, where a better move saves more than the
/// asking costs.
const MIN_NETWORK_HORIZON: i32 = 15;

/// One point of [`promise`] in the network's units.
const NETWORK_UNITS_PER_POINT: i32 = 64;

/// The rank of a move that has both the network's opinion and its [`promise`].
#[inline(always)]
pub(super) const fn blend(learned: i32, promise: i32) -> i32 {
    learned + NETWORK_UNITS_PER_POINT * promise
}

/// Whether the network should have its say at `node`.
#[inline(always)]
pub(super) fn uses_network<G: Geometry>(geometry: &G, node: &Node<G::Word>) -> bool {
    G::BYTEWISE && geometry.rules() == Rules::STANDARD && node.horizon() >= MIN_NETWORK_HORIZON
}
