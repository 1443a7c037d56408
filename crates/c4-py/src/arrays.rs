//! Positions as NumPy arrays, top row first. A board has 0 for an empty cell, and 1 and 2 for the
//! players. Planes have 1 for each disc of the side to move, and then for each of the other's.

use c4_core::{Cell, Color, Position, Rules, SetupError};
use numpy::ndarray::{
    Array, Array2, Array3, ArrayView2, ArrayViewD, Axis, Dimension, Ix2, Ix3, StrideShape,
};
use numpy::{AllowTypeChange, Element, IntoPyArray, PyArray, PyArrayLikeDyn};
use pyo3::prelude::*;

use crate::error::value_error;

/// Anything that NumPy makes an array from. It is read as floats, since a cast to integers would turn
/// 0.5 or 256 into an empty cell.
pub(crate) type Numbers<'py> = PyArrayLikeDyn<'py, f64, AllowTypeChange>;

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

/// The position in a board or in its planes.
pub(crate) fn read_either(array: ArrayViewD<'_, f64>, connect: usize) -> PyResult<Position> {
    if let Ok(board) = array.view().into_dimensionality::<Ix2>() {
        return read(board, connect);
    }
    let planes =
        array.view().into_dimensionality::<Ix3>().ok().filter(|planes| planes.dim().0 == 2);
    let planes =
        planes.ok_or_else(|| wrong_shape("(rows, cols) or (2, rows, cols)", array.shape()))?;
    let [own, other] = [0, 1].map(|plane| planes.index_axis(Axis(0), plane));
    let is_cell = |(&own, &other)| [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)].contains(&(own, other));
    if !own.iter().zip(&other).all(is_cell) {
        return Err(value_error("the planes must hold only 0 and 1, and share no cell"));
    }
    let (first, second) = match other.sum() - own.sum() {
        0.0 => (own, other),
        1.0 => (other, own),
        _ => {
            return Err(value_error(
                "the first plane must be the side to move's, with as many discs as the second or one fewer",
            ));
        }
    };
    read((&second * 2.0 + first).view(), connect)
}

pub(crate) fn wrong_shape(wanted: &str, found: &[usize]) -> PyErr {
    let lengths: Vec<_> = found.iter().map(usize::to_string).collect();
    let comma = if found.len() == 1 { "," } else { "" };
    value_error(format_args!("the shape must be {wanted}, not ({}{comma})", lengths.join(", ")))
}

/// Where `cell` lies in a plane.
pub(crate) const fn offset(rules: Rules, cell: Cell) -> usize {
    (rules.rows() - cell.row().number()) * rules.cols() + cell.column().index()
}

/// `values` as an array of this `shape`, without a copy.
pub(crate) fn shaped<T: Element, D: Dimension>(
    py: Python<'_>,
    shape: impl Into<StrideShape<D>>,
    values: Vec<T>,
) -> Bound<'_, PyArray<T, D>> {
    Array::from_shape_vec(shape, values)
        .expect("there is a value for each element")
        .into_pyarray(py)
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
