//! How long a search may run, and how to end it early.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::Monitor;

/// A flag that ends a search from another thread. Clones share one flag.
///
/// ```
/// use c4_ai::{Limits, Stop};
///
/// let stop = Stop::new();
/// let limits = Limits::none().with_stop(stop.clone());
/// stop.stop();
/// assert!(limits.is_stopped());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A flag that is not yet raised.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Raises the flag, for good. Searches that carry it return within moments.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the flag has been raised.
    #[must_use]
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The budget of one call. The search ends at the first limit that it reaches, and reports what
/// it has found so far.
///
/// ```
/// use std::time::Duration;
/// use c4_ai::Limits;
///
/// let limits = Limits::none().with_time(Duration::from_millis(100)).with_nodes(1_000_000);
/// assert_eq!(limits.nodes(), Some(1_000_000));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    depth: Option<u32>,
    nodes: Option<u64>,
    time: Option<Duration>,
    stop: Option<Stop>,
    monitor: Option<Monitor>,
}

impl Limits {
    /// No limit at all.
    #[must_use]
    pub const fn none() -> Self {
        Self { depth: None, nodes: None, time: None, stop: None, monitor: None }
    }

    /// Looks at most `plies` moves ahead, counting both players' moves. The
    /// [`Solver`](crate::Solver) ignores this limit: a proof has no horizon.
    #[must_use]
    pub fn with_depth(self, plies: u32) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// Visits about `nodes` positions at most. On one thread, the same calls then give the same
    /// results on every machine.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Runs for about `time` at most, counted from the start of each call.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Ends when `stop` is raised.
    #[must_use]
    pub fn with_stop(self, stop: Stop) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Has the search report to `monitor` as it works. That limits nothing.
    #[must_use]
    pub fn with_monitor(self, monitor: Monitor) -> Self {
        Self { monitor: Some(monitor), ..self }
    }

    pub(crate) fn without_time(self) -> Self {
        Self { time: None, ..self }
    }

    pub(crate) const fn monitor(&self) -> Option<&Monitor> {
        self.monitor.as_ref()
    }

    /// The depth limit, in plies.
    #[must_use]
    pub const fn depth(&self) -> Option<u32> {
        self.depth
    }

    /// The node limit.
    #[must_use]
    pub const fn nodes(&self) -> Option<u64> {
        self.nodes
    }

    /// The time limit.
    #[must_use]
    pub const fn time(&self) -> Option<Duration> {
        self.time
    }

    /// Whether these limits carry a [`Stop`] that has been raised.
    #[must_use]
    pub fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(Stop::is_stopped)
    }
}
