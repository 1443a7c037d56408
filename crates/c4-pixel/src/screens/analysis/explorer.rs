//! The opening explorer's table. A click on a row plays its move.

use c4_play::explorer::{ExploredMove, HEADINGS, LEGEND};
use c4_play::present::{aids, analysis};
use c4_play::{Input, Pending};

use crate::context::Context;
use crate::geometry::Rect;
use crate::ui::{Style, Ui};

/// The share of the width that each column of the table has.
const SHARES: [f32; HEADINGS.len()] = [0.15, 0.3, 0.16, 0.21, 0.18];
/// The heading, and a row for each column of the board.
const ROWS: usize = 8;
/// The height of a row in a bar.
const BAR_ROW: f32 = 17.0;

/// Beside the board: the opening's name, the table, and how to read that where there is room.
pub(super) fn panel(ui: &mut Ui, context: Context, mut room: Rect) {
    let title = analysis::opening_title(context.view);
    ui.text(room.cut_top(28.0), &title, Style::bold(15.0, ui.palette.text));
    if room.h >= 220.0 {
        ui.paragraph(room.cut_bottom(62.0), LEGEND, Style::regular(11.5, ui.palette.muted));
    }
    table(ui, moves(context).iter(), room.rows(ROWS, 0.0));
}

/// A short window has room only for the selected column's row.
pub(super) fn bar_height(ui: &Ui) -> f32 {
    BAR_ROW * bar_rows(ui) as f32 + 6.0
}

/// Under the board.
pub(super) fn bar(ui: &mut Ui, context: Context, card: Rect) {
    ui.card(card);
    let rows = bar_rows(ui);
    let is_shown = |it: &&ExploredMove| rows == ROWS || it.branch.column() == context.board.column;
    table(ui, moves(context).iter().filter(is_shown), card.inset(10.0, 3.0).rows(rows, 0.0));
}

fn bar_rows(ui: &Ui) -> usize {
    if ui.window.h >= 680.0 { ROWS } else { 2 }
}

fn moves(context: Context<'_>) -> &[ExploredMove] {
    context.view.explorer.as_ref().and_then(Pending::ready).map_or(&[], Vec::as_slice)
}

fn table<'a>(
    ui: &mut Ui,
    moves: impl Iterator<Item = &'a ExploredMove>,
    mut rows: impl Iterator<Item = Rect>,
) {
    let muted = Style::regular(11.0, ui.palette.muted);
    rows.next().into_iter().for_each(|rect| row(ui, rect, &HEADINGS, [muted; _]));
    for (rect, explored) in rows.zip(moves) {
        if ui.attention.pointer.is_some_and(|at| rect.contains(at)) {
            ui.panel(rect.inset(-4.0, 0.0), 5.0, ui.palette.control);
        }
        let plain = Style::regular(12.0, ui.palette.text);
        let verdict = Style::regular(12.0, ui.palette.of(aids::tone(explored.branch.verdict())));
        let styles = [Style::bold(13.0, ui.palette.text), verdict, plain, plain, plain];
        row(ui, rect, &explored.cells(ui.numbering), styles);
        ui.target(rect, Input::Play(explored.branch.column()).into());
    }
}

fn row(ui: &mut Ui, rect: Rect, cells: &[impl AsRef<str>], styles: [Style; HEADINGS.len()]) {
    let mut rest = rect;
    for ((text, style), share) in cells.iter().zip(styles).zip(SHARES) {
        let place = rest.cut_left(share * rect.w);
        ui.text(Rect { w: place.w - 2.0, ..place }, text.as_ref(), style);
    }
}
