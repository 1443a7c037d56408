//! What a network sees of a position: a few sets of cells, with an input for each cell of each.

use c4_core::Rules;

use crate::bitboard::{Board, Geometry, Word};

/// The most planes that a network has.
pub(super) const PLANES: usize = 9;

/// From this length on, a line is worth a plane while it still lacks three discs.
const LONG_LINE: usize = 6;

/// The playable cells, three planes for red and three for yellow, and where lines are long one more
/// for each.
pub(super) const fn plane_count(rules: Rules) -> usize {
    if rules.connect() >= LONG_LINE { PLANES } else { PLANES - 2 }
}

/// The planes of `board`, which holds `ply` discs. Those beyond [`plane_count`] are empty.
#[inline(always)]
pub(super) fn planes<G: Geometry>(
    geometry: &G,
    board: &Board<G::Word>,
    ply: usize,
) -> [G::Word; PLANES] {
    let empty = board.empty(geometry);
    let mine = side_planes(geometry, board.mine, board.my_threats, empty);
    let theirs = side_planes(geometry, board.theirs(), board.their_threats, empty);
    let (red, yellow) = if ply.is_multiple_of(2) { (mine, theirs) } else { (theirs, mine) };
    let playable = board.moves(geometry);
    [playable, red[0], red[1], red[2], yellow[0], yellow[1], yellow[2], red[3], yellow[3]]
}

/// One side's discs that can still be part of a line, the cells where it could make a threat that
/// is not upright, its threats, and the cells of long lines that lack at most three discs.
/// Positions that differ only in dead discs look the same.
#[inline(always)]
fn side_planes<G: Geometry>(
    geometry: &G,
    discs: G::Word,
    threats: G::Word,
    empty: G::Word,
) -> [G::Word; 4] {
    let lines = geometry.lines();
    let [up, sideways @ ..] = lines.steps();
    let mut in_open_lines = lines.cells_along(lines.starts_along(discs | empty, up), up);
    let (mut in_close_lines, mut in_begun_lines) = (G::Word::ZERO, G::Word::ZERO);
    for step in sideways {
        let open = lines.starts_along(discs | empty, step);
        let close = open & starts_lacking::<_, 2>(discs, step, lines.connect);
        in_open_lines = in_open_lines | lines.cells_along(open, step);
        in_close_lines = in_close_lines | lines.cells_along(close, step);
        if lines.connect >= LONG_LINE {
            let begun = open & starts_lacking::<_, 3>(discs, step, lines.connect);
            in_begun_lines = in_begun_lines | lines.cells_along(begun, step);
        }
    }
    [discs & in_open_lines, empty & in_close_lines, threats, empty & in_begun_lines]
}

/// The first cell of each line in the direction of `step` that lacks at most `MOST` of `discs`.
#[inline(always)]
fn starts_lacking<W: Word, const MOST: usize>(discs: W, step: u32, connect: usize) -> W {
    // Of the cells so far: the lines that lack none, and those that lack at most one, two and so on.
    let (mut whole, mut lacking, mut ahead) = (discs, [!W::ZERO; MOST], discs);
    for _ in 1..connect {
        ahead = ahead >> step;
        for index in (1..MOST).rev() {
            lacking[index] = lacking[index] & ahead | lacking[index - 1];
        }
        lacking[0] = lacking[0] & ahead | whole;
        whole = whole & ahead;
    }
    lacking[MOST - 1]
}

/// Calls `change` for each bit that differs between two sets of planes, with its plane, its number,
/// and whether it is set in `new`.
///
/// It is one loop over all the planes, because the end of each loop is a branch that the processor
/// cannot foresee.
#[inline(always)]
pub(super) fn for_each_change<W: Word>(
    old: &[W; PLANES],
    new: &[W; PLANES],
    mut change: impl FnMut(usize, usize, bool),
) {
    const { assert!(PLANES * W::LIMBS <= 64) };
    let mut left = [W::per_limb(0_u64); PLANES];
    let mut limbs_left = 0_u64;
    for plane in 0..PLANES {
        for limb in 0..W::LIMBS {
            let bits = old[plane].limb(limb) ^ new[plane].limb(limb);
            left[plane].as_mut()[limb] = bits;
            limbs_left |= u64::from(bits != 0) << (plane * W::LIMBS + limb);
        }
    }
    while limbs_left != 0 {
        let place = limbs_left.trailing_zeros() as usize;
        let (plane, limb) = (place / W::LIMBS, place % W::LIMBS);
        let bits = &mut left[plane].as_mut()[limb];
        let bit = bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        limbs_left ^= u64::from(*bits == 0) << place;
        change(plane, limb * 64 + bit, new[plane].limb(limb) >> bit & 1 == 1);
    }
}
