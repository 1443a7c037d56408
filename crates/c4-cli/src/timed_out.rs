//! What a search had proved when it was given up.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

/// The scores that are still possible. In JSON it is `[lowest, highest]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Range(pub(crate) RangeInclusive<i32>);

impl Range {
    /// The score, if only one is left.
    pub(crate) fn exact(&self) -> Option<i32> {
        (self.0.start() == self.0.end()).then_some(*self.0.start())
    }
}

impl From<c4_ai::Bounds> for Range {
    fn from(bounds: c4_ai::Bounds) -> Self {
        Self(bounds.lower().get()..=bounds.upper().get())
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(score) => write!(f, "{score}"),
            None => write!(f, "{} to {}", self.0.start(), self.0.end()),
        }
    }
}

impl Serialize for Range {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0.start(), self.0.end()].serialize(serializer)
    }
}

/// A search that ran out of time. It serializes as the one field that says what it proved.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum TimedOut {
    Position {
        bounds: Range,
    },
    Columns {
        /// From left to right, with nothing for a full column.
        column_bounds: Vec<Option<Range>>,
        /// The number by which the user knows the first column.
        #[serde(skip)]
        first: usize,
    },
}

impl std::error::Error for TimedOut {}

impl fmt::Display for TimedOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Position { bounds } => {
                write!(f, "timed out, with the score proved to be {bounds}")
            }
            Self::Columns { column_bounds, first } => {
                let runs = runs(column_bounds, *first);
                write!(f, "timed out, with the scores proved to be {}", runs.join("; "))
            }
        }
    }
}

/// `-29 in columns 2 to 9`, for each run of neighbours of which the same is proved.
fn runs(columns: &[Option<Range>], mut number: usize) -> Vec<String> {
    let mut runs = Vec::new();
    for run in columns.chunk_by(PartialEq::eq) {
        runs.extend(run[0].as_ref().map(|range| match run.len() {
            1 => format!("{range} in column {number}"),
            count => format!("{range} in columns {number} to {}", number + count - 1),
        }));
        number += run.len();
    }
    runs
}
