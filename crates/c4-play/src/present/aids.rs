//! The words and the switches of the hint, the verdicts and the threats.

use c4_ai::coach::{Analysis, Verdict};
use c4_core::notation::Numbering;

use super::banner::{Tone, Viewer};
use super::control::{Command, Control, Icon};
use crate::session::{Input, Pending, Verdicts, View};
use crate::words;

pub(super) const WORKING: &str = "Working out each column";

/// How many moves of the best line are written out.
const WRITTEN: usize = 10;

/// A hint in a few words, and its whole reason, which may be empty. There is none until one is
/// asked for, or while the best line is shown in its place.
pub(super) fn hint(view: &View, viewer: Viewer) -> Option<(String, String)> {
    Some(match view.hint.as_ref().filter(|_| !viewer.shows_line)? {
        Pending::Working => (words::LOOKING_FOR_HINT.to_owned(), String::new()),
        Pending::Ready(hint) => (
            words::hint(hint, viewer.numbering),
            hint.explanation()
                .map(|reason| reason.why(view.wording(viewer.numbering)))
                .unwrap_or_default(),
        ),
    })
}

pub(super) fn hint_tool(view: &View) -> Control {
    Control::tool("Hint", Icon::Hint, Input::Hint).enabled(view.can.hint)
}

/// The switches of the verdicts and of the threats.
pub fn switches(view: &View) -> [Control; 2] {
    let verdicts =
        Control::tool("Verdicts", Icon::Verdicts, Input::Verdicts(!view.switches.verdicts));
    let threats = Control::tool("Threats", Icon::Target, Input::Threats(!view.switches.threats));
    [
        verdicts.enabled(view.can.verdicts).lit(view.verdicts.is_some()),
        threats.enabled(view.can.threats).lit(view.threats.is_some()),
    ]
}

pub(super) fn line_switch(viewer: Viewer) -> Control {
    Control::new("Best line", Command::ToggleLine).lit(viewer.shows_line)
}

/// Whether `input` puts the best line away. That would cover a hint or the threats, and goes with
/// the verdicts.
pub const fn hides_line(input: Input) -> bool {
    matches!(input, Input::Hint | Input::Threats(true) | Input::Verdicts(_))
}

/// `Best line: 4 4 5 3`.
pub(super) fn line(analysis: &Analysis, numbering: Numbering) -> String {
    let line = analysis.best_line();
    let moves: Vec<_> =
        line.iter().take(WRITTEN).map(|&column| numbering.number(column).to_string()).collect();
    let kind = if analysis.is_line_proven() { "Best line" } else { "Estimated line" };
    let more = if line.len() > WRITTEN { " and on" } else { "" };
    format!("{kind}: {}{more}", moves.join(" "))
}

/// The selected column's verdict in full, or else the best line.
pub(super) fn detail(found: &Verdicts, viewer: Viewer) -> String {
    let numbering = viewer.numbering;
    match (viewer.column, &found.analysis) {
        (column, Some(analysis)) if column.is_none() || viewer.shows_line => {
            line(analysis, numbering)
        }
        (Some(column), _) if let Some(verdict) = found.columns.get(&column) => {
            words::verdict(column, verdict, numbering)
        }
        (Some(column), Some(_)) => words::verdict(column, "is full", numbering),
        _ => WORKING.to_owned(),
    }
}

/// The tone of `verdict`.
pub const fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Win { .. } => Tone::Good,
        Verdict::Draw => Tone::Plain,
        Verdict::Loss { .. } => Tone::Bad,
        Verdict::Estimate(_) => Tone::Muted,
    }
}
