//! Sharing the time of one call between several searches.

use std::time::Duration;

use c4_core::{Position, Rules};

use crate::Limits;
use crate::book::Book;
use crate::clock::Instant;

/// Whether the positions that play reaches under `rules` are solved in a moment, thanks to the
/// opening book. A composed one may take seconds, so this is no reason to ignore a caller's limit.
pub(crate) fn is_quickly_solved(rules: Rules) -> bool {
    rules == Rules::STANDARD && Book::shipped().is_some()
}

/// The share of the time to try a proof in, before settling for an estimate.
///
/// With many empty cells only a short win can be proved, which takes little time.
pub(crate) fn share_for_proof(position: &Position) -> f64 {
    if position.rules().cells() - position.ply() <= 44 { 0.6 } else { 0.1 }
}

/// A caller's limits, with the clock running.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    limits: Limits,
    started: Instant,
}

impl Budget {
    /// Starts the clock.
    pub(crate) fn new(limits: Limits) -> Self {
        Self { limits, started: Instant::now() }
    }

    /// Starts the clock. If `limits` set no time and the search might never end, `usual` is the
    /// time.
    pub(crate) fn start(limits: &Limits, rules: Rules, usual: Duration) -> Self {
        let ends = limits.time().is_some() || limits.nodes().is_some() || is_quickly_solved(rules);
        Self::new(if ends { limits.clone() } else { limits.clone().with_time(usual) })
    }

    /// The limits for a search that may use the fraction `share` of the time that is left.
    pub(crate) fn share(&self, share: f64) -> Limits {
        let Some(time) = self.limits.time() else { return self.limits.clone() };
        let left = time.saturating_sub(self.started.elapsed());
        let part = Duration::try_from_secs_f64(left.as_secs_f64() * share).unwrap_or(left);
        self.limits.clone().with_time(part)
    }

    /// The limits for a search that may use all the time that is left.
    pub(crate) fn rest(&self) -> Limits {
        self.limits.clone().after(self.started.elapsed())
    }

    /// A budget of its own for the fraction `share` of the time that is left.
    pub(crate) fn part(&self, share: f64) -> Self {
        Self::new(self.share(share))
    }

    /// A budget of its own for `time`, or for all that is left if that is less.
    pub(crate) fn at_most(&self, time: Duration) -> Self {
        let rest = self.rest();
        let time = rest.time().map_or(time, |left| left.min(time));
        Self::new(rest.with_time(time))
    }

    /// Whether the time is up, or the work has been stopped.
    pub(crate) fn is_spent(&self) -> bool {
        self.is_stopped() || self.limits.time().is_some_and(|time| self.started.elapsed() >= time)
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.limits.is_stopped()
    }
}

/// `limits`, with at most `nodes` nodes.
pub(crate) fn at_most_nodes(limits: Limits, nodes: u64) -> Limits {
    let nodes = limits.nodes().map_or(nodes, |given| given.min(nodes));
    limits.with_nodes(nodes)
}
