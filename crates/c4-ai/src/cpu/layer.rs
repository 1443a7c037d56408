//! The weights of the network's dense layer, laid out for vectors, and the code for the vectors
//! that every processor of a platform has.
//!
//! Processors multiply two neighbouring 16-bit numbers and add the products in one step. So the
//! inputs are taken in pairs, and each pair has a row with two weights for every unit.

/// How many numbers go into the layer.
pub const LAYER_INPUTS: usize = 128;

/// How many come out.
pub const LAYER_UNITS: usize = 32;

/// Each unit's weights for one pair of inputs.
type PairWeights = [[i16; 2]; LAYER_UNITS];

#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct Layer([PairWeights; LAYER_INPUTS / 2]);

impl Layer {
    /// The layer in which `weights` has a row for each unit.
    pub(crate) fn new(weights: &[[i16; LAYER_INPUTS]]) -> Self {
        use std::array::from_fn;
        Self(from_fn(|pair| from_fn(|unit| weights[unit].as_chunks().0[pair])))
    }

    #[inline(always)]
    pub(super) fn by_pair(&self) -> &[PairWeights] {
        &self.0
    }

    #[inline(always)]
    pub(super) fn weigh_with_baseline(&self, inputs: &[i16; LAYER_INPUTS]) -> [i32; LAYER_UNITS] {
        cfg_select! {
            all(target_arch = "aarch64", target_feature = "neon", target_endian = "little") => {
                // SAFETY: the program was built for processors that have these instructions.
                unsafe { self.weigh_with_neon(inputs) }
            }
            all(target_arch = "wasm32", target_feature = "simd128") => self.weigh_with_wasm(inputs),
            _ => self.weigh_plainly(inputs),
        }
    }

    /// What all the other versions must agree with.
    #[inline(always)]
    #[allow(dead_code, reason = "where vectors are certain, only tests use it")]
    fn weigh_plainly(&self, inputs: &[i16; LAYER_INPUTS]) -> [i32; LAYER_UNITS] {
        let mut sums = [0_i32; LAYER_UNITS];
        for (pair, weights) in inputs.as_chunks::<2>().0.iter().zip(self.by_pair()) {
            for (sum, weights) in sums.iter_mut().zip(weights) {
                let product = |half: usize| i32::from(pair[half]) * i32::from(weights[half]);
                *sum = sum.wrapping_add(product(0).wrapping_add(product(1)));
            }
        }
        sums
    }

    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    #[inline]
    #[target_feature(enable = "neon")]
    fn weigh_with_neon(&self, inputs: &[i16; LAYER_INPUTS]) -> [i32; LAYER_UNITS] {
        use std::arch::aarch64 as arch;
        use std::mem::transmute;

        // The two products of a pair keep separate sums until the end.
        let mut sums = [[arch::vdupq_n_s32(0); 2]; 8];
        for (pair, weights) in pairs(inputs).zip(self.by_pair()) {
            let pair = arch::vreinterpretq_s16_s32(arch::vdupq_n_s32(pair));
            // SAFETY: any bytes are valid as these registers.
            let weights: [arch::int16x8_t; 8] = unsafe { transmute(*weights) };
            for ([low, high], weights) in sums.iter_mut().zip(weights) {
                *low = arch::vmlal_s16(*low, arch::vget_low_s16(pair), arch::vget_low_s16(weights));
                *high = arch::vmlal_high_s16(*high, pair, weights);
            }
        }
        // SAFETY: any bytes are valid as numbers.
        unsafe { transmute(sums.map(|[low, high]| arch::vpaddq_s32(low, high))) }
    }

    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline]
    fn weigh_with_wasm(&self, inputs: &[i16; LAYER_INPUTS]) -> [i32; LAYER_UNITS] {
        use std::arch::wasm32 as arch;
        use std::mem::transmute;

        let mut sums = [arch::i32x4_splat(0); 8];
        for (pair, weights) in pairs(inputs).zip(self.by_pair()) {
            let pair = arch::i32x4_splat(pair);
            // SAFETY: any bytes are valid as these registers.
            let weights: [arch::v128; 8] = unsafe { transmute(*weights) };
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = arch::i32x4_add(*sum, arch::i32x4_dot_i16x8(pair, weights));
            }
        }
        // SAFETY: any bytes are valid as numbers.
        unsafe { transmute(sums) }
    }
}

/// Each two inputs as one number, the first in the low half.
#[inline(always)]
#[allow(dead_code, reason = "some platforms have no vectors")]
pub(super) fn pairs(inputs: &[i16; LAYER_INPUTS]) -> impl Iterator<Item = i32> {
    let (pairs, _) = inputs.as_chunks();
    pairs.iter().map(|&[low, high]| i32::from(high) << 16 | i32::from(low.cast_unsigned()))
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;
    use crate::cpu::{Cpu, Instructions, Kernel};

    struct Weigh<'a>(&'a Layer, &'a [i16; LAYER_INPUTS]);

    impl Kernel for Weigh<'_> {
        type Output = [i32; LAYER_UNITS];
        const USES_VECTORS: bool = true;

        fn run<V: Instructions>(self) -> Self::Output {
            V::weigh(self.0, self.1)
        }
    }

    #[test]
    fn every_level_gives_the_plain_sums_even_where_they_wrap() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut row = || from_fn(|_| random.i16(..));
        let (weights, inputs): ([_; LAYER_UNITS], _) = (from_fn(|_| row()), row());
        let dot = |weights: [i16; LAYER_INPUTS]| {
            weights.iter().zip(inputs).map(|(&a, b)| i64::from(a) * i64::from(b)).sum::<i64>()
        };
        let (layer, expected) = (Layer::new(&weights), weights.map(|row| dot(row) as i32));
        assert_eq!(layer.weigh_plainly(&inputs), expected);
        for cpu in Cpu::supported() {
            assert_eq!(cpu.run(Weigh(&layer, &inputs)), expected, "{cpu:?}");
        }
    }
}
