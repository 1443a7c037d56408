//! Running a piece of code with the best instructions that this processor has.
//!
//! The kernels are ordinary loops over integers. The compiler vectorises one copy for each level
//! below, so an ordinary build is as fast as a native one, and every level gives the same results.
#![allow(unsafe_code)]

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

    /// Calls `kernel`. It gains from the processor's features only as far as it is inlined, so it
    /// and all that it calls should be `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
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
fn with_baseline<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

/// Starts loading `value` into the cache, where the processor has a way to ask for that.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor writes.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    /// Defines a test for some features, and a function that is compiled with the same ones.
    macro_rules! level {
        ($has:ident, $with:ident: $($feature:tt),+) => {
            pub(super) fn $has() -> bool {
                $(is_x86_feature_detected!($feature))&&+
            }

            $(#[target_feature(enable = $feature)])+
            pub(super) fn $with<R>(kernel: impl FnOnce() -> R) -> R {
                kernel()
            }
        };
    }

    level!(has_avx2, with_avx2: "avx2", "bmi1", "bmi2", "popcnt");
    level!(has_avx512, with_avx512: "avx512f", "avx512bw", "avx512dq", "avx512vl",
        "avx512vpopcntdq", "bmi1", "bmi2", "popcnt");
}
