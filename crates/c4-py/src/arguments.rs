//! The arguments that several calls share, as the libraries' types.

use std::time::Duration;

use c4_ai::{Limits, Solver, SolverBuilder};
use c4_core::Rules;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;

use crate::error::value_error;

/// An integer that is not negative. Any other is a `ValueError`, not an `OverflowError`.
#[derive(Clone, Copy)]
pub(crate) struct Natural<T = usize>(pub(crate) T);

impl<'a, 'py, T: FromPyObject<'a, 'py, Error = PyErr>> FromPyObject<'a, 'py> for Natural<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        object.extract().map(Self).map_err(|error: PyErr| {
            if error.is_instance_of::<PyOverflowError>(object.py()) {
                value_error(format_args!("{} is negative or too large", *object))
            } else {
                error
            }
        })
    }
}

pub(crate) fn rules(cols: Natural, rows: Natural, connect: Natural) -> PyResult<Rules> {
    Rules::new(cols.0, rows.0, connect.0).map_err(value_error)
}

pub(crate) fn limits(seconds: Option<f64>) -> PyResult<Limits> {
    let Some(seconds) = seconds else { return Ok(Limits::none()) };
    let time = Duration::try_from_secs_f64(seconds)
        .map_err(|_| value_error(format_args!("{seconds} is not a number of seconds")))?;
    Ok(Limits::none().with_time(time))
}

/// The seed that was given, or a fresh one.
pub(crate) fn seed(seed: Option<Natural<u64>>) -> u64 {
    seed.map_or_else(|| fastrand::u64(..), |seed| seed.0)
}

pub(crate) fn solver(threads: Natural, table_mb: Natural) -> SolverBuilder {
    Solver::builder().threads(threads.0).table_mb(table_mb.0)
}
