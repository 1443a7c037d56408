//! The operations that work alike on one board and on several side by side.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::Word;

/// One set of cells, or a vector of them in which each operation applies to every lane. Code that
/// is generic over this is written once and runs either way. `From` puts a word in every lane.
pub(crate) trait Bits:
    Copy
    + From<Self::Word>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// One lane. Shifts must be shorter than it is.
    type Word: Word;

    /// A number for each lane.
    type Sum: Copy;

    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;

    /// `then` where the set has a cell, and `otherwise` where it has none.
    fn if_any(self, then: Self, otherwise: Self) -> Self;

    /// `sum`, plus `points` where the set has a cell.
    fn add_if_any(self, sum: Self::Sum, points: i32) -> Self::Sum;

    /// The empty set.
    #[inline(always)]
    fn none() -> Self {
        Self::Word::ZERO.into()
    }

    /// The lowest cell alone, or nothing if there is none.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::none().wrapping_sub(self)
    }

    /// All but the lowest cell.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.wrapping_sub(Self::Word::ONE.into())
    }
}
