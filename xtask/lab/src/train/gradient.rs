//! The network in `f32`, forwards and backwards. `c4-ai`'s `network/weights.rs` draws it.
//!
//! A whole game is learned at once. The sums of a position follow from those of the one before by
//! a few rows, and so an input's gradient is a sum over the positions for which it stays set.

use c4_ai::lab::{
    Example, HEAD_WEIGHTS, LAYER_INPUTS, LAYER_UNITS, OUTPUTS, Prospect, SUMS, logistic,
};

type Row = [f32; SUMS];

/// Where each part of a head begins.
const BIASES: usize = LAYER_INPUTS * LAYER_UNITS;
const OUTPUT_ROWS: usize = BIASES + LAYER_UNITS;
const OUTPUT_BIASES: usize = OUTPUT_ROWS + OUTPUTS * LAYER_UNITS;

/// How much the share of draws counts beside the points.
const DRAW_WEIGHT: f32 = 0.3;

/// The sum of the gradients of some examples' losses, which are cross-entropies.
#[derive(Debug)]
pub(super) struct Gradient {
    /// One for each weight.
    pub(super) slopes: Vec<f32>,
    pub(super) examples: usize,
    /// Of the points.
    pub(super) squared_error: f64,
    /// For each example of a game, the slopes of its sums.
    of_sums: Vec<Row>,
}

impl Gradient {
    pub(super) fn new(weights: usize) -> Self {
        Self { slopes: vec![0.0; weights], examples: 0, squared_error: 0.0, of_sums: Vec::new() }
    }

    pub(super) fn clear(&mut self) {
        self.slopes.fill(0.0);
        (self.examples, self.squared_error) = (0, 0.0);
    }

    /// Adds the examples of one game, in which each input is taken for the one that `image` gives.
    #[inline(always)]
    pub(super) fn add_game(&mut self, weights: &[f32], game: &[Example], image: &[usize]) {
        let (rows, heads) = weights.split_at(weights.len() - 2 * HEAD_WEIGHTS);
        let (row_slopes, head_slopes) = self.slopes.split_at_mut(rows.len());
        let (rows, row_slopes): (&[Row], &mut [Row]) =
            (rows.as_chunks().0, row_slopes.as_chunks_mut().0);
        let sign = |is_set| if is_set { 1.0 } else { -1.0 };
        let start = rows.len() - 1;

        let mut sums = rows[start];
        self.of_sums.resize(game.len(), [0.0; SUMS]);
        for (example, of_sums) in game.iter().zip(&mut self.of_sums) {
            for &(input, is_set) in &example.changes {
                add_scaled(&mut sums, &rows[image[input]], sign(is_set));
            }
            let head = example.ply % 2 * HEAD_WEIGHTS;
            let (head, slopes) = (&heads[head..], &mut head_slopes[head..]);
            let error = learn_head(head, slopes, &sums, example.target, of_sums);
            self.squared_error += f64::from(error * error);
        }
        self.examples += game.len();

        let mut from_here_on = [0.0; SUMS];
        for (example, of_sums) in game.iter().zip(&self.of_sums).rev() {
            add_scaled(&mut from_here_on, of_sums, 1.0);
            for &(input, is_set) in &example.changes {
                add_scaled(&mut row_slopes[image[input]], &from_here_on, sign(is_set));
            }
        }
        add_scaled(&mut row_slopes[start], &from_here_on, 1.0);
    }
}

/// Adds one example to a head's `slopes`, and sets those of its sums. Returns the error in points.
#[inline(always)]
fn learn_head(
    head: &[f32],
    slopes: &mut [f32],
    sums: &Row,
    target: Prospect,
    of_sums: &mut Row,
) -> f32 {
    let mut held = *sums;
    for sum in &mut held {
        *sum = sum.clamp(0.0, 1.0);
    }
    let (left, right) = held.split_at(LAYER_INPUTS);
    let mut products = [0.0; LAYER_INPUTS];
    for index in 0..LAYER_INPUTS {
        products[index] = left[index] * right[index];
    }
    let layer = head[..BIASES].as_chunks().0;
    let mut units = [0.0; LAYER_UNITS];
    for unit in 0..LAYER_UNITS {
        units[unit] = (head[BIASES + unit] + dot(&layer[unit], &products)).max(0.0);
    }
    let output_rows = head[OUTPUT_ROWS..OUTPUT_BIASES].as_chunks().0;
    let points = logistic(head[OUTPUT_BIASES] + dot(&output_rows[0], &units));
    let share = logistic(head[OUTPUT_BIASES + 1] + dot(&output_rows[1], &units));

    let most_draws = 2.0 * target.points.min(1.0 - target.points);
    let errors = [points - target.points, DRAW_WEIGHT * (share * most_draws - target.draw)];
    let mut of_units = [0.0; LAYER_UNITS];
    for (output, error) in errors.into_iter().enumerate() {
        slopes[OUTPUT_BIASES + output] += error;
        add_scaled(&mut slopes[OUTPUT_ROWS..].as_chunks_mut().0[output], &units, error);
        add_scaled(&mut of_units, &output_rows[output], error);
    }
    let mut of_products = [0.0; LAYER_INPUTS];
    let mut active = 0_u32;
    for (unit, value) in units.iter().enumerate() {
        active |= u32::from(*value > 0.0) << unit;
    }
    while active != 0 {
        let unit = active.trailing_zeros() as usize;
        active &= active - 1;
        slopes[BIASES + unit] += of_units[unit];
        add_scaled(&mut slopes.as_chunks_mut().0[unit], &products, of_units[unit]);
        add_scaled(&mut of_products, &layer[unit], of_units[unit]);
    }
    for index in 0..LAYER_INPUTS {
        let other = index + LAYER_INPUTS;
        let slope = of_products[index];
        of_sums[index] = if held[index] == sums[index] { slope * held[other] } else { 0.0 };
        of_sums[other] = if held[other] == sums[other] { slope * held[index] } else { 0.0 };
    }
    errors[0]
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for index in 0..N {
        sums[index] += terms[index] * scale;
    }
}

/// In sixteen separate sums, which the compiler may keep in a vector.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        for lane in 0..16 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            sums[lane] += sums[lane + half];
        }
    }
    sums[0]
}

#[cfg(test)]
mod tests {
    use c4_core::Rules;

    use super::*;
    use crate::train::learner::Learner;

    fn example(ply: usize, changes: &[(usize, bool)], points: f32) -> Example {
        Example { ply, changes: changes.to_vec(), target: Prospect { points, draw: 0.0 } }
    }

    fn gradient(weights: &[f32], game: &[Example]) -> Gradient {
        let mut gradient = Gradient::new(weights.len());
        gradient.add_game(weights, game, &[0, 1, 2]);
        gradient
    }

    /// With a target of 0 the error is the network's opinion, and so gives the loss.
    #[test]
    fn the_slopes_are_those_of_the_loss() {
        let rules = Rules::new(3, 3, 3).unwrap();
        let mut weights = Learner::new(rules, &mut fastrand::Rng::with_seed(1)).weights;
        let first = example(0, &[(0, true), (1, true)], 0.0);
        let apart = [first.clone(), example(1, &[(1, true), (2, true)], 0.0)];
        let loss = |weights: &[f32]| -> f64 {
            let error =
                |example| gradient(weights, std::slice::from_ref(example)).squared_error.sqrt();
            apart.iter().map(|example| -(1.0 - error(example)).ln()).sum()
        };
        let slopes = gradient(&weights, &[first, example(1, &[(0, false), (2, true)], 0.0)]).slopes;
        let heads = weights.len() - 2 * HEAD_WEIGHTS;
        let (before, step) = (loss(&weights), 0.002);
        let rows = (0..3 * SUMS).chain(heads - SUMS..weights.len());
        for index in rows.step_by(61) {
            weights[index] += step;
            let measured = (loss(&weights) - before) / f64::from(step);
            weights[index] -= step;
            assert!((measured - f64::from(slopes[index])).abs() < 0.001, "weight {index}");
        }
    }
}
