//! Long calls: without the GIL, and ended by Ctrl+C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{panic, thread};

use c4_ai::{Limits, Stop};
use pyo3::prelude::*;

use crate::error::value_error;

const SIGNAL_CHECKS: Duration = Duration::from_millis(50);

/// Runs `work` within `seconds`, and stops it if a signal handler raises an exception.
///
/// Python runs those handlers on its own thread only, so the work goes to another.
pub(crate) fn run<T: Send>(
    py: Python<'_>,
    seconds: Option<f64>,
    work: impl FnOnce(&Limits) -> T + Send,
) -> PyResult<T> {
    let stop = Stop::new();
    let limits = limits(seconds)?.with_stop(stop.clone());
    py.detach(|| {
        thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                work(&limits)
            })?;
            while ended.recv_timeout(SIGNAL_CHECKS) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| stop.stop())?;
            }
            Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
        })
    })
}

pub(crate) fn limits(seconds: Option<f64>) -> PyResult<Limits> {
    let Some(seconds) = seconds else { return Ok(Limits::none()) };
    let time = Duration::try_from_secs_f64(seconds)
        .map_err(|_| value_error(format_args!("{seconds} is not a number of seconds")))?;
    Ok(Limits::none().with_time(time))
}

/// Makes Python's threads take turns with `engine`. Call it without the GIL.
pub(crate) fn turn<T>(engine: &Mutex<T>) -> MutexGuard<'_, T> {
    // A search that panics has stored only what it had proved.
    engine.lock().unwrap_or_else(PoisonError::into_inner)
}
