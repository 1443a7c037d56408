//! Watching a search from another thread.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use c4_core::Position;

use crate::{Bounds, Opinion};

/// How far a [`Solver`](crate::Solver) or a player's search has got. Clones share one state, so
/// another thread can read it while the search runs.
///
/// ```
/// use c4_ai::{Limits, Monitor, Solver};
/// use c4_core::{Position, Rules};
///
/// let (monitor, position) = (Monitor::new(), Position::new(Rules::new(4, 4, 4)?));
/// let mut solver = Solver::new();
/// let bounds = solver.score(&position, &Limits::none().with_monitor(monitor.clone()))?;
/// assert_eq!(monitor.nodes(), solver.nodes());
/// assert_eq!(monitor.latest(), Some((position, bounds)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Readings>);

#[derive(Debug, Default)]
struct Readings {
    nodes: AtomicU64,
    latest: Mutex<Option<(Position, Bounds)>>,
    opinion: Mutex<Option<(Position, Opinion)>>,
}

impl Monitor {
    /// A monitor that has seen nothing yet.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// The positions visited so far, over all the calls that were given this monitor.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Ordering::Relaxed)
    }

    /// The position that the solver is searching, or did last, and what is proved of its score.
    /// While a column is being scored, it is the position after that move.
    #[must_use]
    pub fn latest(&self) -> Option<(Position, Bounds)> {
        self.0.latest.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// What a player's search has found so far in the position that it was last given. The final
    /// one comes with its [`Choice`](crate::Choice).
    #[must_use]
    pub fn opinion(&self) -> Option<Opinion> {
        let held = self.0.opinion.lock().unwrap_or_else(PoisonError::into_inner);
        held.as_ref().map(|(_, opinion)| opinion.clone())
    }

    /// Keeps `opinion`, unless it is an estimate and a deeper one of `position` is held.
    pub(crate) fn offer(&self, position: &Position, opinion: Opinion) {
        let mut held = self.0.opinion.lock().unwrap_or_else(PoisonError::into_inner);
        let is_deeper = |(of, old): &(_, Opinion)| of == position && old.depth > opinion.depth;
        if opinion.bounds.exact().is_some() || !held.as_ref().is_some_and(is_deeper) {
            *held = Some((position.clone(), opinion));
        }
    }

    pub(crate) fn count(&self, nodes: u64) {
        self.0.nodes.fetch_add(nodes, Ordering::Relaxed);
    }

    pub(crate) fn record(&self, position: &Position, bounds: Bounds) {
        let latest = Some((position.clone(), bounds));
        *self.0.latest.lock().unwrap_or_else(PoisonError::into_inner) = latest;
    }
}
