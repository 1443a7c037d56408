//! The class `Solver`.

use c4_ai::{Limits, Score, Unsolved};
use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray1, PyArray2};
use pyo3::prelude::*;

use crate::arguments::{self, Natural};
use crate::batch::Batch;
use crate::engine::Engine;
use crate::error::{in_row, memory_error, unsolved};
use crate::position::Given;

/// What stands for a full column in an array of scores. It is below every score.
pub(crate) const FULL_COLUMN: i16 = -1000;

/// Most positions take fewer nodes than this, and less time than it takes to start a thread.
const QUICK_NODES: u64 = 5_000;

/// Exact scores for the side to move: 0 is a draw, positive a win, and the sooner the higher.
///
/// Keep one, since each answer speeds up the next. With threads=0 it uses every core. Each method
/// raises TimeoutError if a position takes longer than its argument seconds.
#[pyclass(module = "c4", frozen)]
pub(crate) struct Solver(Engine<c4_ai::Solver>);

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (*, threads = Natural(0), table_mb = Natural(64), book = true))]
    #[pyo3(text_signature = "(*, threads=0, table_mb=64, book=True)")]
    fn new(threads: Natural, table_mb: Natural, book: bool) -> PyResult<Self> {
        let solver =
            arguments::solver(threads, table_mb).book(book).build().map_err(memory_error)?;
        Ok(Self(Engine::new(solver)))
    }

    /// The score of a position.
    #[pyo3(signature = (position, *, seconds = None))]
    fn score(&self, py: Python<'_>, position: Given, seconds: Option<f64>) -> PyResult<i32> {
        self.ask(py, seconds, |solver, limits| solver.exact_score(position.0.position(), limits))
            .map(Score::get)
    }

    /// The score that playing each column gets, or None for a full one.
    #[pyo3(signature = (position, *, seconds = None))]
    fn column_scores(
        &self,
        py: Python<'_>,
        position: Given,
        seconds: Option<f64>,
    ) -> PyResult<Vec<Option<i32>>> {
        let position = position.0.position();
        let scores =
            self.ask(py, seconds, |solver, limits| solver.exact_column_scores(position, limits))?;
        Ok(scores.into_iter().map(|score| score.map(Score::get)).collect())
    }

    /// The score of each board, as an int16 array of shape (n,).
    ///
    /// boards has the shape (n, rows, cols): top row first, 0 empty, 1 and 2 the players. It may
    /// also be planes of shape (n, 2, rows, cols); or a list of positions or an Environment, which
    /// bring their own rules.
    #[pyo3(signature = (boards, *, connect = Natural(4), seconds = None))]
    #[pyo3(text_signature = "($self, boards, *, connect=4, seconds=None)")]
    fn scores<'py>(
        &self,
        boards: &Bound<'py, PyAny>,
        connect: Natural,
        seconds: Option<f64>,
    ) -> PyResult<Bound<'py, PyArray1<i16>>> {
        let (py, Batch { positions, .. }) = (boards.py(), Batch::read(boards, connect.0)?);
        let labels = self.0.run(py, seconds, |solver, limits| solver.label(&positions, limits))?;
        Ok(PyArray1::from_iter(py, by_row(py, labels)?.into_iter().map(|score| score.get() as i16)))
    }

    /// The column scores of each board, as an int16 array of shape (n, cols).
    ///
    /// A full column has FULL_COLUMN, which is below every score. The boards are as for scores.
    #[pyo3(signature = (boards, *, connect = Natural(4), seconds = None))]
    #[pyo3(text_signature = "($self, boards, *, connect=4, seconds=None)")]
    fn scores_by_column<'py>(
        &self,
        boards: &Bound<'py, PyAny>,
        connect: Natural,
        seconds: Option<f64>,
    ) -> PyResult<Bound<'py, PyArray2<i16>>> {
        let (py, Batch { positions, rules }) = (boards.py(), Batch::read(boards, connect.0)?);
        let labels =
            self.0.run(py, seconds, |solver, limits| solver.label_columns(&positions, limits))?;
        let rows = by_row(py, labels)?;
        let score = |(row, column): (usize, usize)| {
            rows[row][column].map_or(FULL_COLUMN, |score| score.get() as i16)
        };
        Ok(Array2::from_shape_fn((rows.len(), rules.cols()), score).into_pyarray(py))
    }
}

impl Solver {
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        seconds: Option<f64>,
        question: impl Fn(&mut c4_ai::Solver, &Limits) -> Result<T, Unsolved> + Send + Sync,
    ) -> PyResult<T> {
        let quick = arguments::limits(seconds)?.with_nodes(QUICK_NODES);
        match self.0.run_here(py, |solver| question(solver, &quick))? {
            Err(Unsolved::LimitReached) => self.0.run(py, seconds, question)?,
            answer => answer,
        }
        .map_err(unsolved)
    }
}

fn by_row<T>(py: Python<'_>, labels: Vec<Result<T, Unsolved>>) -> PyResult<Vec<T>> {
    let labels = labels.into_iter().enumerate();
    labels.map(|(row, label)| label.map_err(|error| in_row(py, row, &unsolved(error)))).collect()
}
