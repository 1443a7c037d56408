//! Which move to try first. The order decides how long a search takes, and never its result.

#[doc(hidden)]
pub(crate) mod features;
mod killers;
#[doc(hidden)]
pub(crate) mod network;
mod signs;

use c4_core::Rules;

use super::node::Node;
use crate::bitboard::Geometry;
pub(super) use killers::{KillerMoves, Killers};
pub(super) use signs::{centrality, static_rank};

/// The network is asked only this far from the horizon, where a better move saves more than the
/// asking costs.
const MIN_NETWORK_HORIZON: i32 = 15;

/// One point of [`static_rank`] in the network's units.
const NETWORK_UNITS_PER_POINT: i32 = 64;

/// The rank of a move that has both the network's opinion and its [`static_rank`].
#[inline(always)]
pub(super) const fn blend(learned: i32, static_rank: i32) -> i32 {
    learned + NETWORK_UNITS_PER_POINT * static_rank
}

/// Whether the network should have its say at `node`.
#[inline(always)]
pub(super) fn uses_network<G: Geometry>(geometry: &G, node: &Node<G::Word>) -> bool {
    G::BYTEWISE && geometry.rules() == Rules::STANDARD && node.horizon() >= MIN_NETWORK_HORIZON
}
