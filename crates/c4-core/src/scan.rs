//! The win scan. It walks outward from one disc, so its cost does not grow with the board.

use alloc::vec::Vec;
use core::iter::successors;

use crate::board::Board;
use crate::{Cell, Color};

/// Steps right and up: across, upright, rising and falling.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Whether a disc of `color` in `cell` is, or would be, part of a winning line.
pub(crate) fn wins(board: &Board, cell: Cell, color: Color) -> bool {
    winning_directions(board, cell, color).next().is_some()
}

/// Every cell of every winning line through a disc of `color` in `cell`, sorted.
pub(crate) fn winning_cells(board: &Board, cell: Cell, color: Color) -> Vec<Cell> {
    let mut cells: Vec<Cell> = winning_directions(board, cell, color)
        .flat_map(|direction| run(board, cell, color, direction))
        .collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn winning_directions(
    board: &Board,
    cell: Cell,
    color: Color,
) -> impl Iterator<Item = (isize, isize)> {
    let connect = board.rules().connect();
    DIRECTIONS.into_iter().filter(move |&step| run(board, cell, color, step).count() >= connect)
}

/// `cell` and the unbroken discs of `color` on both sides of it.
fn run(
    board: &Board,
    cell: Cell,
    color: Color,
    (right, up): (isize, isize),
) -> impl Iterator<Item = Cell> {
    let walk = move |right, up| {
        successors(cell.offset(right, up), move |next| next.offset(right, up))
            .take_while(move |&next| board.get(next) == Some(color))
    };
    walk(-right, -up).chain([cell]).chain(walk(right, up))
}
