//! Which move to try first, on any board.

use crate::bitboard::{Board, Geometry, Word};

/// How promising the move from `parent` to `child` is, apart from where it lands. `empty_count`
/// is the child's.
#[inline(always)]
pub(super) fn promise<G: Geometry>(
    geometry: &G,
    parent: &Board<G::Word>,
    child: &Board<G::Word>,
    empty_count: i32,
) -> i32 {
    let count = |cells: G::Word| cells.count_ones() as i32;
    let playable = child.moves(geometry);
    // Nothing above a threat of the opponent's is likely to be reached.
    let made = child.their_threats & !parent.my_threats & !(child.my_threats << 1);
    // The rows that the mover gets if the board fills up in pairs.
    let own_rows =
        if empty_count % 2 == 0 { geometry.top_parity() } else { !geometry.top_parity() };
    let spoiled = parent.my_threats & playable;
    16 * count(made) + 12 * count(made & own_rows & !playable) - 40 * i32::from(spoiled.any())
}

/// A small preference for the columns near the centre.
#[inline(always)]
pub(super) fn centrality<G: Geometry>(geometry: &G, column: usize) -> i32 {
    let cols = geometry.cols() as i32;
    -(2 * column as i32 + 1 - cols).abs()
}
