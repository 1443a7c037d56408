//! The vectors of AVX2 and AVX-512.
//!
//! Their operations are safe to call because the types are private to this file, and leave it only
//! as the type parameter of a kernel that `with_avx2` or `with_avx512` runs. Those in turn may be
//! called only where the instructions exist.

use std::arch::x86_64 as arch;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::layer::pairs;
use super::{Instructions, Kernel, LAYER_INPUTS, LAYER_UNITS, Layer};
use crate::bitboard::{Bits, Vector};

/// Defines a test for some features, and a kernel runner that is compiled with the same ones.
macro_rules! level {
    ($vector:ident, $has:ident, $with:ident: $($feature:tt),+) => {
        pub(super) fn $has() -> bool {
            $(is_x86_feature_detected!($feature))&&+
        }

        $(#[target_feature(enable = $feature)])+
        pub(super) fn $with<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<$vector>()
        }
    };
}

level!(Avx2, has_avx2, with_avx2: "avx2", "bmi1", "bmi2", "popcnt");
level!(Avx512, has_avx512, with_avx512: "avx512f", "avx512bw", "avx512dq", "avx512vl",
    "avx512vbmi2", "avx512vpopcntdq", "bmi1", "bmi2", "popcnt");

#[inline(always)]
pub(super) fn prefetch<T>(value: &T) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor writes.
    unsafe { arch::_mm_prefetch::<{ arch::_MM_HINT_T0 }>(std::ptr::from_ref(value).cast()) }
}

#[derive(Clone, Copy)]
struct Avx2(arch::__m256i);

#[derive(Clone, Copy)]
struct Avx512(arch::__m512i);

/// Evaluates intrinsics that touch no memory.
macro_rules! intrinsics {
    ($($code:tt)+) => {
        // SAFETY: the instructions exist (see the top of this file).
        unsafe { $($code)+ }
    };
}

macro_rules! operator {
    ($vector:ident, $trait:ident::$method:ident($rhs:ident: $type:ty), $intrinsic:ident, $operand:expr) => {
        impl $trait<$type> for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $rhs: $type) -> Self {
                Self(intrinsics!(arch::$intrinsic(self.0, $operand.0)))
            }
        }
    };
}

/// What the two vectors have in common, but for the names of their intrinsics.
macro_rules! vector {
    ($vector:ident: $splat:ident, $and:ident, $or:ident, $xor:ident, $shl:ident, $shr:ident, $add:ident, $sub:ident, $count:path) => {
        operator!($vector, BitAnd::bitand(other: Self), $and, other);
        operator!($vector, BitOr::bitor(other: Self), $or, other);
        operator!($vector, BitXor::bitxor(other: Self), $xor, other);
        operator!($vector, Shl::shl(by: u32), $shl, Self::from(u64::from(within_limb(by))));
        operator!($vector, Shr::shr(by: u32), $shr, Self::from(u64::from(within_limb(by))));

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
                Self(intrinsics!(arch::$splat(word as i64)))
            }
        }

        impl Bits for $vector {
            type Word = u64;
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
                Self(intrinsics!(arch::$add(self.0, other.0)))
            }

            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                Self(intrinsics!(arch::$sub(self.0, other.0)))
            }

            #[inline(always)]
            fn merged(self) -> Self {
                self
            }

            #[inline(always)]
            fn count(self) -> Self {
                Self(intrinsics!($count(self.0)))
            }
        }
    };
}

vector!(Avx2: _mm256_set1_epi64x, _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256,
    _mm256_sllv_epi64, _mm256_srlv_epi64, _mm256_add_epi64, _mm256_sub_epi64, count_by_nibbles);
vector!(Avx512: _mm512_set1_epi64, _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512,
    _mm512_sllv_epi64, _mm512_srlv_epi64, _mm512_add_epi64, _mm512_sub_epi64,
    arch::_mm512_popcnt_epi64);

/// AVX2 cannot count bits, but it can look each nibble up in a table and add the bytes of a lane.
#[inline]
#[target_feature(enable = "avx2")]
fn count_by_nibbles(lanes: arch::__m256i) -> arch::__m256i {
    let counts = arch::_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    let count_low = |bytes| {
        let nibbles = arch::_mm256_and_si256(bytes, arch::_mm256_set1_epi8(0xf));
        arch::_mm256_shuffle_epi8(arch::_mm256_broadcastsi128_si256(counts), nibbles)
    };
    let bytes =
        arch::_mm256_add_epi8(count_low(lanes), count_low(arch::_mm256_srli_epi64::<4>(lanes)));
    arch::_mm256_sad_epu8(bytes, arch::_mm256_setzero_si256())
}

impl Avx2 {
    /// All ones in the lanes that are zero, and zero in the others.
    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(intrinsics!(arch::_mm256_cmpeq_epi64(self.0, Self::none().0)))
    }
}

impl Vector for Avx2 {
    const LANES: usize = 4;

    #[inline(always)]
    fn load(lanes: &[u64]) -> Self {
        // SAFETY: the instruction exists, and reads just the slice.
        Self(unsafe { arch::_mm256_loadu_si256(lanes[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, lanes: &mut [u64]) {
        // SAFETY: the instruction exists, and writes just the slice.
        unsafe { arch::_mm256_storeu_si256(lanes[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        intrinsics!(arch::_mm256_movemask_pd(arch::_mm256_castsi256_pd(self.is_zero().0))) as u32
            ^ 0xf
    }

    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        let is_zero = self.is_zero();
        then & !is_zero | otherwise & is_zero
    }

    #[inline(always)]
    fn weigh_positives(units: &[i16; 32], weights: &[i16; 32]) -> i32 {
        // SAFETY: the instructions exist, and any 64 bytes are valid as these registers.
        let sums: [i32; 8] = unsafe {
            let units: [arch::__m256i; 2] = transmute(*units);
            let weights: [arch::__m256i; 2] = transmute(*weights);
            let low = arch::_mm256_madd_epi16(
                arch::_mm256_max_epi16(units[0], Self::none().0),
                weights[0],
            );
            let high = arch::_mm256_madd_epi16(
                arch::_mm256_max_epi16(units[1], Self::none().0),
                weights[1],
            );
            transmute(arch::_mm256_add_epi32(low, high))
        };
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}

impl Vector for Avx512 {
    const LANES: usize = 8;

    #[inline(always)]
    fn load(lanes: &[u64]) -> Self {
        // SAFETY: the instruction exists, and reads just the slice.
        Self(unsafe { arch::_mm512_loadu_si512(lanes[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, lanes: &mut [u64]) {
        // SAFETY: the instruction exists, and writes just the slice.
        unsafe { arch::_mm512_storeu_si512(lanes[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        intrinsics!(arch::_mm512_test_epi64_mask(self.0, self.0)).into()
    }

    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        Self(intrinsics!(arch::_mm512_mask_blend_epi64(
            self.nonzero_lanes() as u8,
            otherwise.0,
            then.0
        )))
    }

    #[inline(always)]
    fn weigh_positives(units: &[i16; 32], weights: &[i16; 32]) -> i32 {
        // SAFETY: the instructions exist, and any 64 bytes are valid as these registers.
        unsafe {
            let [units, weights]: [arch::__m512i; 2] = transmute([*units, *weights]);
            let positives = arch::_mm512_max_epi16(units, Self::none().0);
            arch::_mm512_reduce_add_epi32(arch::_mm512_madd_epi16(positives, weights))
        }
    }

    #[inline(always)]
    fn shl_from(self, lower: Self, by: u32) -> Self {
        Self(intrinsics!(arch::_mm512_shldv_epi64(self.0, lower.0, Self::from(u64::from(by)).0)))
    }

    #[inline(always)]
    fn shr_from(self, higher: Self, by: u32) -> Self {
        Self(intrinsics!(arch::_mm512_shrdv_epi64(self.0, higher.0, Self::from(u64::from(by)).0)))
    }
}

impl Instructions for Avx2 {
    #[inline(always)]
    fn weigh(layer: &Layer, inputs: &[i16; LAYER_INPUTS]) -> [i32; LAYER_UNITS] {
        // SAFETY: the instructions exist, and any bytes are valid as these registers and numbers.
        unsafe {
            let mut sums = [arch::_mm256_setzero_si256(); 4];
            for (pair, weights) in pairs(inputs).zip(layer.by_pair()) {
                let pair = arch::_mm256_set1_epi32(pair);
                let weights: [arch::__m256i; 4] = transmute(*weights);
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    *sum = arch::_mm256_add_epi32(*sum, arch::_mm256_madd_epi16(pair, weights));
                }
            }
            transmute(sums)
        }
    }
}

impl Instructions for Avx512 {
    #[inline(always)]
    fn weigh(layer: &Layer, inputs: &[i16; LAYER_INPUTS]) -> [i32; LAYER_UNITS] {
        // SAFETY: the instructions exist, and any bytes are valid as these registers and numbers.
        unsafe {
            let mut sums = [arch::_mm512_setzero_si512(); 2];
            for (pair, weights) in pairs(inputs).zip(layer.by_pair()) {
                let pair = arch::_mm512_set1_epi32(pair);
                let weights: [arch::__m512i; 2] = transmute(*weights);
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    *sum = arch::_mm512_add_epi32(*sum, arch::_mm512_madd_epi16(pair, weights));
                }
            }
            transmute(sums)
        }
    }
}

/// Every shift is shorter than a limb. Saying so spares the compiler a test for each.
#[inline(always)]
const fn within_limb(shift: u32) -> u32 {
    shift % 64
}
