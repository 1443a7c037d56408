//! The class `Solver`.

use std::sync::Mutex;

use c4_ai::{GameOver, Limits, SolverBuilder, TableError, Unsolved};
use c4_core::{Position, Rules};
use numpy::ndarray::{Array2, Ix3};
use numpy::{IntoPyArray, PyArray1, PyArray2};
use pyo3::exceptions::{PyMemoryError, PyTimeoutError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::error::{Natural, in_row, value_error};
use crate::position::Given;
use crate::{arrays, work};

/// What stands for a full column in an array of scores. It is below every score.
pub(crate) const FULL_COLUMN: i16 = -1000;

/// Most positions take fewer nodes than this, and less time than it takes to start a thread.
const QUICK_NODES: u64 = 5_000;

/// Exact scores for the side to move: 0 is a draw, positive a win, and the sooner the higher.
///
/// Keep one, since each answer speeds up the next. With threads=0 it uses every core. Each method
/// raises TimeoutError if a position takes longer than its argument seconds.
#[pyclass(module = "c4", frozen)]
pub(crate) struct Solver(Mutex<c4_ai::Solver>);

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (*, threads = Natural(0), table_mb = Natural(64), book = true))]
    #[pyo3(text_signature = "(*, threads=0, table_mb=64, book=True)")]
    fn new(threads: Natural, table_mb: Natural, book: bool) -> PyResult<Self> {
        let solver = builder(threads, table_mb).book(book).build().map_err(memory_error)?;
        Ok(Self(Mutex::new(solver)))
    }

    /// The score of a position.
    #[pyo3(signature = (position, *, seconds = None))]
    fn score(&self, py: Python<'_>, position: Given, seconds: Option<f64>) -> PyResult<i32> {
        self.ask(py, seconds, |solver, limits| solver.exact_score(position.0.position(), limits))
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
        self.ask(py, seconds, |solver, limits| solver.exact_column_scores(position, limits))
    }

    /// The score of each board, as an int16 array of shape (n,).
    ///
    /// boards has the shape (n, rows, cols): top row first, 0 empty, 1 and 2 the players. It may
    /// also be a list of positions, which bring their own rules.
    #[pyo3(signature = (boards, *, connect = Natural(4), seconds = None))]
    #[pyo3(text_signature = "($self, boards, *, connect=4, seconds=None)")]
    fn scores<'py>(
        &self,
        boards: &Bound<'py, PyAny>,
        connect: Natural,
        seconds: Option<f64>,
    ) -> PyResult<Bound<'py, PyArray1<i16>>> {
        let (py, Batch { positions, .. }) = (boards.py(), Batch::read(boards, connect.0)?);
        let labels =
            work::run(py, seconds, |limits| work::turn(&self.0).label(&positions, limits))?;
        Ok(PyArray1::from_iter(py, by_row(py, labels)?.into_iter().map(|score| score as i16)))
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
        let (py, Batch { positions, cols }) = (boards.py(), Batch::read(boards, connect.0)?);
        let label = |limits: &Limits| work::turn(&self.0).label_columns(&positions, limits);
        let rows = by_row(py, work::run(py, seconds, label)?)?;
        let score = |(row, column): (usize, usize)| {
            rows[row][column].map_or(FULL_COLUMN, |score| score as i16)
        };
        Ok(Array2::from_shape_fn((rows.len(), cols), score).into_pyarray(py))
    }
}

impl Solver {
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        seconds: Option<f64>,
        question: impl Fn(&mut c4_ai::Solver, &Limits) -> Result<T, Unsolved> + Sync,
    ) -> PyResult<T> {
        let ask = |limits: &Limits| question(&mut work::turn(&self.0), limits);
        let quick = work::limits(seconds)?.with_nodes(QUICK_NODES);
        match py.detach(|| ask(&quick)) {
            Err(Unsolved::LimitReached) => work::run(py, seconds, ask)?,
            answer => answer,
        }
        .map_err(unsolved)
    }
}

/// Unfinished positions under one set of rules.
struct Batch {
    positions: Vec<Position>,
    cols: usize,
}

impl Batch {
    fn read(boards: &Bound<'_, PyAny>, connect: usize) -> PyResult<Self> {
        if boards.is_instance_of::<PyString>() {
            return Err(value_error("a batch is an array or a list, not one text"));
        }
        let is_list = match boards.get_item(0) {
            Ok(first) => Given::fits(&first),
            Err(_) => !boards.hasattr("shape")?,
        };
        if is_list {
            let read = |item: PyResult<Bound<'_, PyAny>>| {
                let position = item?.extract::<Given>()?.0.position().clone();
                let rules = position.rules();
                if ![Rules::STANDARD.connect(), rules.connect()].contains(&connect) {
                    return Err(value_error(format_args!(
                        "it is {rules}, and connect={connect} is for arrays only"
                    )));
                }
                Ok(position)
            };
            Self::check(boards.py(), boards.try_iter()?.map(read), Rules::STANDARD.cols())
        } else {
            let array = arrays::numbers::<Ix3>(boards, "(n, rows, cols)")?;
            let array = array.as_array();
            let positions = array.outer_iter().map(|board| arrays::read(board, connect));
            Self::check(boards.py(), positions, array.dim().2)
        }
    }

    /// Refuses a bad row before any work is done. An empty batch is `usual_cols` wide.
    fn check(
        py: Python<'_>,
        rows: impl Iterator<Item = PyResult<Position>>,
        usual_cols: usize,
    ) -> PyResult<Self> {
        let mut first_rules = None;
        let mut check = |position: Position| {
            let (rules, first) = (position.rules(), *first_rules.get_or_insert(position.rules()));
            match position.to_move() {
                None => Err(value_error(GameOver)),
                Some(_) if rules == first => Ok(position),
                Some(_) => Err(value_error(format_args!("it is {rules}, but row 0 is {first}"))),
            }
        };
        let mut positions = Vec::new();
        for (row, position) in rows.enumerate() {
            positions.push(position.and_then(&mut check).map_err(|error| in_row(py, row, &error))?);
            py.check_signals()?;
        }
        Ok(Self { positions, cols: first_rules.map_or(usual_cols, Rules::cols) })
    }
}

fn by_row<T>(py: Python<'_>, labels: Vec<Result<T, Unsolved>>) -> PyResult<Vec<T>> {
    let labels = labels.into_iter().enumerate();
    labels.map(|(row, label)| label.map_err(|error| in_row(py, row, &unsolved(error)))).collect()
}

fn unsolved(error: Unsolved) -> PyErr {
    match error {
        Unsolved::LimitReached => PyTimeoutError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

pub(crate) fn builder(threads: Natural, table_mb: Natural) -> SolverBuilder {
    c4_ai::Solver::builder().threads(threads.0).table_mb(table_mb.0)
}

pub(crate) fn memory_error(error: TableError) -> PyErr {
    PyMemoryError::new_err(error.to_string())
}
