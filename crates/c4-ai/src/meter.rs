//! Counting what one call has spent of its [`Limits`], over all its threads.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use c4_core::Position;

use crate::clock::Instant;
use crate::{Bounds, Limits};

#[derive(Debug)]
pub(crate) struct Meter<'a> {
    limits: &'a Limits,
    deadline: Option<Instant>,
    spent: AtomicU64,
}

impl<'a> Meter<'a> {
    /// Starts the clock.
    pub(crate) fn new(limits: &'a Limits) -> Self {
        let deadline = limits.time().and_then(|time| Instant::now().checked_add(time));
        Self { limits, deadline, spent: AtomicU64::new(0) }
    }

    pub(crate) fn spend(&self, nodes: u64) {
        self.spent.fetch_add(nodes, Relaxed);
        if let Some(monitor) = self.limits.monitor() {
            monitor.count(nodes);
        }
    }

    /// Tells the caller's monitor, if there is one, what is proved so far of `position`.
    pub(crate) fn report(&self, position: &Position, bounds: Bounds) {
        if let Some(monitor) = self.limits.monitor() {
            monitor.record(position, bounds);
        }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        self.limits.is_stopped()
            || self.limits.nodes().is_some_and(|limit| self.spent() >= limit)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
