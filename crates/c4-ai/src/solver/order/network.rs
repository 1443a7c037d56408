//! A small network that ranks moves by how cheaply they will answer the search's question.
//! `cargo xtask ordering` fits it to searches of our own.
//!
//! It has one hidden layer. The rows that a position's [inputs](super::inputs) pick are summed once.
//! Each move adds its own rows, drops the negative sums, and weighs the rest with an output row:
//! one for a side that must win, and one for a side that must hold out. The weights are
//! little-endian 16-bit integers, row after row.

use std::sync::OnceLock;

use super::inputs::{MOVE_INPUTS, POSITION_INPUTS, VALUES};
use crate::bitboard::Vector;
use crate::data::ORDERING;

/// The width of the hidden layer.
pub const HIDDEN: usize = 32;

/// A weight of 1 is stored as this.
pub const SCALE: f32 = 1024.0;

/// An output of 1, which is `SCALE` squared, is worth 64 of the points that other signs earn.
const POINT_BITS: u32 = 14;

/// The first of the two output rows, which follow those of all the inputs.
pub const OUTPUT_ROW: usize = (POSITION_INPUTS + MOVE_INPUTS) * VALUES;

/// How many rows the weights have.
pub const ROWS: usize = OUTPUT_ROW + 2;

/// A number for each hidden unit.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(in crate::solver) struct Row([i16; HIDDEN]);

pub(crate) struct Network(Box<[Row; ROWS]>);

impl Network {
    /// The weights that ship with the crate. The page has its file before it makes a solver.
    pub(crate) fn embedded() -> &'static Self {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| Self::new(ORDERING.bytes().unwrap_or_default()))
    }

    /// Weights that are missing from the end of `bytes` are zero.
    pub(crate) fn new(bytes: &[u8]) -> Self {
        let mut rows = vec![Row([0; HIDDEN]); ROWS];
        for (row, weights) in rows.iter_mut().zip(bytes.as_chunks().0.as_chunks().0) {
            *row = Row(weights.map(i16::from_le_bytes));
        }
        Self(rows.try_into().ok().expect("the lengths are equal"))
    }

    /// The sum that the moves of a position share.
    #[inline(always)]
    pub(super) fn sum(&self, inputs: [u64; POSITION_INPUTS]) -> Row {
        self.add(Row([0; HIDDEN]), 0, inputs)
    }

    /// The points for a move of the position that has `sum`.
    #[inline(always)]
    pub(super) fn rank<V: Vector>(
        &self,
        sum: Row,
        inputs: [u64; MOVE_INPUTS],
        must_win: bool,
    ) -> i32 {
        let hidden = self.add(sum, POSITION_INPUTS, inputs);
        let weights = &self.0[OUTPUT_ROW + usize::from(must_win)];
        V::weigh_positives(&hidden.0, &weights.0) >> POINT_BITS
    }

    /// `sum` plus the rows of `inputs`, of which the first is input number `first`.
    #[inline(always)]
    fn add<const N: usize>(&self, mut sum: Row, first: usize, inputs: [u64; N]) -> Row {
        for (index, input) in inputs.into_iter().enumerate() {
            let row = &self.0[(first + index) * VALUES + input as usize % VALUES];
            for (sum, &weight) in sum.0.iter_mut().zip(&row.0) {
                *sum = sum.wrapping_add(weight);
            }
        }
        sum
    }
}

impl std::fmt::Debug for Network {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}
