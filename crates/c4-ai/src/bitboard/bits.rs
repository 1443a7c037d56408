//! The operations that work alike on one board and on several side by side.

use std::fmt::Debug;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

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

/// Multiplying by an odd number permutes the `u64`s. This one, 2^64 over the golden ratio, also
/// spreads similar keys evenly over the high bits.
pub(crate) const MIX: u64 = 0x9e37_79b9_7f4a_7c15;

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

    /// For one limb this is a bijection. Every bit of the word stirs the high half.
    #[inline(always)]
    fn hash(self) -> u64 {
        (0..Self::LIMBS).fold(0, |hash: u64, index| {
            let bits = hash.rotate_left(29) ^ self.limb(index);
            (bits ^ bits >> 32).wrapping_mul(MIX)
        })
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
