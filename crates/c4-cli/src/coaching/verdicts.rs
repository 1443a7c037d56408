//! The verdict on each column, and the best line.

use c4_ai::coach::{Analysis, Verdict, Wording};
use c4_core::Column;
use c4_core::notation::Numbering;
use c4_play::words;

use super::{BAD, GOOD, list};
use crate::render::Style;
use crate::wrap;

/// How many moves of each of the best lines are written.
const LINE_LENGTH: usize = 10;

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

/// The best columns and their line, or where that is not proved the three best lines; and the reason for its first move if there is a short one.
pub(crate) fn conclusion(analysis: &Analysis, wording: Wording) -> String {
    let numbering = wording.numbering();
    let mut text = if !analysis.is_line_proven() {
        let depth = analysis.depth().map(|depth| format!(" at depth {depth}")).unwrap_or_default();
        let lines = analysis.lines().iter().map(|line| words::line(line, LINE_LENGTH, numbering));
        format!("Best lines{depth} (estimate):\n  {}", lines.collect::<Vec<_>>().join("\n  "))
    } else {
        let columns = if analysis.best_columns().len() == 1 { "column" } else { "columns" };
        let (best, line) =
            (list(analysis.best_columns(), numbering), list(analysis.best_line(), numbering));
        format!("Best {columns}: {best}\nBest line: {line}")
    };
    if analysis.hint().explanation().is_some() {
        text += &format!("\n{}", wrap::paragraph(&analysis.hint().describe(wording), ""));
    }
    text
}
