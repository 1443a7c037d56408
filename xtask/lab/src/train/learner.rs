//! The state of a training run, which a checkpoint holds whole, and its steps by Adam.

use c4_ai::lab::{HEAD_WEIGHTS, SUMS, WEIGHT_BITS, weight_count};
use c4_core::Rules;
use fastrand::Rng;

/// How much of its past each of Adam's averages keeps.
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
/// Keeps a slope that is all but zero from being scaled up, and the averages from getting so small
/// that the processor is slow with them.
const TINY_SLOPE: f32 = 1e-8;
/// Pulls the weights towards zero, which keeps the integer sums far from overflowing.
const WEIGHT_DECAY: f32 = 0.01;

#[derive(Debug)]
pub(super) struct Learner {
    pub(super) games: u64,
    pub(super) weights: Vec<f32>,
    /// The running averages of each weight's slope, and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Learner {
    /// A network that knows nothing.
    pub(super) fn new(rules: Rules, random: &mut Rng) -> Self {
        let count = weight_count(rules);
        let mut weights: Vec<f32> = (0..count).map(|_| (random.f32() - 0.5) * 0.2).collect();
        // The sums start halfway up the range in which they count.
        let heads = count - 2 * HEAD_WEIGHTS;
        weights[heads - SUMS..heads].fill(0.5);
        Self { games: 0, weights, means: vec![0.0; count], squares: vec![0.0; count] }
    }

    /// Moves the weights against `slopes`, which are the sum over so many `examples`.
    #[inline(always)]
    pub(super) fn step(&mut self, slopes: &[f32], examples: usize, rate: f32) {
        let scale = 1.0 / examples as f32;
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in self.weights.iter_mut().zip(slopes).zip(averages) {
            let slope = slope * scale + TINY_SLOPE * TINY_SLOPE;
            *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * slope;
            *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * slope * slope;
            *weight -= rate * (*mean / (square.sqrt() + TINY_SLOPE) + WEIGHT_DECAY * *weight);
        }
    }

    /// The weights as the engine has them.
    #[inline(always)]
    pub(super) fn quantised(&self) -> Vec<i16> {
        let mut rounded = vec![0; self.weights.len()];
        for (rounded, weight) in rounded.iter_mut().zip(&self.weights) {
            // Beside this number an `f32` has no room for a fraction, so its low bits are the
            // nearest integer. Unlike a cast, this is done in vectors.
            const ROUNDER: f32 = (3 << 22) as f32;
            let scaled = (weight * (1 << WEIGHT_BITS) as f32).clamp(-32767.0, 32767.0);
            *rounded = (scaled + ROUNDER).to_bits() as i16;
        }
        rounded
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.weights.iter().chain(&self.means).chain(&self.squares);
        self.games.to_le_bytes().into_iter().chain(numbers.flat_map(|n| n.to_le_bytes())).collect()
    }

    /// `None` unless `bytes` are a checkpoint of a network for `rules`.
    pub(super) fn from_bytes(rules: Rules, bytes: &[u8]) -> Option<Self> {
        let (games, numbers) = bytes.split_first_chunk()?;
        let count = weight_count(rules);
        if numbers.len() != 3 * count * size_of::<f32>() {
            return None;
        }
        let mut numbers = numbers.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        let [weights, means, squares] = [(); 3].map(|()| numbers.by_ref().take(count).collect());
        Some(Self { games: u64::from_le_bytes(*games), weights, means, squares })
    }
}
