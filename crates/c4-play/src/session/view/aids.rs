//! The coach's answers, as far as they have arrived.

use std::collections::BTreeMap;

use c4_ai::coach::{Analysis, Verdict};
use c4_core::Column;

/// The aids that stay on from move to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    /// Each column's verdict.
    pub verdicts: bool,
    /// The cells in which each side would win.
    pub threats: bool,
    /// A question before a move that loses at once.
    pub careful: bool,
    /// The opening explorer.
    pub explorer: bool,
    /// Each reason in one short sentence.
    pub simple: bool,
}

/// Something that is worked out in the background.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pending<T> {
    /// Not there yet.
    Working,
    /// The answer.
    Ready(T),
}

impl<T> Pending<T> {
    /// The answer, if it is there.
    pub const fn ready(&self) -> Option<&T> {
        match self {
            Self::Working => None,
            Self::Ready(answer) => Some(answer),
        }
    }
}

/// What is known so far about each column.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdicts {
    /// The verdicts that have arrived.
    pub columns: BTreeMap<Column, Verdict>,
    /// The deepest analysis yet, with the best columns and the best lines.
    pub analysis: Option<Analysis>,
    /// Whether a deeper one is on its way.
    pub is_deepening: bool,
}
