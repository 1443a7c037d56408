//! Running a network, in integers, so that every processor gives the same numbers.

use super::inputs::{PLANES, for_each_change, planes};
use super::weights::{Head, Network, OUTPUTS, Row, SUMS, WEIGHT_BITS};
use crate::bitboard::{Board, Geometry, Word};
use crate::chances::{MAX_LEAD, UNIT_BITS};
use crate::cpu::{Cpu, Instructions, Kernel, LAYER_INPUTS};

/// What a network makes of a position in which the side to move has several safe moves, and no win
/// at once. It has never seen any other. Both numbers are log-odds, in [`UNIT`](crate::chances::UNIT)s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outputs {
    /// Of the points that the side to move will get, a draw being half.
    pub(crate) lead: i32,
    /// Of the share that draws will have in the points of the side that stands worse.
    pub(crate) drawishness: i32,
}

/// The inputs of a position and their sums. A move changes only a few inputs, so the sums of the
/// next position are found from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sums<W> {
    planes: [W; PLANES],
    row: Row,
}

/// A network, ready for the bitboards of one geometry.
#[derive(Debug)]
pub(crate) struct Evaluator<'a, G> {
    geometry: G,
    network: &'a Network,
    cpu: Cpu,
    /// For each bit of a board, the number of its cell within a plane.
    cells: Vec<u16>,
}

impl<'a, G: Geometry> Evaluator<'a, G> {
    pub(crate) fn new(geometry: G, network: &'a Network, cpu: Cpu) -> Self {
        assert_eq!(geometry.rules(), network.rules, "the network is for other rules");
        let (stride, rows) = (geometry.stride() as u16, geometry.rows() as u16);
        let cells = (0..G::Word::BITS as u16).map(|bit| bit / stride * rows + bit % stride);
        Self { geometry, network, cpu, cells: cells.collect() }
    }

    #[inline(always)]
    pub(crate) const fn geometry(&self) -> &G {
        &self.geometry
    }

    /// The sums of no inputs at all, from which those of any position can be found.
    pub(crate) fn blank(&self) -> Sums<G::Word> {
        Sums { planes: [G::Word::ZERO; PLANES], row: self.network.start }
    }

    /// Evaluates `board`, which holds `ply` discs, and leaves its sums in `sums`. The more it has
    /// in common with the position of `near`, the quicker this is.
    #[inline(never)]
    pub(crate) fn evaluate(
        &self,
        board: &Board<G::Word>,
        ply: usize,
        near: &Sums<G::Word>,
        sums: &mut Sums<G::Word>,
    ) -> Outputs {
        sums.planes = planes(&self.geometry, board, ply);
        let Self { network, cells, .. } = self;
        self.cpu.run(Evaluate { network, cells, head: &network.heads[ply % 2], near, sums })
    }

    /// Calls `change` for each input that differs between two positions, with its number and
    /// whether `new` has it.
    pub(super) fn for_each_change(
        &self,
        old: &Sums<G::Word>,
        new: &Sums<G::Word>,
        mut change: impl FnMut(usize, bool),
    ) {
        for_each_change(&old.planes, &new.planes, |plane, bit, is_set| {
            change(plane * self.geometry.cells() + usize::from(self.cells[bit]), is_set);
        });
    }
}

struct Evaluate<'a, W> {
    network: &'a Network,
    cells: &'a [u16],
    head: &'a Head,
    near: &'a Sums<W>,
    /// Its planes are already the new ones.
    sums: &'a mut Sums<W>,
}

impl<W: Word> Kernel for Evaluate<'_, W> {
    type Output = Outputs;
    const USES_VECTORS: bool = true;

    #[inline(always)]
    fn run<V: Instructions>(self) -> Outputs {
        let Self { network, cells, head, near, sums } = self;
        let (mut row, plane_size) = (near.row, network.rules.cells());
        for_each_change(
            &near.planes,
            &sums.planes,
            #[inline(always)]
            |plane, bit, is_set| {
                let weights = &network.rows[plane * plane_size + usize::from(cells[bit])];
                // A product is quicker than a branch that cannot be foreseen.
                let sign = 2 * i16::from(is_set) - 1;
                for index in 0..SUMS {
                    row.0[index] = row.0[index].wrapping_add(weights.0[index].wrapping_mul(sign));
                }
            },
        );
        sums.row = row;
        let [lead, drawishness] = outputs::<V>(head, &row);
        Outputs { lead: lead.clamp(-MAX_LEAD, MAX_LEAD), drawishness }
    }
}

#[inline(always)]
fn outputs<V: Instructions>(head: &Head, Row(sums): &Row) -> [i32; OUTPUTS] {
    let held = |index: usize| sums[index].clamp(0, 1 << WEIGHT_BITS);
    let mut products = [0; LAYER_INPUTS];
    for (index, product) in products.iter_mut().enumerate() {
        // Scaled so that the result is the high half, which processors compute in one step.
        let (left, right) = (held(index) << 3, held(index + LAYER_INPUTS) << (13 - WEIGHT_BITS));
        *product = ((i32::from(left) * i32::from(right)) >> 16) as i16;
    }
    let mut units = V::weigh(&head.layer, &products);
    for (unit, bias) in units.iter_mut().zip(&head.biases) {
        *unit = ((*unit >> WEIGHT_BITS) + bias).max(0);
    }
    let mut outputs = head.output_biases;
    for (output, weights) in outputs.iter_mut().zip(&head.outputs) {
        let mut sum = *output << WEIGHT_BITS;
        for (unit, weight) in units.iter().zip(weights) {
            sum = sum.wrapping_add(unit.wrapping_mul(*weight));
        }
        *output = sum >> (2 * WEIGHT_BITS - UNIT_BITS);
    }
    outputs
}
