//! What the coach found, as text.

mod accuracy;
mod diagram;
mod explorer;
mod flags;
mod graph;
mod progress;
mod report;
mod verdicts;

use anstyle::AnsiColor;
use c4_core::Column;
use c4_core::notation::Numbering;

pub(crate) use accuracy::Accuracy;
pub(crate) use diagram::{diagram, narrow_diagram};
pub(crate) use explorer::explorer;
pub(crate) use flags::CoachFlags;
pub(crate) use graph::small_graph;
pub(crate) use progress::progress;
pub(crate) use report::{report, totals};
pub(crate) use verdicts::{conclusion, verdict_line};

const GOOD: anstyle::Style = AnsiColor::Green.on_default();
const BAD: anstyle::Style = AnsiColor::Red.on_default();
const DOUBTFUL: anstyle::Style = AnsiColor::Magenta.on_default();

/// `3, 4, 6`.
pub(crate) fn list(columns: &[Column], numbering: Numbering) -> String {
    let numbers = columns.iter().map(|&column| numbering.number(column).to_string());
    numbers.collect::<Vec<_>>().join(", ")
}
