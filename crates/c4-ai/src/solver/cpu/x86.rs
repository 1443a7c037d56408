//! The vectors of AVX2 and AVX-512.
//!
//! Their operations are safe to call because the types are private to this file, and leave it only
//! as the type parameter of a kernel that `with_avx2` or `with_avx512` runs. Those in turn may be
//! called only where the instructions exist.

use std::arch::x86_64 as arch;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::{Kernel, LANES, Vector};
use crate::bitboard::Bits;

/// Defines a test for some features, and a kernel runner that is compiled with the same ones.
macro_rules! level {
    ($vector:ident, $has:ident, $with:ident: $($feature:tt),+) => {
        pub(super) fn $has() -> bool {
            $(is_x86_feature_detected!($feature))&&+
        }

        $(#[target_feature(enable = $feature)])+
        pub(super) fn $with<K: Kernel>(kernel: K) -> K::Output {
            kernel.run_vector::<$vector>()
        }
    };
}

level!(Avx2, has_avx2, with_avx2: "avx2", "bmi1", "bmi2", "popcnt");
level!(Avx512, has_avx512, with_avx512: "avx512f", "avx512bw", "avx512dq", "avx512vl", "bmi1",
    "bmi2", "popcnt");

#[inline(always)]
pub(super) fn prefetch<T>(value: &T) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor writes.
    unsafe { arch::_mm_prefetch::<{ arch::_MM_HINT_T0 }>(std::ptr::from_ref(value).cast()) }
}

#[derive(Clone, Copy)]
struct Avx2([arch::__m256i; 2]);

#[derive(Clone, Copy)]
struct Avx512([arch::__m512i; 1]);

/// Builds a vector by evaluating `$intrinsics` for each register `$i` of it.
macro_rules! registers {
    ($vector:ident, $i:ident => $intrinsics:expr) => {{
        // SAFETY: a register is plain bits, and the instructions exist (see the top of this file).
        unsafe {
            let mut result: $vector = std::mem::zeroed();
            for $i in 0..result.0.len() {
                result.0[$i] = $intrinsics;
            }
            result
        }
    }};
}

macro_rules! operator {
    ($vector:ident, $trait:ident::$method:ident($this:ident, $rhs:ident: $type:ty), $i:ident => $body:expr) => {
        impl $trait<$type> for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method($this, $rhs: $type) -> Self {
                registers!($vector, $i => $body)
            }
        }
    };
}

macro_rules! vector {
    ($vector:ident: $and:ident, $or:ident, $xor:ident, $shl:ident, $shr:ident, $add:ident, $sub:ident) => {
        operator!($vector, BitAnd::bitand(self, rhs: Self), i => arch::$and(self.0[i], rhs.0[i]));
        operator!($vector, BitOr::bitor(self, rhs: Self), i => arch::$or(self.0[i], rhs.0[i]));
        operator!($vector, BitXor::bitxor(self, rhs: Self), i => arch::$xor(self.0[i], rhs.0[i]));
        operator!($vector, Shl::shl(self, by: u32), i => arch::$shl(self.0[i], Self::from(u64::from(by)).0[i]));
        operator!($vector, Shr::shr(self, by: u32), i => arch::$shr(self.0[i], Self::from(u64::from(by)).0[i]));

        impl Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ u64::MAX.into()
            }
        }

        impl From<u64> for $vector {
            #[inline(always)]
            fn from(word: u64) -> Self {
                Self::from_array([word; LANES])
            }
        }

        impl Bits for $vector {
            type Word = u64;
            type Sum = Self;

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                registers!($vector, i => arch::$add(self.0[i], other.0[i]))
            }

            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                registers!($vector, i => arch::$sub(self.0[i], other.0[i]))
            }

            #[inline(always)]
            fn if_any(self, then: Self, otherwise: Self) -> Self {
                self.blend(then, otherwise)
            }

            #[inline(always)]
            fn add_if_any(self, sum: Self, points: i32) -> Self {
                self.blend(sum.wrapping_add((points as u64).into()), sum)
            }
        }

        impl Vector for $vector {
            #[inline(always)]
            fn from_array(lanes: [u64; LANES]) -> Self {
                // SAFETY: both are 64 bytes, in which any bits are valid.
                unsafe { transmute::<[u64; LANES], Self>(lanes) }
            }

            #[inline(always)]
            fn to_array(self) -> [u64; LANES] {
                // SAFETY: both are 64 bytes, in which any bits are valid.
                unsafe { transmute::<Self, [u64; LANES]>(self) }
            }

            #[inline(always)]
            fn zero_lanes(self) -> u32 {
                self.zero_mask()
            }
        }
    };
}

vector!(Avx2: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256, _mm256_sllv_epi64,
    _mm256_srlv_epi64, _mm256_add_epi64, _mm256_sub_epi64);
vector!(Avx512: _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512, _mm512_sllv_epi64,
    _mm512_srlv_epi64, _mm512_add_epi64, _mm512_sub_epi64);

impl Avx2 {
    /// All ones in the lanes that are zero, and zero in the others.
    #[inline(always)]
    fn is_zero(self) -> Self {
        registers!(Avx2, i => arch::_mm256_cmpeq_epi64(self.0[i], Self::none().0[i]))
    }

    #[inline(always)]
    fn blend(self, then: Self, otherwise: Self) -> Self {
        let is_zero = self.is_zero();
        then & !is_zero | otherwise & is_zero
    }

    #[inline(always)]
    fn zero_mask(self) -> u32 {
        let [low, high] = self.is_zero().0;
        // SAFETY: the instructions exist (see the top of this file).
        unsafe {
            let low = arch::_mm256_movemask_pd(arch::_mm256_castsi256_pd(low));
            (low | arch::_mm256_movemask_pd(arch::_mm256_castsi256_pd(high)) << 4) as u32
        }
    }
}

impl Avx512 {
    #[inline(always)]
    fn blend(self, then: Self, otherwise: Self) -> Self {
        let is_zero = self.zero_mask() as u8;
        registers!(Avx512, i => arch::_mm512_mask_blend_epi64(is_zero, then.0[i], otherwise.0[i]))
    }

    #[inline(always)]
    fn zero_mask(self) -> u32 {
        // SAFETY: the instructions exist (see the top of this file).
        unsafe { arch::_mm512_testn_epi64_mask(self.0[0], self.0[0]).into() }
    }
}
