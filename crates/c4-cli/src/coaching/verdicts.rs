//! The verdict on each column, and the best line.

use c4_ai::coach::{Analysis, Verdict};
use c4_core::Column;
use c4_core::notation::Numbering;
use c4_play::words;

use super::{BAD, GOOD, list};
use crate::render::Style;
use crate::wrap;

/// `Column 4 wins in 5`.
pub(crate) fn verdict_line(
    column: Column,
    verdict: Verdict,
    style: Style,
    numbering: Numbering,
) -> String {
    let ink = match verdict {
        Verdict::Win { .. } => GOOD,
        Verdict::Loss { .. } => BAD,
        Verdict::Draw => anstyle::Style::new(),
        Verdict::Estimate(_) => anstyle::Style::new().italic(),
    };
    words::verdict(column, style.paint(ink, verdict), numbering)
}

/// The best columns, the best line, and the reason for its first move if there is a short one.
pub(crate) fn conclusion(analysis: &Analysis, numbering: Numbering) -> String {
    let estimate = if analysis.is_line_proven() { "" } else { " (estimate)" };
    let columns = if analysis.best_columns().len() == 1 { "column" } else { "columns" };
    let mut text = format!(
        "Best {columns}{estimate}: {}\nBest line{estimate}: {}",
        list(analysis.best_columns(), numbering),
        list(analysis.best_line(), numbering),
    );
    if analysis.hint().explanation().is_some() {
        text += &format!("\n{}", wrap::paragraph(&analysis.hint().describe(numbering), ""));
    }
    text
}
