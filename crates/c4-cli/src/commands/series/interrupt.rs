//! Having a last word at Ctrl+C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, panic, thread};

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

/// The time between two looks for the signal.
const POLL: Duration = Duration::from_millis(20);

/// Ctrl+C, which no longer ends the program at once, unless it comes twice.
pub(super) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub(super) fn catch() -> io::Result<Self> {
        let has_come = Arc::default();
        flag::register_conditional_default(SIGINT, Arc::clone(&has_come))?;
        flag::register(SIGINT, Arc::clone(&has_come))?;
        Ok(Self(has_come))
    }

    pub(super) fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Runs `work`. If Ctrl+C comes first, it runs `last_word` and ends the program as the signal
    /// would have, without waiting for a move that may take minutes.
    pub(super) fn during<T: Send>(
        &self,
        work: impl FnOnce() -> T + Send,
        last_word: impl FnOnce(),
    ) -> io::Result<T> {
        thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let worker = scope.spawn(move || {
                let _running = running;
                work()
            });
            while !self.has_come() && ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {}
            if self.has_come() {
                last_word();
                low_level::emulate_default_handler(SIGINT)?;
            }
            Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
        })
    }
}
