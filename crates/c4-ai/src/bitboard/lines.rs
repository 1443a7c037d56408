//! Finding lines in a set of cells, everywhere on the board at once.
//!
//! No shift here is longer than two steps, at most 44 bits, so none can exceed a word. A direction
//! in which no line fits runs into the guards or off the board, and finds nothing.

use c4_core::Rules;

use super::{Bits, Geometry};

/// The first cell of each whole line that `cells` hold.
#[inline(always)]
pub(crate) fn line_starts<G: Geometry, B: Bits>(geometry: &G, cells: B) -> B {
    let mut starts = B::none();
    for step in geometry.steps() {
        starts = starts | line_starts_along(geometry, cells, step);
    }
    starts
}

/// The first cell of each line of `cells` in the direction of `step`.
#[inline(always)]
pub(crate) fn line_starts_along<G: Geometry, B: Bits>(geometry: &G, cells: B, step: u32) -> B {
    let pairs = cells & cells >> step;
    let mut starts = pairs;
    for _ in 1..geometry.connect() / 2 {
        starts = pairs & starts >> (2 * step);
    }
    if geometry.connect() % 2 == 1 { cells & starts >> step } else { starts }
}

/// The cells of the lines that begin at `starts` and run in the direction of `step`.
#[inline(always)]
pub(crate) fn line_cells_along<G: Geometry, B: Bits>(geometry: &G, starts: B, step: u32) -> B {
    let pairs = starts | starts << step;
    let mut cells = pairs;
    for _ in 1..geometry.connect() / 2 {
        cells = pairs | cells << (2 * step);
    }
    if geometry.connect() % 2 == 1 { starts | cells << step } else { cells }
}

/// The bits that would complete a line of `discs`. The caller masks out those that are occupied
/// or off the board.
#[inline(always)]
pub(crate) fn winning_cells<G: Geometry, B: Bits>(geometry: &G, discs: B) -> B {
    let [up, sideways @ ..] = geometry.steps();
    // Gravity leaves no gap in a column, so only the cell on top of a run completes it.
    let mut cells = discs << up;
    for _ in 2..geometry.connect() {
        cells = (cells & discs) << up;
    }
    for step in sideways {
        cells = cells
            | match geometry.connect() {
                4 => gaps_in_four(discs, step),
                connect => gaps_in_line(discs, step, connect),
            };
    }
    cells
}

/// [`gaps_in_line`] for the usual length, in fewer operations.
#[inline(always)]
fn gaps_in_four<B: Bits>(discs: B, step: u32) -> B {
    let (one_before, one_after) = (discs << step, discs >> step);
    let two_before = one_before & discs << (2 * step);
    let two_after = one_after & discs >> (2 * step);
    two_before & (two_before << step | one_after) | two_after & (two_after >> step | one_before)
}

/// The bits with `k` discs just before them and `connect - 1 - k` just after, for some `k`.
#[inline(always)]
fn gaps_in_line<B: Bits>(discs: B, step: u32, connect: usize) -> B {
    let mut after = [!B::none(); Rules::MAX_CONNECT];
    for k in 1..connect {
        after[k] = (after[k - 1] & discs) >> step;
    }
    let (mut before, mut gaps) = (!B::none(), B::none());
    for &after in after[..connect].iter().rev() {
        gaps = gaps | before & after;
        before = (before & discs) << step;
    }
    gaps
}
