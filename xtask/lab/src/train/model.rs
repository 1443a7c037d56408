//! The ordering network in floating point, with its gradient.

use c4_ai::lab::{CELLS, HIDDEN, MoveFeatures, PositionFeatures, ROWS, SCALE};
use fastrand::Rng;

pub(super) type Row = [f32; HIDDEN];

/// A sample in one orientation, as the network sees it.
#[derive(Debug)]
pub(super) struct Example {
    pub(super) position: PositionFeatures,
    pub(super) moves: Vec<MoveFeatures>,
    /// For each move, the logarithm of its cost over the cheapest's.
    pub(super) regrets: Vec<f32>,
    /// How much this example counts.
    pub(super) weight: f32,
}

impl Example {
    fn shared_rows(&self) -> Vec<usize> {
        let mut rows = Vec::with_capacity(128);
        rows.extend(self.position.question);
        for (plane, mut cells) in self.position.planes.into_iter().enumerate() {
            while cells != 0 {
                rows.push(plane * CELLS + cells.trailing_zeros() as usize);
                cells &= cells - 1;
            }
        }
        rows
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
        Self((0..ROWS).map(|_| std::array::from_fn(|_| (rng.f32() - 0.5) * 0.1)).collect())
    }

    /// The weights as the solver reads them.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let quantise = |weight: &f32| ((weight * SCALE).round() as i16).to_le_bytes();
        self.0.as_flattened().iter().flat_map(quantise).collect()
    }

    /// The regret of the move that the model ranks first.
    pub(super) fn regret(&self, example: &Example) -> f32 {
        let (_, ranks) = self.forward(example, &example.shared_rows());
        let first = ranks.iter().zip(&example.regrets).max_by(|a, b| a.0.total_cmp(b.0));
        first.map_or(0.0, |(_, &regret)| regret)
    }

    /// Adds to `gradient` that of the loss on one example.
    ///
    /// The ranks are read as odds of choosing each move. The loss mixes the cross-entropy against
    /// odds that favour the cheap moves, which is easy to descend, with the expected regret, which
    /// is what matters. `focus`, from 0 to 1, is the latter's share.
    pub(super) fn add_gradient(&self, example: &Example, focus: f32, gradient: &mut Self) {
        let shared_rows = example.shared_rows();
        let (hidden, ranks) = self.forward(example, &shared_rows);
        let odds = softmax(ranks.into_iter());
        let wanted = softmax(example.regrets.iter().map(|regret| -3.0 * regret));
        let expected: f32 =
            odds.iter().zip(&example.regrets).map(|(chance, regret)| chance * regret).sum();

        let mut shared_slope = [0.0; HIDDEN];
        for (i, (features, hidden)) in example.moves.iter().zip(&hidden).enumerate() {
            let by_regret = 2.0 * odds[i] * (example.regrets[i] - expected);
            let by_rank =
                example.weight * (focus * by_regret + (1.0 - focus) * (odds[i] - wanted[i]));
            add(&mut gradient.0[features.output], &hidden.map(|unit| unit * by_rank));
            let output = &self.0[features.output];
            let slope =
                std::array::from_fn(|j| if hidden[j] > 0.0 { output[j] * by_rank } else { 0.0 });
            features.rows.iter().for_each(|&row| add(&mut gradient.0[row], &slope));
            add(&mut shared_slope, &slope);
        }
        shared_rows.iter().for_each(|&row| add(&mut gradient.0[row], &shared_slope));
    }

    /// Each move's hidden units and rank.
    fn forward(&self, example: &Example, shared_rows: &[usize]) -> (Vec<Row>, Vec<f32>) {
        let shared = self.sum([0.0; HIDDEN], shared_rows);
        let of_move = |features: &MoveFeatures| {
            let hidden = self.sum(shared, &features.rows).map(|unit| unit.max(0.0));
            let rank: f32 = hidden
                .iter()
                .zip(&self.0[features.output])
                .map(|(unit, weight)| unit * weight)
                .sum();
            (hidden, rank)
        };
        example.moves.iter().map(of_move).unzip()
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
