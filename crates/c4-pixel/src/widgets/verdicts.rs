//! What each column leads to, and the best line.

use c4_ai::coach::{Analysis, Verdict};
use c4_core::notation::Numbering;
use c4_play::{Verdicts, words};

use super::frame::Frame;
use crate::action::Action;
use crate::context::Context;
use crate::geometry::Rect;
use crate::paint::Art;
use crate::theme::{Palette, Rgb};
use crate::ui::{Button, Grid, Style, Ui};

/// How many moves of the best line are written out.
const WRITTEN: usize = 10;
/// The narrowest label with room for a whole word.
const WORD: f32 = 26.0;

pub(crate) fn line_button(context: Context) -> Button<'static> {
    Button::new("Best line", Action::ToggleLine).lit(context.board.shows_line)
}

/// For the banner: the best line, or the selected column's verdict in full.
pub(crate) fn detail(context: Context, found: &Verdicts) -> String {
    if let Some(analysis) = found.analysis.as_ref().filter(|_| context.board.shows_line) {
        let line = analysis.best_line();
        let moves: Vec<_> = line.iter().take(WRITTEN).map(ToString::to_string).collect();
        let kind = if analysis.is_line_proven() { "Best line" } else { "Estimated line" };
        let more = if line.len() > WRITTEN { " and on" } else { "" };
        return format!("{kind}: {}{more}", moves.join(" "));
    }
    let column = context.board.column;
    match found.columns.get(&column) {
        Some(verdict) => words::verdict(column, verdict, Numbering::FromOne),
        None if found.analysis.is_some() => format!("Column {column} is full"),
        None => "Working out each column".to_owned(),
    }
}

pub(crate) fn draw(ui: &mut Ui, context: Context, frame: &Frame) {
    let Some(found) = &context.view.verdicts else { return };
    let best = found.analysis.as_ref().map_or(&[][..], Analysis::best_columns);
    for column in context.view.game.position().legal_moves() {
        let slot =
            Rect { y: frame.strip.y + 6.0, h: frame.strip.h - 6.0, ..frame.grid.column(column) };
        let rect = slot.inset((0.04 * slot.w).min(3.0), 0.0);
        ui.panel(rect, 7.0_f32.min(rect.w / 4.0), ui.palette.surface);
        if let Some(&verdict) = found.columns.get(&column) {
            chip(ui, rect, verdict, best.contains(&column));
        }
    }
    if let Some(analysis) = found.analysis.as_ref().filter(|_| context.board.shows_line) {
        line(ui, context, frame.grid, analysis);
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
    let moves = verdict.moves();
    let (first, second) = match verdict {
        Verdict::Estimate(estimate) => match estimate.value() {
            value if width >= 50.0 => ("estimate", Some(format!("{value:+}"))),
            value if width >= 16.0 => ("est.", Some(format!("{value:+}"))),
            value => ("?", Some(if value < 0 { "-" } else { "+" }.to_owned())),
        },
        _ if width >= 72.0 => return vec![verdict.to_string()],
        Verdict::Win { .. } if width < WORD => ("W", moves.map(|moves| moves.to_string())),
        Verdict::Loss { .. } if width < WORD => ("L", moves.map(|moves| moves.to_string())),
        Verdict::Draw if width < WORD => ("D", None),
        Verdict::Win { .. } => ("wins", moves.map(|moves| format!("in {moves}"))),
        Verdict::Loss { .. } => ("loses", moves.map(|moves| format!("in {moves}"))),
        Verdict::Draw => ("draws", None),
    };
    [first.to_owned()].into_iter().chain(second).collect()
}

/// The best line as numbered counters in the holes that it would fill.
fn line(ui: &mut Ui, context: Context, grid: Grid, analysis: &Analysis) {
    let mut position = context.view.game.position().clone();
    for (number, &column) in (1..).zip(analysis.best_line()) {
        let (Some(color), Ok(cell)) = (position.to_move(), position.play(column)) else { return };
        let square = grid.square(cell);
        ui.art(square, Art::Spot(Palette::DARK.hole.mix(Rgb::of(color), 0.3)));
        ui.art(square.inset(0.06 * grid.cell, 0.06 * grid.cell), Art::Ring(Rgb::of(color)));
        let size = (0.3 * grid.cell).max(9.0).min(0.42 * grid.cell);
        ui.text(square, &format!("{number}"), Style::bold(size, Rgb::WHITE).centered());
    }
}
