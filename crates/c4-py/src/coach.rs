//! The class `Coach`.

use std::fmt::Display;

use c4_ai::coach::Review;
use c4_ai::{Limits, SolverBuilder};
use c4_core::notation::Numbering::FromZero;
use numpy::PyArray2;
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde::Serialize;

use crate::arguments::{self, Natural};
use crate::batch::Batch;
use crate::engine::Engine;
use crate::error::{in_row, memory_error, value_error};
use crate::position::Given;
use crate::{arrays, interrupt, parallel};

/// Hints, verdicts and reviews, as dictionaries with the fields of c4's JSON.
///
/// Columns count from 0, in the sentences too. Without the argument seconds, 7x6 is exact and
/// another board gets three seconds. What is not proved in time is an estimate, and has
/// "proven": False.
#[pyclass(module = "c4", frozen)]
pub(crate) struct Coach {
    engine: Engine<c4_ai::coach::Coach>,
    threads: usize,
    /// For each of the threads that share a batch.
    worker: SolverBuilder,
}

#[pymethods]
impl Coach {
    #[new]
    #[pyo3(signature = (*, threads = Natural(0), table_mb = Natural(64)))]
    #[pyo3(text_signature = "(*, threads=0, table_mb=64)")]
    fn new(threads: Natural, table_mb: Natural) -> PyResult<Self> {
        let solver = arguments::solver(threads, table_mb).build().map_err(memory_error)?;
        let threads = solver.threads();
        let worker = arguments::solver(Natural(1), Natural(table_mb.0.div_ceil(threads)));
        Ok(Self { engine: Engine::new(c4_ai::coach::Coach::with_solver(solver)), threads, worker })
    }

    /// The best column, and why.
    #[pyo3(signature = (position, *, seconds = None))]
    fn hint(&self, py: Python<'_>, position: Given, seconds: Option<f64>) -> PyResult<Py<PyAny>> {
        self.ask(py, seconds, |coach, limits| {
            coach.hint(position.0.position(), limits).map(|hint| hint.numbered(FromZero))
        })
    }

    /// A verdict on each legal column, and the best line.
    #[pyo3(signature = (position, *, seconds = None))]
    fn analyze(
        &self,
        py: Python<'_>,
        position: Given,
        seconds: Option<f64>,
    ) -> PyResult<Py<PyAny>> {
        self.ask(py, seconds, |coach, limits| {
            coach.analyze(position.0.position(), limits).map(|analysis| analysis.numbered(FromZero))
        })
    }

    /// A grade for each of the position's moves, and a reason for each fault.
    #[pyo3(signature = (position, *, seconds = None))]
    fn review(&self, py: Python<'_>, position: Given, seconds: Option<f64>) -> PyResult<Py<PyAny>> {
        self.ask(py, seconds, |coach, limits| {
            coach.review(&position.0, limits).map(|review| review.numbered(FromZero))
        })
    }

    /// The review of each of a list of games, shared among the threads.
    ///
    /// Faults get their why, motif and refutation only with reasons, which takes twice as long.
    /// seconds is for each game.
    #[pyo3(signature = (games, *, reasons = false, seconds = None))]
    fn reviews(
        &self,
        games: &Bound<'_, PyAny>,
        reasons: bool,
        seconds: Option<f64>,
    ) -> PyResult<Vec<Py<PyAny>>> {
        let py = games.py();
        if games.is_instance_of::<PyString>() {
            return Err(value_error("the games are a list, not one text"));
        }
        let read = |(row, game): (_, PyResult<Bound<PyAny>>)| {
            game?.extract::<Given>().map_err(|error| in_row(py, row, &error))
        };
        let games = games.try_iter()?.enumerate().map(read).collect::<PyResult<Vec<_>>>()?;
        let limits = arguments::limits(seconds)?;
        let reviews = self.share(py, &games, limits, |coach, Given(game), limits| {
            if reasons { coach.review(game, limits) } else { coach.grade(game, limits) }
        })?;
        let convert = |review: Result<Review, _>| {
            to_python(py, &review.map_err(value_error)?.numbered(FromZero))
        };
        reviews.into_iter().map(convert).collect()
    }

    /// What each column of each board is worth to the side to move, as a float32 array of shape
    /// (n, cols): the chance of a win less that of a loss, and -inf for a full column.
    ///
    /// It is for boards that cannot be solved. It searches about so many nodes for each, by the
    /// learned evaluation where the rules have one. The boards are as for Solver.scores.
    #[pyo3(signature = (boards, *, connect = Natural(4), nodes = Natural(1000)))]
    #[pyo3(text_signature = "($self, boards, *, connect=4, nodes=1000)")]
    fn estimates<'py>(
        &self,
        boards: &Bound<'py, PyAny>,
        connect: Natural,
        nodes: Natural<u64>,
    ) -> PyResult<Bound<'py, PyArray2<f32>>> {
        let (py, Batch { positions, rules }) = (boards.py(), Batch::read(boards, connect.0)?);
        let limits = Limits::none().with_nodes(nodes.0);
        let rows = self.share(py, &positions, limits, c4_ai::coach::Coach::estimate)?;
        let mut values = vec![f32::NEG_INFINITY; rows.len() * rules.cols()];
        for (values, verdicts) in values.chunks_exact_mut(rules.cols()).zip(rows) {
            for (column, verdict) in verdicts.map_err(value_error)? {
                values[column.index()] = verdict.edge() as f32 / 100.0;
            }
        }
        Ok(arrays::shaped(py, (positions.len(), rules.cols()), values))
    }
}

impl Coach {
    fn ask<T: Serialize + Send, E: Display + Send>(
        &self,
        py: Python<'_>,
        seconds: Option<f64>,
        question: impl FnOnce(&mut c4_ai::coach::Coach, &Limits) -> Result<T, E> + Send,
    ) -> PyResult<Py<PyAny>> {
        to_python(py, &self.engine.run(py, seconds, question)?.map_err(value_error)?)
    }

    /// Asks `question` about each of `items`, with a coach for each thread.
    fn share<Item: Sync, Answer: Send>(
        &self,
        py: Python<'_>,
        items: &[Item],
        limits: Limits,
        question: impl Fn(&mut c4_ai::coach::Coach, &Item, &Limits) -> Answer + Sync,
    ) -> PyResult<Vec<Answer>> {
        let worker = |_| self.worker.clone().build().map(c4_ai::coach::Coach::with_solver);
        let workers = (0..self.threads.min(items.len())).map(worker).collect::<Result<_, _>>();
        let (workers, question) = (workers.map_err(memory_error)?, &question);
        let work = |limits: &Limits| {
            parallel::map(workers, items, limits, |coach, item| question(coach, item, limits))
        };
        Ok(py.detach(|| interrupt::run(limits, work))??)
    }
}

fn to_python(py: Python<'_>, value: &impl Serialize) -> PyResult<Py<PyAny>> {
    let json = serde_json::to_string(value).map_err(value_error)?;
    Ok(py.import("json")?.call_method1("loads", (json,))?.unbind())
}
