//! A `u64`, as a board and as a vector of one lane.

use std::hint::select_unpredictable;

use super::{Bits, Vector, Word};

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
