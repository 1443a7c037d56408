//! How long a search may run, and how to end it early.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use c4_core::Position;

use crate::Monitor;

/// Most games are decided within so many of a side's moves, however large the board.
const MOVES_AHEAD: u32 = 20;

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
pub struct Stop {
    is_raised: Arc<AtomicBool>,
    ask: Option<fn() -> bool>,
}

impl Stop {
    /// A flag that is not yet raised.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// A flag that is also raised once `ask` says so. It is for where there is no other thread, as
    /// in a web worker. A search asks thousands of times a second.
    ///
    /// ```
    /// assert!(c4_ai::Stop::when(|| true).is_stopped());
    /// ```
    #[must_use]
    pub fn when(ask: fn() -> bool) -> Self {
        Self { ask: Some(ask), ..Self::new() }
    }

    /// Raises the flag, for good. Searches that carry it return within moments.
    pub fn stop(&self) {
        self.is_raised.store(true, Ordering::Relaxed);
    }

    /// Whether the flag has been raised.
    #[must_use]
    pub fn is_stopped(&self) -> bool {
        if self.ask.is_some_and(|ask| ask()) {
            self.stop();
        }
        self.is_raised.load(Ordering::Relaxed)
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
    /// What a clock can spare beyond `time`, for a search that has not made up its mind.
    overtime: Duration,
    stop: Option<Stop>,
    monitor: Option<Monitor>,
}

impl Limits {
    /// No limit at all.
    #[must_use]
    pub const fn none() -> Self {
        Self {
            depth: None,
            nodes: None,
            time: None,
            overtime: Duration::ZERO,
            stop: None,
            monitor: None,
        }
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
        Self { time: Some(time), overtime: Duration::ZERO, ..self }
    }

    /// What is left of these limits once `elapsed` has gone by.
    #[must_use]
    pub fn after(self, elapsed: Duration) -> Self {
        Self { time: self.time.map(|time| time.saturating_sub(elapsed)), ..self }
    }

    /// Plays `position` on a clock that has `left` now, and gains `increment` after each move.
    ///
    /// A move gets a share of the clock as its [`time`](Self::time). On a board with a learned
    /// evaluation, [`Perfect`](crate::Perfect) takes less where its choice is clear, and more where
    /// it wavers. No move takes over half of `left`.
    ///
    /// ```
    /// use std::time::Duration;
    /// use c4_ai::Limits;
    ///
    /// let (left, increment) = (Duration::from_secs(21), Duration::ZERO);
    /// let limits = Limits::none().with_clock(&"44".parse()?, left, increment);
    /// assert_eq!(limits.time(), Some(Duration::from_secs(1)));
    /// assert_eq!(limits.longest_time(), Some(Duration::from_secs(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_clock(self, position: &Position, left: Duration, increment: Duration) -> Self {
        let moves = (position.rules().cells() - position.ply()).div_ceil(2) as u32;
        let share = (left / (moves.min(MOVES_AHEAD) + 1)).saturating_add(increment / 4 * 3);
        let [time, longest] = [share, share.saturating_mul(3)].map(|time| time.min(left / 2));
        Self { time: Some(time), overtime: longest - time, ..self }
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

    pub(crate) fn without_monitor(self) -> Self {
        Self { monitor: None, ..self }
    }

    pub(crate) fn without_time(self) -> Self {
        Self { time: None, ..self }
    }

    /// The same limits, with all the time that a clock can spare.
    pub(crate) fn with_overtime(self) -> Self {
        Self { time: self.longest_time(), overtime: Duration::ZERO, ..self }
    }

    /// Whether a search on a clock should begin no further iteration, when its choice has stood
    /// for the last `steady_iterations`.
    pub(crate) fn is_enough(&self, elapsed: Duration, steady_iterations: u32) -> bool {
        let eighths = [16, 12, 8, 6, 5].get(steady_iterations as usize).map_or(4, |&more| more);
        !self.overtime.is_zero()
            && self.time.is_some_and(|time| elapsed >= (time / 8).saturating_mul(eighths))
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

    /// The time limit, and what more a [clock](Self::with_clock) can spare.
    #[must_use]
    pub fn longest_time(&self) -> Option<Duration> {
        self.time.map(|time| time.saturating_add(self.overtime))
    }

    /// Whether these limits carry a [`Stop`] that has been raised.
    #[must_use]
    pub fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(Stop::is_stopped)
    }
}
