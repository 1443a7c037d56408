//! The win scan. It walks outward from one disc, so its cost does not grow with the board.
//!
//! Where a run of discs ends is close to random, and a processor that guesses it wrong loses more
//! time than the steps take. So the walk always goes as far as a line can reach, and only counts.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::board::Board;
use crate::{Cell, Color, Column};

/// The unbroken discs of one colour on both sides of a cell.
struct Run {
    /// One step forward: so far right, and so far up.
    direction: (isize, isize),
    behind: u32,
    ahead: u32,
}

impl Run {
    /// How many discs it has, with one in the cell itself.
    #[inline]
    const fn len(&self) -> usize {
        (self.behind + 1 + self.ahead) as usize
    }
}

/// Whether a disc of `color` in `cell` is, or would be, part of a winning line.
pub(crate) fn wins(board: &Board, cell: Cell, color: Color) -> bool {
    match board.rules().connect() {
        // With a constant length the walk is unrolled.
        4 => makes_line(board, cell, color, 4),
        connect => makes_line(board, cell, color, connect),
    }
}

#[inline(always)]
fn makes_line(board: &Board, cell: Cell, color: Color, connect: usize) -> bool {
    runs(board, cell, color, connect).iter().any(|run| run.len() >= connect)
}

/// Every cell of every line that a disc of `color` in `cell` has just completed, sorted.
pub(crate) fn winning_cells(board: &Board, cell: Cell, color: Color) -> Vec<Cell> {
    let cells_of = |Run { direction: (right, up), behind, ahead }| {
        let steps = -(behind as isize)..=ahead as isize;
        steps.filter_map(move |step| cell.offset(step * right, step * up))
    };
    let connect = board.rules().connect();
    let lines = runs(board, cell, color, connect).into_iter().filter(|run| run.len() >= connect);
    let mut cells: Vec<Cell> = lines.flat_map(cells_of).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// The four runs of `color` through `cell`: upright, falling, level and rising.
#[inline(always)]
fn runs(board: &Board, cell: Cell, color: Color, connect: usize) -> [Run; 4] {
    let (stack, row) = (board.discs(cell.column(), color), cell.row().index());
    let (below, above) = ((stack << (31 - row) << 1).leading_ones(), stack >> row >> 1);
    let left = walk(board, cell, color, -1, connect);
    let right = walk(board, cell, color, 1, connect);
    [
        Run { direction: (0, 1), behind: below, ahead: above.trailing_ones() },
        Run { direction: (1, -1), behind: left.up, ahead: right.down },
        Run { direction: (1, 0), behind: left.level, ahead: right.level },
        Run { direction: (1, 1), behind: left.down, ahead: right.up },
    ]
}

/// A number for each of the three ways that lead from a cell to one side.
struct Ways {
    down: u32,
    level: u32,
    up: u32,
}

/// How many discs of `color` follow `cell` without a break, to the left (−1) or the right (1).
#[inline(always)]
fn walk(board: &Board, cell: Cell, color: Color, side: isize, connect: usize) -> Ways {
    let row = cell.row().index();
    // Each way keeps the bit of the cell's row for as long as it is unbroken.
    let mut unbroken = Ways { down: 1 << row, level: 1 << row, up: 1 << row };
    let mut sums = Ways { down: 0, level: 0, up: 0 };
    for step in 1..connect as isize {
        let column = Column::from_index(cell.column().index().wrapping_add_signed(side * step));
        let discs = board.discs(column.unwrap_or(cell.column()), color);
        let discs = select_unpredictable(column.is_some(), discs, 0);
        unbroken.down &= discs << step;
        unbroken.level &= discs;
        unbroken.up &= discs >> step;
        sums.down += unbroken.down;
        sums.level += unbroken.level;
        sums.up += unbroken.up;
    }
    Ways { down: sums.down >> row, level: sums.level >> row, up: sums.up >> row }
}
