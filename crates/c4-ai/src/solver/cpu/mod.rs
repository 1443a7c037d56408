//! Running a piece of code with the best instructions that this processor has.
//!
//! A [`Kernel`] is compiled once for each level, so an ordinary build is as fast as a native one.
//! Kernels use integers only, and every level gives the same results.
#![allow(unsafe_code, reason = "processor features are checked at run time")]

#[cfg(target_arch = "x86_64")]
mod x86;

use crate::bitboard::Bits;

/// How many `u64`s a [`Vector`] holds.
pub(super) const LANES: usize = 8;

/// Eight boards side by side.
pub(super) trait Vector: Bits<Word = u64, Sum = Self> {
    fn from_array(lanes: [u64; LANES]) -> Self;
    fn to_array(self) -> [u64; LANES];

    /// Bit `i` is set if lane `i` is zero.
    fn zero_lanes(self) -> u32;
}

/// Code to be compiled for each level. It gains from the processor's features only as far as it is
/// inlined, so both methods and all that they call should be `#[inline(always)]`.
pub(super) trait Kernel {
    type Output;

    fn run_scalar(self) -> Self::Output;
    fn run_vector<V: Vector>(self) -> Self::Output;
}

/// Proof that the processor has a set of instructions: only detection makes one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cpu(Features);

#[derive(Clone, Copy, Debug)]
enum Features {
    Baseline,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Cpu {
    /// The best level that this processor supports.
    pub(super) fn detect() -> Self {
        Self::supported().last().unwrap_or(Self(Features::Baseline))
    }

    /// Every level that this processor supports, the best last.
    pub(super) fn supported() -> impl Iterator<Item = Self> {
        let levels = [
            (Features::Baseline, true),
            #[cfg(target_arch = "x86_64")]
            (Features::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Features::Avx512, x86::has_avx512()),
        ];
        levels.into_iter().filter_map(|(level, present)| present.then_some(Self(level)))
    }

    #[inline(always)]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            Features::Baseline => with_baseline(kernel),
            // SAFETY: `supported` alone makes this value, and only if `has_avx2` holds.
            #[cfg(target_arch = "x86_64")]
            Features::Avx2 => unsafe { x86::with_avx2(kernel) },
            // SAFETY: `supported` alone makes this value, and only if `has_avx512` holds.
            #[cfg(target_arch = "x86_64")]
            Features::Avx512 => unsafe { x86::with_avx512(kernel) },
        }
    }
}

/// Out of line like the others, which keeps the kernel's locals out of the search's stack frames.
#[inline(never)]
fn with_baseline<K: Kernel>(kernel: K) -> K::Output {
    kernel.run_scalar()
}

/// Starts loading `value` into the cache, where the processor has a way to ask for that.
#[inline(always)]
pub(super) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    x86::prefetch(value);
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
