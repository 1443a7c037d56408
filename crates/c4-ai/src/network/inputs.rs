//! What a network sees of a position: a few sets of cells, with an input for each cell of each.

use crate::bitboard::{Board, Geometry, Word};

/// The playable cells, and then red's three planes and yellow's.
pub(super) const PLANES: usize = 7;

/// The planes of `board`, which holds `ply` discs.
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
    [board.moves(geometry), red[0], red[1], red[2], yellow[0], yellow[1], yellow[2]]
}

/// One side's discs that can still be part of a line, the cells where it could make a threat that
/// is not upright, and its threats. Positions that differ only in dead discs look the same.
#[inline(always)]
fn side_planes<G: Geometry>(
    geometry: &G,
    discs: G::Word,
    threats: G::Word,
    empty: G::Word,
) -> [G::Word; 3] {
    let lines = geometry.lines();
    let [up, sideways @ ..] = lines.steps();
    let mut in_open_lines = lines.cells_along(lines.starts_along(discs | empty, up), up);
    let mut in_close_lines = G::Word::ZERO;
    for step in sideways {
        let open = lines.starts_along(discs | empty, step);
        let close = open & starts_but_two(discs, step, lines.connect);
        in_open_lines = in_open_lines | lines.cells_along(open, step);
        in_close_lines = in_close_lines | lines.cells_along(close, step);
    }
    [discs & in_open_lines, empty & in_close_lines, threats]
}

/// The first cell of each line in the direction of `step` that lacks at most two of `discs`.
#[inline(always)]
fn starts_but_two<W: Word>(discs: W, step: u32, connect: usize) -> W {
    let mut ahead = discs >> step;
    let (mut whole, mut but_one, mut but_two) = (discs & ahead, discs | ahead, !W::ZERO);
    for _ in 2..connect {
        ahead = ahead >> step;
        but_two = but_two & ahead | but_one;
        but_one = but_one & ahead | whole;
        whole = whole & ahead;
    }
    but_two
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
    let mut left = [W::per_limb(0_u64); PLANES];
    let mut limbs_left = 0_u64;
    for plane in 0..PLANES {
        for limb in 0..W::LIMBS {
            let bits = old[plane].limb(limb) ^ new[plane].limb(limb);
            left[plane].as_mut()[limb] = bits;
            limbs_left |= u64::from(bits != 0) << (plane * 8 + limb);
        }
    }
    while limbs_left != 0 {
        let place = limbs_left.trailing_zeros() as usize;
        let (plane, limb) = (place / 8, place % 8);
        let bits = &mut left[plane].as_mut()[limb];
        let bit = bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        limbs_left ^= u64::from(*bits == 0) << place;
        change(plane, limb * 64 + bit, new[plane].limb(limb) >> bit & 1 == 1);
    }
}
