//! The numbers of a network, and their order.
//!
//! ```text
//! inputs ──> 256 sums ──> 128 products ──> 32 units ──> the lead, and the share of draws
//!          a row each    of two sums,     └─── one head for each side to move ───┘
//!                        held to 0..1
//! ```
//!
//! The trainer has the same numbers in the same order, as `f32`.

use c4_core::Rules;

use super::inputs::plane_count;
use crate::cpu::{LAYER_INPUTS, LAYER_UNITS, Layer};

/// How many sums the inputs feed.
pub const SUMS: usize = 2 * LAYER_INPUTS;

/// The lead, and the share of draws.
pub const OUTPUTS: usize = 2;

/// A weight of 1 is stored as two to this power.
pub const WEIGHT_BITS: u32 = 10;

/// The weights of one head: a row for each unit, the units' biases, a row for each output, and the
/// outputs' biases.
pub const HEAD_WEIGHTS: usize = (LAYER_INPUTS + 1) * LAYER_UNITS + (LAYER_UNITS + 1) * OUTPUTS;

/// How many inputs a network has: the planes in turn, each column by column from the bottom left.
pub const fn input_count(rules: Rules) -> usize {
    plane_count(rules) * rules.cells()
}

/// How many weights a network has: a row of sums for each input, the row that the sums start from,
/// and then red's head and yellow's.
pub const fn weight_count(rules: Rules) -> usize {
    (input_count(rules) + 1) * SUMS + 2 * HEAD_WEIGHTS
}

/// A number for each sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i16; SUMS]);

/// An evaluation for one set of rules.
#[derive(Debug)]
pub struct Network {
    pub(super) rules: Rules,
    pub(super) rows: Vec<Row>,
    pub(super) start: Row,
    /// For red to move, and for yellow: which rows are whose decides this game.
    pub(super) heads: Box<[Head; 2]>,
}

#[derive(Debug)]
pub(super) struct Head {
    pub(super) layer: Layer,
    pub(super) biases: [i32; LAYER_UNITS],
    pub(super) outputs: [[i32; LAYER_UNITS]; OUTPUTS],
    pub(super) output_biases: [i32; OUTPUTS],
}

impl Network {
    /// The network that has these weights.
    ///
    /// # Panics
    ///
    /// Unless there are [`weight_count`] weights.
    #[must_use]
    pub fn new(rules: Rules, weights: &[i16]) -> Self {
        assert_eq!(weights.len(), weight_count(rules), "the weights are for other rules");
        let (rows, heads) = weights.split_at((input_count(rules) + 1) * SUMS);
        let mut rows: Vec<Row> = rows.as_chunks().0.iter().copied().map(Row).collect();
        let start = rows.pop().expect("there is a row besides the inputs'");
        let (red, yellow) = heads.split_at(HEAD_WEIGHTS);
        Self { rules, rows, start, heads: Box::new([Head::new(red), Head::new(yellow)]) }
    }
}

impl Head {
    fn new(weights: &[i16]) -> Self {
        use std::array::from_fn;
        let (layer, rest) = weights.split_at(LAYER_INPUTS * LAYER_UNITS);
        let mut rest = rest.iter().copied().map(i32::from);
        let mut next = |_| rest.next().expect("a head has all its weights");
        Self {
            layer: Layer::new(layer.as_chunks().0),
            biases: from_fn(&mut next),
            outputs: from_fn(|_| from_fn(&mut next)),
            output_biases: from_fn(&mut next),
        }
    }
}
