//! What each column leads to, and the best line.

use c4_ai::Chances;
use c4_ai::coach::{Analysis, Verdict};
use c4_core::notation::Numbering;
use c4_play::{Verdicts, words};

use super::frame::Frame;
use super::marks;
use crate::action::Action;
use crate::context::Context;
use crate::geometry::Rect;
use crate::ui::{Button, Style, Ui};

pub(crate) const WORKING: &str = "Working out each column";

/// How many moves of the best line are written out.
const WRITTEN: usize = 10;
/// The narrowest label with room for a whole word.
const WORD: f32 = 26.0;
/// The narrowest with room for a letter. Any narrower has only a dot of its colour.
const LETTER: f32 = 9.0;

pub(crate) fn line_button(context: Context) -> Button<'static> {
    Button::new("Best line", Action::ToggleLine).lit(context.board.shows_line)
}

/// `Best line: 4 4 5 3`.
pub(crate) fn line(analysis: &Analysis, numbering: Numbering) -> String {
    let line = analysis.best_line();
    let moves: Vec<_> =
        line.iter().take(WRITTEN).map(|&column| numbering.number(column).to_string()).collect();
    let kind = if analysis.is_line_proven() { "Best line" } else { "Estimated line" };
    let more = if line.len() > WRITTEN { " and on" } else { "" };
    format!("{kind}: {}{more}", moves.join(" "))
}

/// For the banner: the best line, or the selected column's verdict in full.
pub(crate) fn detail(context: Context, found: &Verdicts) -> String {
    if let Some(analysis) = found.analysis.as_ref().filter(|_| context.board.shows_line) {
        return line(analysis, context.numbering());
    }
    let column = context.board.column;
    match found.columns.get(&column) {
        Some(verdict) => words::verdict(column, verdict, context.numbering()),
        None if found.analysis.is_some() => words::verdict(column, "is full", context.numbering()),
        None => WORKING.to_owned(),
    }
}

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
    if let Some(analysis) = found.analysis.as_ref().filter(|_| context.board.shows_line) {
        marks::best_line(ui, frame.grid, context.view.game.position(), analysis.best_line());
    }
}

/// A verdict in as many letters as its column has room for. The best have a border.
fn chip(ui: &mut Ui, rect: Rect, verdict: Verdict, best: bool) {
    let ink = match verdict {
        Verdict::Win { .. } => ui.palette.good,
        Verdict::Draw => ui.palette.text,
        Verdict::Loss { .. } => ui.palette.bad,
        Verdict::Estimate(_) => ui.palette.muted,
    };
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
