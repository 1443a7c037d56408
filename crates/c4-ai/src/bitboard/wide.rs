//! Words of several limbs, for boards beyond 64 bits.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::{Bits, Vector, Word};

/// An unsigned integer of `N` limbs, the least significant first, or one in each lane of `V`. Its
/// order is total but not numeric, which is all that choosing between a key and its mirror image
/// needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wide<const N: usize, V = u64>([V; N]);

/// Twenty columns of twenty cells and a guard take 420 bits.
pub(crate) type Widest = Wide<7>;

impl<const N: usize, V: Vector> Wide<N, V> {
    /// Calls `limb` for each index in turn. Unlike `array::from_fn`, this is sure to be inlined, and
    /// so to use the caller's instructions. It has no loop, since unrolling one for every operation
    /// would make the crate take minutes longer to compile.
    #[inline(always)]
    fn new(mut limb: impl FnMut(usize) -> V) -> Self {
        const { assert!(N <= 7) };
        let mut limbs = [limb(0); N];
        macro_rules! fill {
            ($($index:literal)+) => {
                $(if const { $index < N } { limbs[$index % N] = limb($index); })+
            };
        }
        fill!(1 2 3 4 5 6);
        Self(limbs)
    }

    /// All the limbs, combined by `combine`.
    #[inline(always)]
    fn fold(self, combine: impl Fn(V, V) -> V) -> V {
        let mut total = V::none();
        Self::new(
            #[inline(always)]
            |i| {
                total = combine(total, self.0[i]);
                total
            },
        )
        .0[N - 1]
    }
}

macro_rules! limbwise {
    ($trait:ident, $method:ident) => {
        impl<const N: usize, V: Vector> $trait for Wide<N, V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::new(
                    #[inline(always)]
                    |i| self.0[i].$method(other.0[i]),
                )
            }
        }
    };
}

limbwise!(BitAnd, bitand);
limbwise!(BitOr, bitor);
limbwise!(BitXor, bitxor);

impl<const N: usize, V: Vector> Not for Wide<N, V> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::new(
            #[inline(always)]
            |i| !self.0[i],
        )
    }
}

impl<const N: usize, V: Vector> Shl<u32> for Wide<N, V> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        Self::new(
            #[inline(always)]
            |i| if i == 0 { self.0[i] << by } else { self.0[i].shl_from(self.0[i - 1], by) },
        )
    }
}

impl<const N: usize, V: Vector> Shr<u32> for Wide<N, V> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        Self::new(
            #[inline(always)]
            |i| if i == N - 1 { self.0[i] >> by } else { self.0[i].shr_from(self.0[i + 1], by) },
        )
    }
}

impl<const N: usize, V: Vector> Bits for Wide<N, V> {
    type Word = Wide<N>;
    type Limb = V;

    #[inline(always)]
    fn from_limbs(limb: impl FnMut(usize) -> V) -> Self {
        Self::new(limb)
    }

    #[inline(always)]
    fn limb(self, index: usize) -> V {
        self.0[index]
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        let mut carry = V::none();
        Self::new(
            #[inline(always)]
            |i| {
                let (limb, term) = (self.0[i], other.0[i]);
                let sum = limb.wrapping_add(term).wrapping_add(carry);
                carry = (limb & term | (limb | term) & !sum) >> 63;
                sum
            },
        )
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        let mut borrow = V::none();
        Self::new(
            #[inline(always)]
            |i| {
                let (limb, term) = (self.0[i], other.0[i]);
                let difference = limb.wrapping_sub(term).wrapping_sub(borrow);
                borrow = (!limb & term | (!limb | term) & difference) >> 63;
                difference
            },
        )
    }

    #[inline(always)]
    fn count(self) -> V {
        self.fold(
            #[inline(always)]
            |count, limb| count.wrapping_add(limb.count()),
        )
    }

    #[inline(always)]
    fn merged(self) -> V {
        self.fold(
            #[inline(always)]
            |merged, limb| merged | limb,
        )
    }
}

impl<const N: usize> Word for Wide<N> {
    const ZERO: Self = Self([0; N]);
    const ONE: Self = {
        let mut one = Self::ZERO;
        one.0[0] = 1;
        one
    };
    const LIMBS: usize = N;

    type Lanes<V: Vector> = Wide<N, V>;
    type PerLimb<T: Copy + Send> = [T; N];

    fn per_limb<T: Copy + Send>(element: T) -> [T; N] {
        [element; N]
    }
}
