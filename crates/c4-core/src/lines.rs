//! Finding lines in a bitboard, everywhere on the board at once.
//!
//! The compact position and the engine in `c4-ai` share this. It is not part of the supported API,
//! and may change in any release.
//!
//! Columns lie one after another, bottom cell first, with at least one bit above each that never
//! holds a disc. No shift here is longer than two steps, at most 44 bits, so none can exceed a
//! word. A direction in which no line fits runs into those bits or off the board, and finds nothing.

use core::ops::{BitAnd, BitOr, Shl, Shr};

/// A set of cells as bits, or a vector of such sets.
pub trait Bitboard:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl<B> Bitboard for B where
    B: Copy + BitAnd<Output = B> + BitOr<Output = B> + Shl<u32, Output = B> + Shr<u32, Output = B>
{
}

/// The shape of a winning line. Every method is inlined, so that constants here stay constants.
#[derive(Clone, Copy, Debug)]
pub struct Lines {
    /// The distance in bits from a cell to its neighbour on the right.
    pub stride: u32,
    /// How many discs make a line.
    pub connect: usize,
}

impl Lines {
    /// The distance in bits between neighbours in a line: up, right, and the two diagonals.
    #[inline(always)]
    pub const fn steps(self) -> [u32; 4] {
        [1, self.stride, self.stride - 1, self.stride + 1]
    }

    /// The first cell of each whole line that `cells` hold.
    #[inline(always)]
    pub fn starts<B: Bitboard>(self, cells: B) -> B {
        let [up, sideways @ ..] = self.steps();
        let mut starts = self.starts_along(cells, up);
        for step in sideways {
            starts = starts | self.starts_along(cells, step);
        }
        starts
    }

    /// The first cell of each line of `cells` in the direction of `step`.
    #[inline(always)]
    pub fn starts_along<B: Bitboard>(self, cells: B, step: u32) -> B {
        let pairs = cells & cells >> step;
        let mut starts = pairs;
        for _ in 1..self.connect / 2 {
            starts = pairs & starts >> (2 * step);
        }
        if self.connect % 2 == 1 { cells & starts >> step } else { starts }
    }

    /// The cells of the lines that begin at `starts` and run in the direction of `step`.
    #[inline(always)]
    pub fn cells_along<B: Bitboard>(self, starts: B, step: u32) -> B {
        let pairs = starts | starts << step;
        let mut cells = pairs;
        for _ in 1..self.connect / 2 {
            cells = pairs | cells << (2 * step);
        }
        if self.connect % 2 == 1 { starts | cells << step } else { cells }
    }

    /// The bits that would complete a line of `discs`. The caller masks out those that are
    /// occupied or off the board.
    #[inline(always)]
    pub fn gaps<B: Bitboard>(self, discs: B) -> B {
        let [up, sideways @ ..] = self.steps();
        // Gravity leaves no gap in a column, so only the cell on top of a run completes it.
        let mut cells = discs << up;
        for _ in 2..self.connect {
            cells = (cells & discs) << up;
        }
        for step in sideways {
            cells = cells
                | match self.connect {
                    4 => gaps_in_four(discs, step),
                    _ => self.cells_along(self.starts_but_one(discs, step), step),
                };
        }
        cells
    }

    /// The first cell of each line in the direction of `step` that lacks at most one of `discs`.
    #[inline(always)]
    fn starts_but_one<B: Bitboard>(self, discs: B, step: u32) -> B {
        let (mut whole, mut but_one) = (discs & discs >> step, discs | discs >> step);
        for _ in 2..self.connect {
            but_one = discs & but_one >> step | whole >> step;
            whole = discs & whole >> step;
        }
        but_one
    }
}

/// The gaps in one direction for the usual length of line, in fewer operations.
#[inline(always)]
fn gaps_in_four<B: Bitboard>(discs: B, step: u32) -> B {
    let (one_before, one_after) = (discs << step, discs >> step);
    let two_before = one_before & discs << (2 * step);
    let two_after = one_after & discs >> (2 * step);
    two_before & (two_before << step | one_after) | two_after & (two_after >> step | one_before)
}
