//! The class `Coach`.

use std::fmt::Display;

use c4_ai::Limits;
use c4_core::notation::Numbering::FromZero;
use pyo3::prelude::*;
use serde::Serialize;

use crate::arguments::{self, Natural};
use crate::engine::Engine;
use crate::error::{memory_error, value_error};
use crate::position::Given;

/// Hints, verdicts and reviews, as dictionaries with the fields of c4's JSON.
///
/// Columns count from 0, in the sentences too. Without the argument seconds, 7x6 is exact and
/// another board gets three seconds. What is not proved in time is an estimate, and has
/// "proven": False.
#[pyclass(module = "c4", frozen)]
pub(crate) struct Coach(Engine<c4_ai::coach::Coach>);

#[pymethods]
impl Coach {
    #[new]
    #[pyo3(signature = (*, threads = Natural(0), table_mb = Natural(64)))]
    #[pyo3(text_signature = "(*, threads=0, table_mb=64)")]
    fn new(threads: Natural, table_mb: Natural) -> PyResult<Self> {
        let solver = arguments::solver(threads, table_mb).build().map_err(memory_error)?;
        Ok(Self(Engine::new(c4_ai::coach::Coach::with_solver(solver))))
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
}

impl Coach {
    fn ask<T: Serialize + Send, E: Display + Send>(
        &self,
        py: Python<'_>,
        seconds: Option<f64>,
        question: impl FnOnce(&mut c4_ai::coach::Coach, &Limits) -> Result<T, E> + Send,
    ) -> PyResult<Py<PyAny>> {
        let answer = self.0.run(py, seconds, question)?;
        let json = serde_json::to_string(&answer.map_err(value_error)?).map_err(value_error)?;
        Ok(py.import("json")?.call_method1("loads", (json,))?.unbind())
    }
}
