//! The unsigned integers that a board is stored in.

use std::fmt::Debug;
use std::hint::select_unpredictable;

use super::{Bits, Vector};

/// A set of cells as the bits of an unsigned integer.
pub(crate) trait Word:
    Bits<Word = Self, Limb = u64> + Debug + Ord + Send + Sync + 'static
{
    const ZERO: Self;
    const ONE: Self;
    /// How many 64-bit pieces make up the word.
    const LIMBS: usize;
    const BITS: u32 = 64 * Self::LIMBS as u32;

    /// One of these words in each lane of `V`.
    type Lanes<V: Vector>: Bits<Word = Self, Limb = V>;

    /// An array with an element for each limb.
    type PerLimb<T: Copy + Send>: Copy + Send + AsRef<[T]> + AsMut<[T]>;

    fn per_limb<T: Copy + Send>(element: T) -> Self::PerLimb<T>;

    /// The word with only bit number `index` set, or zero if it has no such bit.
    #[inline(always)]
    fn bit(index: u32) -> Self {
        Self::from_limbs(|limb| u64::from(index as usize / 64 == limb) << (index % 64))
    }

    #[inline(always)]
    fn count_ones(self) -> u32 {
        self.count() as u32
    }

    #[inline(always)]
    fn trailing_zeros(self) -> u32 {
        (0..Self::LIMBS).rev().fold(0, |above, index| {
            let limb = self.limb(index);
            select_unpredictable(limb == 0, 64 + above, limb.trailing_zeros())
        })
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        Self::from_limbs(|index| self.limb(Self::LIMBS - 1 - index).swap_bytes())
    }

    /// Whether the set has a cell.
    #[inline(always)]
    fn any(self) -> bool {
        self.merged() != 0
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

impl Word for u64 {
    const ZERO: Self = 0;
    const ONE: Self = 1;
    const LIMBS: usize = 1;

    type Lanes<V: Vector> = V;
    type PerLimb<T: Copy + Send> = [T; 1];

    fn per_limb<T: Copy + Send>(element: T) -> [T; 1] {
        [element]
    }
}

impl Bits for u64 {
    type Word = Self;
    type Limb = Self;

    #[inline(always)]
    fn from_limbs(mut limb: impl FnMut(usize) -> Self) -> Self {
        limb(0)
    }

    #[inline(always)]
    fn limb(self, _: usize) -> Self {
        self
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn merged(self) -> Self {
        self
    }

    #[inline(always)]
    fn count(self) -> Self {
        self.count_ones().into()
    }
}

impl Vector for u64 {
    const LANES: usize = 1;

    #[inline(always)]
    fn load(lanes: &[u64]) -> Self {
        lanes[0]
    }

    #[inline(always)]
    fn store(self, lanes: &mut [u64]) {
        lanes[0] = self;
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        u32::from(self != 0)
    }

    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        select_unpredictable(self != 0, then, otherwise)
    }

    #[inline(always)]
    fn shl_from(self, lower: Self, by: u32) -> Self {
        ((u128::from(self) << 64 | u128::from(lower)) << (by % 64) >> 64) as Self
    }

    #[inline(always)]
    fn shr_from(self, higher: Self, by: u32) -> Self {
        ((u128::from(higher) << 64 | u128::from(self)) >> (by % 64)) as Self
    }
}
