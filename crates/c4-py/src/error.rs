//! Bad input and failures as Python's exceptions.

use std::fmt::Display;

use c4_ai::Unsolved;
use pyo3::exceptions::{PyMemoryError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;

pub(crate) fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// `error`, about one row of a batch.
pub(crate) fn in_row(py: Python<'_>, row: usize, error: &PyErr) -> PyErr {
    PyErr::from_type(error.get_type(py), format!("row {row}: {}", error.value(py)))
}

pub(crate) fn unsolved(error: Unsolved) -> PyErr {
    match error {
        Unsolved::LimitReached => PyTimeoutError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

pub(crate) fn memory_error(error: impl Display) -> PyErr {
    PyMemoryError::new_err(error.to_string())
}
