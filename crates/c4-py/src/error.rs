//! Bad input as Python's exceptions.

use std::fmt::Display;

use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::prelude::*;

pub(crate) fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// `error`, about one row of a batch.
pub(crate) fn in_row(py: Python<'_>, row: usize, error: &PyErr) -> PyErr {
    PyErr::from_type(error.get_type(py), format!("row {row}: {}", error.value(py)))
}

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
