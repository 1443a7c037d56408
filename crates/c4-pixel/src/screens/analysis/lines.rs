//! The lines of a study, with a counter to click for each move.

use std::ops::Range;

use c4_core::Variations;
use c4_play::present::analysis::listed;
use c4_play::words::{BOTH_SIDES, line_name};
use c4_play::{AnalysisInput, Study};

use crate::geometry::Rect;
use crate::ui::{Style, Ui};
use crate::widgets::moves::{ACROSS, ROW, counter, hollow_counter, ring};
use crate::widgets::page::caption;

/// A row of the list: a line's name, or some of the moves that no line above it has.
struct Row {
    line: usize,
    moves: Option<Range<usize>>,
}

/// Goes to the same move of `line`, or if that is later to the first that sets it apart.
pub(super) fn switch_to(lines: &Variations, line: usize) -> AnalysisInput {
    let first = lines.game().start().ply() + lines.shared(line) + 1;
    AnalysisInput::GoTo { line, number: first.max(lines.game().position().ply()) }
}

/// Every line, or as many rows as fit round the move shown.
pub(super) fn list(ui: &mut Ui, study: &Study, mut room: Rect) {
    let lines = &study.lines;
    if lines.lines().all(<[_]>::is_empty) {
        let style = Style::regular(13.5, ui.palette.muted).centered();
        let advice = "Play moves for both sides, set up a position, or paste a game with Ctrl+V.";
        return ui.paragraph(room, advice, style);
    }
    let rows = rows(lines);
    let fitting = (room.h / ROW) as usize;
    let holds_shown = |row: &Row| {
        row.moves
            .clone()
            .is_some_and(|mut moves| moves.any(|index| listed(study, row.line, index).is_shown))
    };
    let shown = rows.iter().position(holds_shown).unwrap_or(0);
    let first = shown.saturating_sub(fitting / 2).min(rows.len().saturating_sub(fitting));
    for row in rows.into_iter().skip(first).take(fitting) {
        let rect = room.cut_top(ROW);
        match row.moves {
            Some(moves) => counters(ui, study, row.line, moves, rect.columns(ACROSS, 0.0)),
            None if row.line == lines.current() => {
                ui.text(
                    rect.moved(3.0, 3.0),
                    &line_name(lines, row.line),
                    Style::bold(12.5, ui.palette.text),
                );
            }
            None => caption(ui, rect.moved(3.0, 3.0), &line_name(lines, row.line)),
        }
    }
}

/// One row of the current line, round the move shown.
pub(super) fn strip(ui: &mut Ui, study: &Study, room: Rect) {
    let lines = &study.lines;
    let (shown, fitting) = (lines.game().moves().len(), ((room.w / ROW) as usize).max(1));
    let length = shown + lines.ahead().len();
    if length == 0 {
        let style = Style::regular(12.5, ui.palette.muted).centered();
        return ui.text(room, BOTH_SIDES, style);
    }
    let first = shown.saturating_sub(fitting.div_ceil(2)).min(length.saturating_sub(fitting));
    counters(ui, study, lines.current(), first..length, room.columns(fitting, 0.0));
}

fn rows(lines: &Variations) -> Vec<Row> {
    let mut rows = Vec::new();
    for (line, moves) in lines.lines().enumerate() {
        rows.push(Row { line, moves: None });
        for first in (lines.shared(line)..moves.len()).step_by(ACROSS) {
            rows.push(Row { line, moves: Some(first..moves.len().min(first + ACROSS)) });
        }
    }
    rows
}

/// The moves that are not of the current line are hollow, the one shown has a ring, and one
/// with a comment has a dot.
fn counters(
    ui: &mut Ui,
    study: &Study,
    line: usize,
    moves: Range<usize>,
    places: impl Iterator<Item = Rect>,
) {
    for (place, listed) in places.zip(moves.map(|index| listed(study, line, index))) {
        let draw = if listed.is_current { counter } else { hollow_counter };
        draw(ui, place, listed.number, listed.column);
        if listed.is_shown {
            ring(ui, place, ui.palette.text);
        }
        if listed.has_comment {
            ui.panel(place.centered(8.0, 8.0).moved(10.0, -10.0), 4.0, ui.palette.focus);
        }
        ui.target(place, listed.input.into());
    }
}
