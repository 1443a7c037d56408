//! The function `successors`.

use c4_core::Position;
use numpy::{PyArray2, PyArray5};
use pyo3::prelude::*;

use crate::arguments::Natural;
use crate::arrays::{self, shaped};
use crate::batch::Batch;
use crate::error::memory_error;

type Successors<'py> =
    (Bound<'py, PyArray5<f32>>, Bound<'py, PyArray2<f32>>, Bound<'py, PyArray2<bool>>);

/// What each column of each board leads to: (planes, rewards, done), as a step of self-play would.
///
/// planes has the shape (n, cols, 2, rows, cols), with the side that moves next first. The others
/// have (n, cols). A win has the reward 1. A full column is done, with -1 and empty planes. The
/// boards are as for Solver.scores.
#[pyfunction]
#[pyo3(signature = (boards, *, connect = Natural(4)))]
#[pyo3(text_signature = "(boards, *, connect=4)")]
pub(crate) fn successors<'py>(
    boards: &Bound<'py, PyAny>,
    connect: Natural,
) -> PyResult<Successors<'py>> {
    let (py, Batch { positions, rules }) = (boards.py(), Batch::read(boards, connect.0)?);
    let (count, cols, size) = (positions.len(), rules.cols(), 2 * rules.cells());
    let mut planes = Vec::new();
    planes.try_reserve_exact(count * cols * size).map_err(memory_error)?;
    let (rewards, done) = py.detach(|| {
        positions.iter().for_each(|position| write_planes(position, &mut planes));
        positions.iter().flat_map(results).unzip()
    });
    let planes = shaped(py, (count, cols, 2, rules.rows(), cols), planes);
    Ok((planes, shaped(py, (count, cols), rewards), shaped(py, (count, cols), done)))
}

/// Appends the planes after each column. They differ in one disc, so the rest is written once.
fn write_planes(position: &Position, out: &mut Vec<f32>) {
    let (rules, cells) = (position.rules(), position.rules().cells());
    let before = arrays::planes(position);
    let (mover, next) = before.as_slice().expect("a new array is contiguous").split_at(cells);
    for column in rules.columns() {
        let start = out.len();
        if let Some(cell) = position.landing(column) {
            out.extend_from_slice(next);
            out.extend_from_slice(mover);
            out[start + cells + arrays::offset(rules, cell)] = 1.0;
        } else {
            out.resize(start + 2 * cells, 0.0);
        }
    }
}

/// Each column's reward, and whether it ends the game.
fn results(position: &Position) -> impl Iterator<Item = (f32, bool)> {
    position.rules().columns().map(|column| match position.after(column) {
        Ok(next) => (f32::from(next.status().winner().is_some()), next.status().is_over()),
        Err(_) => (-1.0, true),
    })
}
