//! What each column leads to.

use c4_ai::Chances;
use c4_ai::coach::{Analysis, Verdict};
use c4_play::present::aids;

use super::frame::Frame;
use crate::context::Context;
use crate::geometry::Rect;
use crate::ui::{Style, Ui};

/// The narrowest label with room for a whole word.
const WORD: f32 = 26.0;
/// The narrowest with room for a letter. Any narrower has only a dot of its colour.
const LETTER: f32 = 9.0;

pub(crate) fn draw(ui: &mut Ui, context: Context, frame: &Frame) {
    let Some(found) = &context.view.verdicts else { return };
    let best = found.analysis.as_ref().map_or(&[][..], Analysis::best_columns);
    for column in context.view.game.position().legal_columns() {
        let slot =
            Rect { y: frame.strip.y + 6.0, h: frame.strip.h - 6.0, ..frame.grid.column(column) };
        let rect = slot.inset((0.04 * slot.w).min(3.0), 0.0);
        ui.panel(rect, 7.0_f32.min(rect.w / 4.0), ui.palette.surface);
        if let Some(&verdict) = found.columns.get(&column) {
            chip(ui, rect, verdict, best.contains(&column));
        }
    }
}

/// A verdict in as many letters as its column has room for. The best have a border.
fn chip(ui: &mut Ui, rect: Rect, verdict: Verdict, best: bool) {
    let ink = ui.palette.of(aids::tone(verdict));
    if best {
        ui.outline(rect, 7.0_f32.min(rect.w / 4.0), 1.5_f32.min(rect.w / 16.0), ink);
    }
    if rect.w < LETTER {
        return ui.panel(rect.centered(rect.w / 2.0, rect.w / 2.0), rect.w, ink);
    }
    let lines = label(verdict, rect.w);
    let style = if verdict.is_proven() { Style::bold } else { Style::regular };
    // An initial can be larger than a word.
    let size = if rect.w < WORD { 0.42 } else { 0.33 };
    let largest = if lines.len() == 1 { 13.0 } else { 11.5 };
    let style = style((size * rect.w).clamp(7.0, largest), ink).centered();
    let block = rect.centered(0.92 * rect.w, 13.5 * lines.len() as f32);
    for (row, text) in block.rows(lines.len(), 0.0).zip(&lines) {
        ui.text(row, text, style);
    }
}

/// A verdict in one or two lines that fit `width`.
fn label(verdict: Verdict, width: f32) -> Vec<String> {
    let (first, second) = match (verdict.chances().map(Chances::points), verdict.moves()) {
        (Some(points), _) if width >= 50.0 => {
            (verdict.word().to_owned(), Some(format!("{points}%")))
        }
        (Some(points), _) if width >= 16.0 => ("est.".to_owned(), Some(format!("{points}%"))),
        (Some(points), _) => ("?".to_owned(), Some(if points < 50 { "-" } else { "+" }.to_owned())),
        (None, moves) if width < WORD => {
            (verdict.initial().into(), moves.map(|moves| moves.to_string()))
        }
        (None, moves) if width < 72.0 => {
            (verdict.word().to_owned(), moves.map(|moves| format!("in {moves}")))
        }
        (None, _) => (verdict.to_string(), None),
    };
    [first].into_iter().chain(second).collect()
}
