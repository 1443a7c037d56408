//! Waiting in such a way that Ctrl+C is heard. Call these without the GIL.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use c4_ai::{Limits, Stop};
use parking_lot::{Mutex, MutexGuard};
use pyo3::prelude::*;

/// The time between two looks for a signal.
const INTERVAL: Duration = Duration::from_millis(50);

/// Runs `work` within `limits`, and stops it if a signal handler raises an exception.
///
/// Python runs those handlers on its own thread only, so the work goes to another.
pub(crate) fn run<T: Send>(limits: Limits, work: impl FnOnce(&Limits) -> T + Send) -> PyResult<T> {
    let stop = Stop::new();
    let limits = limits.with_stop(stop.clone());
    thread::scope(|scope| {
        let (running, ended) = mpsc::channel::<()>();
        let worker = thread::Builder::new().spawn_scoped(scope, move || {
            let _running = running;
            work(&limits)
        })?;
        while ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
            check_signals().inspect_err(|_| stop.stop())?;
        }
        Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
    })
}

/// Locks `mutex`, unless a signal handler raises an exception first.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> PyResult<MutexGuard<'_, T>> {
    loop {
        match mutex.try_lock_for(INTERVAL) {
            Some(guard) => return Ok(guard),
            None => check_signals()?,
        }
    }
}

fn check_signals() -> PyResult<()> {
    Python::attach(|py| py.check_signals())
}
