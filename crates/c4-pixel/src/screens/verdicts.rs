//! What each column leads to, and the best line.

use c4_ai::coach::{Analysis, Verdict};
use c4_play::Verdicts;

use super::frame::Frame;
use crate::action::Action;
use crate::app::App;
use crate::geometry::Rect;
use crate::paint::Art;
use crate::theme::{Palette, Rgb};
use crate::ui::{Button, Grid, Style, Ui};

/// How many moves of the best line are written out.
const WRITTEN: usize = 10;
/// The narrowest label with room for a whole word.
const WORD: f32 = 26.0;

pub(super) fn line_button(app: &App) -> Button<'static> {
    Button::new("Best line", Action::ToggleLine).lit(app.line)
}

/// For the banner: the best line, or the selected column's verdict in full.
pub(super) fn detail(app: &App, found: &Verdicts) -> String {
    if let Some(analysis) = found.analysis.as_ref().filter(|_| app.line) {
        let line = analysis.best_line();
        let moves: Vec<_> = line.iter().take(WRITTEN).map(ToString::to_string).collect();
        let kind = if analysis.is_line_proven() { "Best line" } else { "Estimated line" };
        let more = if line.len() > WRITTEN { " and on" } else { "" };
        return format!("{kind}: {}{more}", moves.join(" "));
    }
    match found.columns.iter().find(|(column, _)| *column == app.column) {
        Some((column, verdict)) => format!("Column {column} {verdict}"),
        None if found.analysis.is_some() => format!("Column {} is full", app.column),
        None => "Working out each column".to_owned(),
    }
}

pub(super) fn draw(ui: &mut Ui, app: &App, frame: &Frame) {
    let Some(found) = &app.view.verdicts else { return };
    let best = found.analysis.as_ref().map_or(&[][..], Analysis::best_columns);
    for column in app.view.game.position().legal_moves() {
        let slot =
            Rect { y: frame.strip.y + 6.0, h: frame.strip.h - 6.0, ..frame.grid.column(column) };
        let rect = slot.inset((0.04 * slot.w).min(3.0), 0.0);
        ui.panel(rect, 7.0_f32.min(rect.w / 4.0), ui.palette.surface);
        if let Some(&(_, verdict)) = found.columns.iter().find(|it| it.0 == column) {
            chip(ui, rect, verdict, best.contains(&column));
        }
    }
    if let Some(analysis) = found.analysis.as_ref().filter(|_| app.line) {
        line(ui, app, frame.grid, analysis);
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
    let lines = words(verdict, rect.w);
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

fn words(verdict: Verdict, width: f32) -> Vec<String> {
    let (whole, label) = (verdict.to_string(), verdict.label());
    let halves = |(first, rest): (&str, &str)| {
        [first, rest].into_iter().filter(|it| !it.is_empty()).map(str::to_owned).collect()
    };
    match verdict {
        // An estimate's label is a tilde, a sign and a number.
        Verdict::Estimate(_) if width >= 50.0 => halves(("estimate", &label[1..])),
        Verdict::Estimate(_) if width >= 16.0 => halves(("est.", &label[1..])),
        Verdict::Estimate(_) => halves(("?", &label[1..2])),
        _ if width < WORD => halves(label.split_at(1)),
        _ if width < 72.0 => halves(whole.split_once(' ').unwrap_or((&whole, ""))),
        _ => vec![whole],
    }
}

/// The best line as numbered counters in the holes that it would fill.
fn line(ui: &mut Ui, app: &App, grid: Grid, analysis: &Analysis) {
    let mut position = app.view.game.position().clone();
    for (number, &column) in (1..).zip(analysis.best_line()) {
        let (Some(color), Ok(cell)) = (position.to_move(), position.play(column)) else { return };
        let square = grid.square(cell);
        ui.art(square, Art::Spot(Palette::DARK.hole.mix(Rgb::of(color), 0.3)));
        ui.art(square.inset(0.06 * grid.cell, 0.06 * grid.cell), Art::Ring(Rgb::of(color)));
        let size = (0.3 * grid.cell).max(9.0).min(0.42 * grid.cell);
        ui.text(square, &format!("{number}"), Style::bold(size, Rgb::WHITE).centered());
    }
}
