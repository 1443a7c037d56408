//! How the work on one position stands, for the progress bar.

use std::fmt;
use std::time::Instant;

use c4_ai::Monitor;
use c4_core::Position;
use c4_core::notation::Numbering;

use crate::timed_out::Range;

/// Displays as `column 4: score -3 to 5, 48.2M nodes, 9.6M/s`.
pub(super) struct Watch {
    monitor: Monitor,
    position: Position,
    numbering: Numbering,
    started: Instant,
}

impl Watch {
    pub(super) fn start(position: &Position, numbering: Numbering) -> Self {
        let (monitor, started) = (Monitor::new(), Instant::now());
        Self { monitor, position: position.clone(), numbering, started }
    }

    /// What the solver has to report to.
    pub(super) fn monitor(&self) -> Monitor {
        self.monitor.clone()
    }
}

impl fmt::Display for Watch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((searched, mut bounds)) = self.monitor.latest() else { return Ok(()) };
        let leads_there = |&column: &_| self.position.after(column).as_ref() == Ok(&searched);
        if let Some(column) = self.position.legal_columns().iter().find(leads_there) {
            write!(f, "column {}: ", self.numbering.number(column))?;
            bounds = -bounds;
        }
        let nodes = self.monitor.nodes() as f64;
        let rate = nodes / self.started.elapsed().as_secs_f64();
        write!(f, "score {}, {} nodes, {}/s", Range::from(bounds), brief(nodes), brief(rate))
    }
}

/// `512`, `48.2M`.
fn brief(count: f64) -> String {
    match [(1e9, 'G'), (1e6, 'M'), (1e3, 'k')].into_iter().find(|&(unit, _)| count >= unit) {
        Some((unit, prefix)) => format!("{:.1}{prefix}", count / unit),
        None => format!("{count:.0}"),
    }
}
