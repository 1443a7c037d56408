//! The operations that work alike on one board and on several side by side.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::Word;

/// One set of cells, or several side by side, where each operation applies to every lane. Code that
/// is generic over this is written once and runs either way.
///
/// A shift must be shorter than 64 bits.
pub(crate) trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// One lane.
    type Word: Word;

    /// 64 bits for each lane: a piece of the set, or a number.
    type Limb: Vector;

    /// The set whose limbs `limb` gives.
    fn from_limbs(limb: impl FnMut(usize) -> Self::Limb) -> Self;

    /// One piece of the set, the least significant being number 0.
    fn limb(self, index: usize) -> Self::Limb;

    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;

    /// How many cells the set has.
    fn count(self) -> Self::Limb;

    /// `word` in every lane.
    #[inline(always)]
    fn splat(word: Self::Word) -> Self {
        Self::from_limbs(
            #[inline(always)]
            |i| word.limb(i).into(),
        )
    }

    /// A number that is zero only where the set is empty.
    fn merged(self) -> Self::Limb;

    /// `then` where the set has a cell, and `otherwise` where it has none.
    #[inline(always)]
    fn if_any(self, then: Self, otherwise: Self) -> Self {
        let merged = self.merged();
        Self::from_limbs(
            #[inline(always)]
            |i| merged.select(then.limb(i), otherwise.limb(i)),
        )
    }

    /// `sum`, plus `points` where the set has a cell.
    #[inline(always)]
    fn add_if_any(self, sum: Self::Limb, points: i32) -> Self::Limb {
        self.merged().select(sum.wrapping_add((points as u64).into()), sum)
    }

    /// The empty set.
    #[inline(always)]
    fn none() -> Self {
        Self::splat(Self::Word::ZERO)
    }

    /// The lowest cell alone, or nothing if there is none.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::none().wrapping_sub(self)
    }

    /// All but the lowest cell.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.wrapping_sub(Self::splat(Self::Word::ONE))
    }
}

/// Some `u64`s side by side: a processor's vector register, or a lone `u64`.
pub(crate) trait Vector: Bits<Word = u64, Limb = Self> + From<u64> {
    const LANES: usize;

    /// The first [`Self::LANES`] of `lanes`.
    fn load(lanes: &[u64]) -> Self;

    /// Overwrites the first [`Self::LANES`] of `lanes`.
    fn store(self, lanes: &mut [u64]);

    /// Bit `i` is set unless lane `i` is zero.
    fn nonzero_lanes(self) -> u32;

    /// `then` in the lanes that are not zero, and `otherwise` in the rest.
    fn select(self, then: Self, otherwise: Self) -> Self;

    /// The sum of each positive one of `units` times its weight. It is here because compilers do
    /// not reliably find the instructions for it.
    #[inline(always)]
    fn weigh_positives(units: &[i16; 32], weights: &[i16; 32]) -> i32 {
        let products = units
            .iter()
            .zip(weights)
            .map(|(&unit, &weight)| i32::from(unit.max(0)) * i32::from(weight));
        products.fold(0, i32::wrapping_add)
    }

    /// `self << by`, filled up with the high bits of `lower`.
    #[inline(always)]
    fn shl_from(self, lower: Self, by: u32) -> Self {
        // Two steps, so that neither reaches 64.
        self << by | lower >> 1 >> (63 - by)
    }

    /// `self >> by`, filled up with the low bits of `higher`.
    #[inline(always)]
    fn shr_from(self, higher: Self, by: u32) -> Self {
        self >> by | higher << 1 << (63 - by)
    }
}
