//! The unsigned integers that a board is stored in.

use std::fmt::Debug;

use super::Bits;

/// A set of cells as the bits of an unsigned integer.
pub(crate) trait Word:
    Bits<Word = Self, Sum = i32> + From<u64> + Debug + Ord + Send + Sync + 'static
{
    const ZERO: Self;
    const ONE: Self;
    const BITS: u32;
    /// How many 64-bit pieces make up the word.
    const LIMBS: usize = Self::BITS as usize / 64;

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

    /// Whether the set has more than one cell.
    #[inline(always)]
    fn several(self) -> bool {
        self.without_lowest().any()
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
        impl Bits for $type {
            type Word = Self;
            type Sum = i32;

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn if_any(self, then: Self, otherwise: Self) -> Self {
                if self.any() { then } else { otherwise }
            }

            #[inline(always)]
            fn add_if_any(self, sum: i32, points: i32) -> i32 {
                sum + i32::from(self.any()) * points
            }
        }

        impl Word for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const BITS: u32 = <$type>::BITS;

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
