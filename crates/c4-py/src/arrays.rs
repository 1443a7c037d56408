//! Boards as NumPy arrays: top row first, 0 for an empty cell, and 1 and 2 for the players.

use c4_core::{Cell, Color, Position, Rules, SetupError};
use numpy::ndarray::{Array2, Array3, ArrayView2, Dimension};
use numpy::{AllowTypeChange, PyArrayLikeDyn, PyReadonlyArray};
use pyo3::prelude::*;

use crate::error::value_error;

/// Anything that NumPy makes an array of the given `shape` from. It is read as floats, since a cast
/// to integers would turn 0.5 or 256 into an empty cell.
pub(crate) fn numbers<'py, D: Dimension>(
    object: &Bound<'py, PyAny>,
    shape: &str,
) -> PyResult<PyReadonlyArray<'py, f64, D>> {
    let array: PyArrayLikeDyn<f64, AllowTypeChange> = object.extract()?;
    let found = array.getattr("shape")?;
    let wrong = |_| value_error(format_args!("the shape must be {shape}, not {found}"));
    array.as_any().extract().map_err(wrong)
}

pub(crate) fn read(board: ArrayView2<'_, f64>, connect: usize) -> PyResult<Position> {
    let rules = Rules::new(board.ncols(), board.nrows(), connect).map_err(value_error)?;
    let is_wrong = |(_, number): &(_, &f64)| ![0.0, 1.0, 2.0].contains(number);
    if let Some(((row, column), number)) = board.indexed_iter().find(is_wrong) {
        return Err(value_error(format_args!("cell [{row}, {column}] is {number}, not 0, 1 or 2")));
    }
    let index = |cell: Cell| [rules.rows() - cell.row().number(), cell.column().index()];
    let discs = [None, Some(Color::Red), Some(Color::Yellow)];
    Position::from_fn(rules, |cell| discs[board[index(cell)] as usize]).map_err(|error| match error
    {
        SetupError::Floating(cell) => value_error(format_args!(
            "the disc in cell {:?} floats above an empty cell; the top row comes first",
            index(cell)
        )),
        error => value_error(format_args!("{error} (red is 1, and yellow 2)")),
    })
}

pub(crate) fn board(position: &Position) -> Array2<i8> {
    let mut board = Array2::zeros((position.rules().rows(), position.rules().cols()));
    let cells = board.as_slice_mut().expect("a new array is contiguous");
    position.write_cells(cells, [0, 1, 2]).expect("the array has the size of the board");
    board
}

pub(crate) fn planes(position: &Position) -> Array3<f32> {
    let mut planes = Array3::zeros((2, position.rules().rows(), position.rules().cols()));
    let cells = planes.as_slice_mut().expect("a new array is contiguous");
    position.write_planes(cells).expect("the array has the size of two boards");
    planes
}
