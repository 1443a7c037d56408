//! What stands beside the board in a wide window, and above and below it in a narrow one.

use c4_core::Variations;
use c4_play::present::analysis::{board_tools, line_tools, position_tools};
use c4_play::{AnalysisInput, Input, View};

use super::lines;
use crate::geometry::Rect;
use crate::ui::{Button, GAP, Ui};
use crate::widgets::page::{TOOLS, cut_heading, heading};

const MOVES: f32 = 34.0;
/// The height of the lower bar.
pub(super) const FOOTER: f32 = MOVES + 4.0 + TOOLS;

pub(super) fn side(ui: &mut Ui, view: &View, lines: &Variations, mut side: Rect) {
    let title = cut_heading(&mut side);
    let rows = side.cut_bottom(3.0 * TOOLS + 12.0).rows(3, 6.0);
    let card = side.inset(0.0, GAP);
    ui.card(card);
    let mut inner = card.inset(12.0, 4.0);
    if lines.lines().len() > 1 {
        let buttons = line_tools(lines).map(Button::quiet);
        ui.buttons(inner.cut_bottom(36.0).inset(0.0, 2.0), 4.0, &buttons);
    }
    lines::list(ui, lines, inner);
    let [back, forward, hint, verdicts, threats, play_on] = board_tools(view);
    let tools = [[back, forward, play_on], [hint, verdicts, threats], position_tools()];
    for (row, three) in rows.zip(tools) {
        ui.buttons(row, 6.0, &three.map(Button::from));
    }
    heading(ui, title, "Analysis", Input::Close.into());
}

pub(super) fn bars(ui: &mut Ui, view: &View, lines: &Variations, header: Rect, mut footer: Rect) {
    let mut moves = footer.cut_top(MOVES);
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
    lines::strip(ui, lines, moves.inset(4.0, 0.0));
    let mut tools = board_tools(view).map(Button::from).to_vec();
    if count > 1 {
        tools.extend(line_tools(lines).map(Button::from));
    }
    ui.buttons(footer.cut_bottom(TOOLS), if footer.w < 440.0 { 2.0 } else { GAP }, &tools);
    let place = Rect { x: header.right() - 36.0 - 162.0, w: 156.0, ..header };
    ui.buttons(place, 0.0, &position_tools().map(Button::quiet));
    heading(ui, header, "Analysis", Input::Close.into());
}
