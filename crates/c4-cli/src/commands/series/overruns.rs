//! The moves that came late, but within the grace.

use std::fmt;
use std::time::Duration;

use c4_play::words::counted;
use serde::Serialize;

#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Overruns {
    count: usize,
    longest_ms: u128,
}

impl Overruns {
    /// Counts a move that was so `late`, if that is a millisecond or more.
    pub(super) fn record(&mut self, late: Duration) {
        let longest_ms = late.as_millis();
        self.add(Self { count: usize::from(longest_ms > 0), longest_ms });
    }

    pub(super) fn add(&mut self, more: Self) {
        self.count += more.count;
        self.longest_ms = self.longest_ms.max(more.longest_ms);
    }

    pub(super) const fn any(self) -> bool {
        self.count > 0
    }
}

impl fmt::Display for Overruns {
    /// Writes `3 overruns, by up to 12 ms`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, by up to {} ms", counted(self.count, "overrun"), self.longest_ms)
    }
}
