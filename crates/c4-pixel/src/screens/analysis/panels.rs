//! What stands beside the board in a wide window, and above and below it in a narrow one.

use c4_play::present::Control;
use c4_play::present::analysis::{self, board_tools, line_tools, position_tools, study_tools};
use c4_play::{AnalysisInput, Input, Study, View};

use super::{explorer, lines};
use crate::context::Context;
use crate::geometry::Rect;
use crate::ui::{Button, GAP, Style, Ui};
use crate::widgets::page::{TOOLS, cut_heading, heading, is_roomy};

const MOVES: f32 = 34.0;

/// The height of the lower bar.
pub(super) fn footer_height(ui: &Ui, view: &View) -> f32 {
    let table = view.explorer.as_ref().map_or(0.0, |_| explorer::bar_height(ui) + 4.0);
    table + MOVES + 4.0 + TOOLS
}

pub(super) fn side(ui: &mut Ui, context: Context, study: &Study, mut side: Rect) {
    let (view, lines) = (context.view, &study.lines);
    let height = if is_roomy(side) { TOOLS } else { 38.0 };
    let title = cut_heading(&mut side);
    let rows = side.cut_bottom(4.0 * height + 12.0).rows(4, 4.0);
    let card = side.inset(0.0, GAP);
    ui.card(card);
    let mut inner = card.inset(12.0, 4.0);
    if view.explorer.is_some() {
        lines::strip(ui, study, inner.cut_bottom(MOVES));
        explorer::panel(ui, context, inner);
    } else {
        if lines.lines().len() > 1 {
            let buttons = line_tools(lines).map(Button::quiet);
            ui.buttons(inner.cut_bottom(36.0).inset(0.0, 2.0), 4.0, &buttons);
        }
        lines::list(ui, study, inner);
    }
    let [back, forward, hint, verdicts, threats, play_on] = board_tools(view);
    let tools =
        [[back, forward, play_on], [hint, verdicts, threats], study_tools(view), position_tools()];
    for (row, three) in rows.zip(tools) {
        ui.buttons(row, 4.0, &three.map(Button::from));
    }
    heading(ui, title, analysis::title(study), Input::Close.into());
}

pub(super) fn bars(ui: &mut Ui, context: Context, study: &Study, header: Rect, mut footer: Rect) {
    let (view, lines) = (context.view, &study.lines);
    if view.explorer.is_some() {
        explorer::bar(ui, context, footer.cut_top(explorer::bar_height(ui)));
        footer.cut_top(4.0);
    }
    let mut moves = footer.cut_top(MOVES);
    let icons = study_tools(view).map(|tool| Button::from(Control { label: "", ..tool }));
    ui.buttons(moves.cut_right(3.0 * MOVES), 2.0, &icons);
    moves.cut_right(4.0);
    let count = lines.lines().len();
    if count > 1 {
        let label = format!("Line {} of {count}", lines.current() + 1);
        let next = Button::new(
            &label,
            AnalysisInput::GoTo { line: (lines.current() + 1) % count, number: usize::MAX },
        );
        ui.without_stops(|ui| ui.button(moves.cut_right(96.0), next));
        moves.cut_right(4.0);
    }
    ui.card(moves);
    lines::strip(ui, study, moves.inset(4.0, 0.0));
    let mut tools = board_tools(view).map(Button::from).to_vec();
    if count > 1 {
        tools.extend(line_tools(lines).map(Button::from));
    }
    ui.buttons(footer.cut_bottom(TOOLS), if footer.w < 440.0 { 2.0 } else { GAP }, &tools);
    let place = Rect { x: header.right() - 36.0 - 162.0, w: 156.0, ..header };
    ui.buttons(place, 0.0, &position_tools().map(Button::quiet));
    heading(ui, header, "", Input::Close.into());
    let style = Style::bold(0.5 * header.h, ui.palette.text);
    ui.text(Rect { w: place.x - header.x, ..header }, analysis::title(study), style);
}
