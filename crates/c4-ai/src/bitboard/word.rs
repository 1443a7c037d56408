//! The unsigned integers that a board is stored in.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A set of cells as the bits of an unsigned integer. Shifts must be shorter than [`Self::BITS`].
pub(crate) trait Word:
    Copy
    + Debug
    + Ord
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;
    const BITS: u32;
    /// How many 64-bit pieces make up the word.
    const LIMBS: usize = Self::BITS as usize / 64;

    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn count_ones(self) -> u32;
    fn trailing_zeros(self) -> u32;
    fn swap_bytes(self) -> Self;

    /// One 64-bit piece, the least significant being number 0.
    fn limb(self, index: usize) -> u64;

    /// Whether the set has a cell.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    /// The lowest cell alone, or nothing if there is none.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::ZERO.wrapping_sub(self)
    }

    /// Whether the set has more than one cell.
    #[inline(always)]
    fn several(self) -> bool {
        (self & self.wrapping_sub(Self::ONE)).any()
    }

    /// Each cell alone, lowest first.
    #[inline(always)]
    fn cells(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = self.lowest();
            self = self ^ cell;
            cell.any().then_some(cell)
        })
    }
}

macro_rules! primitive_word {
    ($type:ty) => {
        impl Word for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const BITS: u32 = <$type>::BITS;

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn count_ones(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn trailing_zeros(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn swap_bytes(self) -> Self {
                self.swap_bytes()
            }

            #[inline(always)]
            fn limb(self, index: usize) -> u64 {
                (self >> (64 * index)) as u64
            }
        }
    };
}

primitive_word!(u64);
primitive_word!(u128);
