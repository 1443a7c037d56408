//! A word wide enough for the largest board.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::{Bits, Word};

/// Twenty columns of twenty cells and a guard take 420 bits.
const LIMBS: usize = 7;

/// A 448-bit unsigned integer, least significant limb first. Its order is total but not numeric,
/// which is all that choosing between a key and its mirror image needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wide([u64; LIMBS]);

impl Wide {
    /// Limb `index`, with zeros beyond both ends (an index below 0 has wrapped).
    #[inline(always)]
    fn limb_or_zero(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    /// Adds or subtracts limb by limb, passing the carry up.
    #[inline(always)]
    fn ripple(self, other: Self, step: impl Fn(u64, u64) -> (u64, bool)) -> Self {
        let mut carry = false;
        Self(array::from_fn(|i| {
            let (partial, first) = step(self.0[i], other.0[i]);
            let (limb, second) = step(partial, u64::from(carry));
            carry = first | second;
            limb
        }))
    }
}

macro_rules! limbwise {
    ($trait:ident, $method:ident) => {
        impl $trait for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|i| self.0[i].$method(other.0[i])))
            }
        }
    };
}

limbwise!(BitAnd, bitand);
limbwise!(BitOr, bitor);
limbwise!(BitXor, bitxor);

impl From<u64> for Wide {
    #[inline(always)]
    fn from(low: u64) -> Self {
        Self([low, 0, 0, 0, 0, 0, 0])
    }
}

impl Not for Wide {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(array::from_fn(|i| !self.0[i]))
    }
}

impl Shl<u32> for Wide {
    type Output = Self;

    #[inline(always)]
    fn shl(mut self, by: u32) -> Self {
        if by >= 64 {
            self = Self(array::from_fn(|i| self.limb_or_zero(i.wrapping_sub(by as usize / 64))));
        }
        // The spill is shifted in two steps, so that neither reaches 64.
        let bits = by % 64;
        Self(array::from_fn(|i| {
            self.0[i] << bits | self.limb_or_zero(i.wrapping_sub(1)) >> 1 >> (63 - bits)
        }))
    }
}

impl Shr<u32> for Wide {
    type Output = Self;

    #[inline(always)]
    fn shr(mut self, by: u32) -> Self {
        if by >= 64 {
            self = Self(array::from_fn(|i| self.limb_or_zero(i + by as usize / 64)));
        }
        let bits = by % 64;
        Self(array::from_fn(|i| self.0[i] >> bits | self.limb_or_zero(i + 1) << 1 << (63 - bits)))
    }
}

impl Bits for Wide {
    type Word = Self;
    type Sum = i32;

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self.ripple(other, u64::overflowing_add)
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        self.ripple(other, u64::overflowing_sub)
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

impl Word for Wide {
    const ZERO: Self = Self([0; LIMBS]);
    const ONE: Self = Self([1, 0, 0, 0, 0, 0, 0]);
    const BITS: u32 = 64 * LIMBS as u32;

    #[inline(always)]
    fn count_ones(self) -> u32 {
        self.0.iter().map(|limb| limb.count_ones()).sum()
    }

    #[inline]
    fn trailing_zeros(self) -> u32 {
        let first = self.0.iter().position(|&limb| limb != 0);
        first.map_or(Self::BITS, |i| 64 * i as u32 + self.0[i].trailing_zeros())
    }

    #[inline]
    fn swap_bytes(self) -> Self {
        Self(array::from_fn(|i| self.0[LIMBS - 1 - i].swap_bytes()))
    }

    #[inline(always)]
    fn limb(self, index: usize) -> u64 {
        self.0[index]
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |all, limb| all | limb) != 0
    }
}
