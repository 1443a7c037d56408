//! Fitting the network to samples, by Adam with weight decay.

use fastrand::Rng;

use super::model::{Example, Model};
use super::sample::Sample;

const EPOCHS: usize = 8;
const BATCH: usize = 512;
const LEARNING_RATE: f32 = 0.01;
const WEIGHT_DECAY: f32 = 0.15;

/// One sample in this many is kept aside, to report on.
const HELD_OUT: usize = 41;

pub(super) fn fit(samples: &[Sample], seed: u64) -> Model {
    // Neighbours in the file come from the same walk, so they are held out in blocks.
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (index, block) in samples.chunks(500).enumerate() {
        let set = if index % HELD_OUT == 0 { &mut held_out } else { &mut training };
        set.extend(block.iter().map(Example::new));
    }

    let mut rng = Rng::with_seed(seed);
    let mut model = Model::random(&mut rng);
    let mut adam = Adam { mean: Model::zero(), square: Model::zero() };
    let mut gradient = Model::zero();
    let batches = training.len().div_ceil(BATCH);
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut training);
        for (index, batch) in training.chunks(BATCH).enumerate() {
            let progress = (epoch * batches + index) as f32 / (EPOCHS * batches) as f32;
            batch
                .iter()
                .for_each(|example| model.add_gradient(example, 0.6 * progress, &mut gradient));
            let rate = LEARNING_RATE * (progress * 50.0).min(1.0 - progress);
            adam.step(&mut model, &mut gradient, rate);
        }
        let seen = mean_regret(&model, &training[..held_out.len().min(training.len())]);
        let unseen = mean_regret(&model, &held_out);
        eprintln!("epoch {}: mean regret {seen:.4} in training, {unseen:.4} held out", epoch + 1);
    }
    model
}

fn mean_regret(model: &Model, examples: &[Example]) -> f32 {
    let total: f32 = examples.iter().map(|example| example.weight * model.regret(example)).sum();
    total / examples.iter().map(|example| example.weight).sum::<f32>()
}

/// Running means of the gradient and of its square.
struct Adam {
    mean: Model,
    square: Model,
}

impl Adam {
    /// Moves `model` against `gradient`, and zeroes that.
    fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32) {
        let weights = model.0.as_flattened_mut().iter_mut();
        let slopes = gradient.0.as_flattened_mut().iter_mut();
        let means = self.mean.0.as_flattened_mut().iter_mut();
        let squares = self.square.0.as_flattened_mut().iter_mut();
        for (((weight, slope), mean), square) in weights.zip(slopes).zip(means).zip(squares) {
            // The offset keeps the means of unused rows clear of subnormal numbers.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.002 * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 0.1) + WEIGHT_DECAY * *weight);
        }
    }
}
