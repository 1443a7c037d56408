//! A small network that ranks the moves of a 7×6 position by how cheaply they will answer the
//! search's question. `cargo xtask train` fits it to searches of our own.
//!
//! It has one hidden layer. The rows of a position's [features](super::features) are summed once.
//! Each move adds its own rows, drops the negative sums, and weighs the rest with its output row.
//! The weights are little-endian 16-bit integers, row after row.

use std::sync::LazyLock;

use super::features::{CELLS, PLANES, PositionFeatures, ROWS};
use crate::solver::node::Node;

/// The width of the hidden layer.
pub const HIDDEN: usize = 64;

/// A weight of 1 is stored as this.
pub const SCALE: f32 = 512.0;

const COLUMNS: usize = 7;
/// The subsets of a column's six cells.
const PATTERNS: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

impl Row {
    const ZERO: Self = Self([0; HIDDEN]);

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (sum, &weight) in self.0.iter_mut().zip(&other.0) {
            *sum = sum.wrapping_add(weight);
        }
    }
}

struct Network {
    rows: Box<[Row; ROWS]>,
    /// For each plane and column, the sum of the rows of each subset of the column's cells. A
    /// plane then takes seven additions, however many cells it has.
    sums: Box<[[Row; PATTERNS]; PLANES * COLUMNS]>,
}

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("../../../data/ordering-7x6.bin")));

impl Network {
    fn new(bytes: &[u8]) -> Self {
        let weights = bytes.as_chunks::<2>().0.as_chunks::<HIDDEN>().0;
        let rows: Box<[Row]> = weights.iter().map(|row| Row(row.map(i16::from_le_bytes))).collect();
        let column_sums = |index: usize| {
            let cells = &rows[index / COLUMNS * CELLS + index % COLUMNS * 8..];
            let mut sums = [Row::ZERO; PATTERNS];
            for pattern in 1..PATTERNS {
                sums[pattern] = sums[pattern & (pattern - 1)];
                sums[pattern].add(&cells[pattern.trailing_zeros() as usize]);
            }
            sums
        };
        let sums: Box<[_]> = (0..PLANES * COLUMNS).map(column_sums).collect();
        match (rows.try_into(), sums.try_into()) {
            (Ok(rows), Ok(sums)) => Self { rows, sums },
            _ => unreachable!("the embedded weights have a row for each feature"),
        }
    }
}

/// A position's sum, ready to rank its moves.
pub(in crate::solver) struct Context {
    network: &'static Network,
    features: PositionFeatures,
    sum: Row,
}

impl Context {
    #[inline(always)]
    pub(in crate::solver) fn new(node: &Node<u64>) -> Self {
        let network = &*NETWORK;
        let features = PositionFeatures::new(&node.board, node.empty_count, node.beta);
        let mut sum = network.rows[features.question[0]];
        sum.add(&network.rows[features.question[1]]);
        for (plane, sums) in features.planes.iter().zip(network.sums.as_chunks::<COLUMNS>().0) {
            for (pattern, sums) in plane.to_le_bytes().into_iter().zip(sums) {
                sum.add(&sums[usize::from(pattern) % PATTERNS]);
            }
        }
        Self { network, features, sum }
    }

    /// The rank of the move in `column`, after which the mover has `threats`.
    #[inline(always)]
    pub(in crate::solver) fn rank(&self, column: usize, threats: u64) -> i32 {
        let features = self.features.of_move(column, threats);
        let mut sum = self.sum;
        for row in features.rows {
            sum.add(&self.network.rows[row]);
        }
        let mut rank = 0_i32;
        for (&unit, &weight) in sum.0.iter().zip(&self.network.rows[features.output].0) {
            rank = rank.wrapping_add(i32::from(unit.max(0)) * i32::from(weight));
        }
        rank >> 6
    }
}
