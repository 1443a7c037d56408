//! The integers that a compact position is stored in.

use core::fmt::Debug;
use core::hash::Hash;
use core::ops::{Add, BitXor, Not};

use crate::lines::Bitboard;

/// What a [`CompactPosition`](crate::CompactPosition) is stored in: `u64` or `u128`.
///
/// ```
/// use c4_core::{CompactPosition, Word};
///
/// fn width<const C: usize, const R: usize, const N: usize, W: Word>(
///     position: CompactPosition<C, R, N, W>,
/// ) -> usize {
///     position.legal_columns().len()
/// }
///
/// assert_eq!(width(CompactPosition::<9, 7, 5, u128>::new()), 9);
/// ```
pub trait Word: Sealed + Copy + Debug + Ord + Hash + Into<u128> + Send + Sync + 'static {}

/// The operations of a [`Word`]. No other crate can name this, and so none can add a word.
pub trait Sealed:
    Bitboard + Add<Output = Self> + BitXor<Output = Self> + Not<Output = Self> + PartialEq
{
    const ZERO: Self;
    const ONE: Self;

    /// The low bits of `bits`. Constants are worked out as `u128`, since no generic word can be.
    fn narrow(bits: u128) -> Self;
}

macro_rules! word {
    ($type:ty) => {
        impl Word for $type {}

        impl Sealed for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn narrow(bits: u128) -> Self {
                bits as Self
            }
        }
    };
}

word!(u64);
word!(u128);
