//! The ordering network in floating point, with its gradient.

use c4_ai::lab::{HIDDEN, OUTPUT_ROW, ROWS, SCALE, VALUES, inputs};
use fastrand::Rng;

use super::sample::Sample;

pub(super) type Row = [f32; HIDDEN];

/// A sample as the network sees it: the numbers of rows of the weights.
#[derive(Debug)]
pub(super) struct Example {
    shared_rows: Vec<usize>,
    move_rows: Vec<Vec<usize>>,
    output_row: usize,
    /// For each move, the logarithm of its cost over the cheapest's.
    regrets: Vec<f32>,
    /// How much this example counts.
    pub(super) weight: f32,
}

impl Example {
    pub(super) fn new(sample: &Sample) -> Self {
        let (columns, costs): (Vec<_>, Vec<_>) = sample.costs.iter().copied().unzip();
        let inputs = inputs(sample.game.position(), sample.threshold, &columns);
        let rows = |first: usize, values: &[u64]| {
            (first..).zip(values).map(|(input, &value)| input * VALUES + value as usize).collect()
        };
        let cheapest = costs.iter().copied().min().unwrap_or(1) as f32;
        Self {
            shared_rows: rows(0, &inputs.position),
            move_rows: inputs
                .moves
                .iter()
                .map(|values| rows(inputs.position.len(), values))
                .collect(),
            output_row: OUTPUT_ROW + usize::from(sample.threshold > 0),
            regrets: costs.iter().map(|&cost| (cost as f32 / cheapest).ln()).collect(),
            // Large proofs are the rarer samples, yet each size matters as much to the search.
            weight: cheapest.powf(0.25) / 3.0,
        }
    }
}

/// Weights, or anything else with a number for each weight.
#[derive(Clone, Debug)]
pub(super) struct Model(pub(super) Vec<Row>);

impl Model {
    pub(super) fn zero() -> Self {
        Self(vec![[0.0; HIDDEN]; ROWS])
    }

    pub(super) fn random(rng: &mut Rng) -> Self {
        let spread = |row| if row < OUTPUT_ROW { 0.1 } else { 0.5 };
        Self(
            (0..ROWS).map(|row| std::array::from_fn(|_| (rng.f32() - 0.5) * spread(row))).collect(),
        )
    }

    /// The weights as the solver reads them.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let quantise = |weight: &f32| ((weight * SCALE).round() as i16).to_le_bytes();
        self.0.as_flattened().iter().flat_map(quantise).collect()
    }

    /// The regret of the move that the model ranks first.
    pub(super) fn regret(&self, example: &Example) -> f32 {
        let (_, ranks) = self.forward(example);
        let first = ranks.iter().zip(&example.regrets).max_by(|a, b| a.0.total_cmp(b.0));
        first.map_or(0.0, |(_, &regret)| regret)
    }

    /// Adds to `gradient` that of the loss on one example.
    ///
    /// The ranks are read as odds of choosing each move. The loss mixes the cross-entropy against
    /// odds that favour the cheap moves, which is easy to descend, with the expected regret, which
    /// is what matters. `focus`, from 0 to 1, is the latter's share.
    pub(super) fn add_gradient(&self, example: &Example, focus: f32, gradient: &mut Self) {
        let (hidden, ranks) = self.forward(example);
        let odds = softmax(ranks.into_iter());
        let wanted = softmax(example.regrets.iter().map(|regret| -3.0 * regret));
        let expected: f32 =
            odds.iter().zip(&example.regrets).map(|(chance, regret)| chance * regret).sum();

        let mut shared_slope = [0.0; HIDDEN];
        for (i, (rows, hidden)) in example.move_rows.iter().zip(&hidden).enumerate() {
            let by_regret = 2.0 * odds[i] * (example.regrets[i] - expected);
            let by_rank =
                example.weight * (focus * by_regret + (1.0 - focus) * (odds[i] - wanted[i]));
            add(&mut gradient.0[example.output_row], &hidden.map(|unit| unit * by_rank));
            let output = &self.0[example.output_row];
            let slope =
                std::array::from_fn(|j| if hidden[j] > 0.0 { output[j] * by_rank } else { 0.0 });
            rows.iter().for_each(|&row| add(&mut gradient.0[row], &slope));
            add(&mut shared_slope, &slope);
        }
        example.shared_rows.iter().for_each(|&row| add(&mut gradient.0[row], &shared_slope));
    }

    /// Each move's hidden units and rank.
    fn forward(&self, example: &Example) -> (Vec<Row>, Vec<f32>) {
        let shared = self.sum([0.0; HIDDEN], &example.shared_rows);
        let of_move = |rows: &Vec<usize>| {
            let hidden = self.sum(shared, rows).map(|unit| unit.max(0.0));
            let rank: f32 = hidden
                .iter()
                .zip(&self.0[example.output_row])
                .map(|(unit, weight)| unit * weight)
                .sum();
            (hidden, rank)
        };
        example.move_rows.iter().map(of_move).unzip()
    }

    fn sum(&self, mut sum: Row, rows: &[usize]) -> Row {
        rows.iter().for_each(|&row| add(&mut sum, &self.0[row]));
        sum
    }
}

fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
}

fn softmax(values: impl Iterator<Item = f32>) -> Vec<f32> {
    let values: Vec<_> = values.collect();
    let top = values.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps the odds clear of subnormal numbers, which are slow.
    let odds: Vec<_> = values.into_iter().map(|value| (value - top).max(-15.0).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odd| odd / total).collect()
}
