//! A solver, a player or a coach that Python's threads take turns with.

use c4_ai::Limits;
use parking_lot::Mutex;
use pyo3::prelude::*;

use crate::{arguments, interrupt};

/// It works without the GIL. A search that panics has stored only what it had proved, so the
/// engine can be used again.
pub(crate) struct Engine<E>(Mutex<E>);

impl<E: Send> Engine<E> {
    pub(crate) const fn new(engine: E) -> Self {
        Self(Mutex::new(engine))
    }

    /// Runs `work` within `seconds`, counted from when its turn comes. Ctrl+C ends it.
    pub(crate) fn run<T: Send>(
        &self,
        py: Python<'_>,
        seconds: Option<f64>,
        work: impl FnOnce(&mut E, &Limits) -> T + Send,
    ) -> PyResult<T> {
        let limits = arguments::limits(seconds)?;
        self.run_here(py, |engine| interrupt::run(limits, |limits| work(engine, limits)))?
    }

    /// Runs `work` on this thread, which saves starting one. Ctrl+C ends only the wait for a turn.
    pub(crate) fn run_here<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut E) -> T + Send,
    ) -> PyResult<T> {
        py.detach(|| interrupt::lock(&self.0).map(|mut engine| work(&mut engine)))
    }
}
