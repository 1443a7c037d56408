//! Running a piece of code with the best instructions that this processor has.
//!
//! A [`Kernel`] is compiled once for each level, so an ordinary build is as fast as a native one.
//! Every level gives the same results.
#![allow(unsafe_code, reason = "processor features are checked at run time")]

mod layer;
#[cfg(target_arch = "x86_64")]
mod x86;

use crate::bitboard::Vector;
pub(crate) use layer::Layer;
pub use layer::{LAYER_INPUTS, LAYER_UNITS};

/// One level of instructions: its vectors of boards, and the network's heaviest step, for which
/// compilers do not reliably find the instructions.
pub(crate) trait Instructions: Vector {
    /// For each unit of `layer`, the wrapping sum of `inputs` times its weights.
    fn weigh(layer: &Layer, inputs: &[i16; LAYER_INPUTS]) -> [i32; LAYER_UNITS];
}

impl Instructions for u64 {
    #[inline(always)]
    fn weigh(layer: &Layer, inputs: &[i16; LAYER_INPUTS]) -> [i32; LAYER_UNITS] {
        layer.weigh_with_baseline(inputs)
    }
}

/// Code to be compiled for each level. It gains from the processor's features only as far as it is
/// inlined, so `run` and all that it calls should be `#[inline(always)]`.
pub(crate) trait Kernel {
    type Output;

    /// Whether to compile it for vectors at all. On the widest words that code would be huge.
    const USES_VECTORS: bool;

    fn run<V: Instructions>(self) -> Self::Output;
}

/// Proof that the processor has a set of instructions: only detection makes one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cpu(Features);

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
    pub(crate) fn detect() -> Self {
        Self::supported().last().unwrap_or(Self(Features::Baseline))
    }

    /// Every level that this processor supports, the best last.
    pub(crate) fn supported() -> impl Iterator<Item = Self> {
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
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        if const { !K::USES_VECTORS } {
            return with_baseline(kernel);
        }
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
    kernel.run::<u64>()
}

/// Starts loading `value` into the cache, where the processor has a way to ask for that.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    x86::prefetch(value);
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Runs `work` compiled for the best instructions that this processor has, as far as it is inlined.
pub fn with_vectors<T>(work: impl FnOnce() -> T) -> T {
    struct Work<F>(F);

    impl<T, F: FnOnce() -> T> Kernel for Work<F> {
        type Output = T;
        const USES_VECTORS: bool = true;

        #[inline(always)]
        fn run<V: Instructions>(self) -> T {
            (self.0)()
        }
    }
    Cpu::detect().run(Work(work))
}
