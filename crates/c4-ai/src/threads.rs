//! Waiting for a search's helpers.

use std::{panic, thread};

/// Waits for a thread's result, and passes on its panic.
pub(crate) fn join<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
}
