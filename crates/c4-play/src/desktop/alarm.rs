//! Wakes a driver that waits, when a clock has something new to show.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// Dropping it ends its thread.
#[derive(Debug)]
pub(super) struct Alarm(Sender<Duration>);

impl Alarm {
    pub(super) fn spawn(ring: impl Fn() + Send + 'static) -> Self {
        let (sender, settings) = mpsc::channel();
        thread::spawn(move || {
            let mut wait = Duration::MAX;
            loop {
                wait = match settings.recv_timeout(wait) {
                    Ok(time) => time,
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        ring();
                        Duration::MAX
                    }
                };
            }
        });
        Self(sender)
    }

    /// Has it ring after `time`, and not when it was set to before.
    pub(super) fn set(&self, time: Duration) {
        self.0.send(time).expect("the thread ends only when this does");
    }
}
