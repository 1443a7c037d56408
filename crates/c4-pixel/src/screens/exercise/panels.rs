//! What stands beside the board in a wide window, and above and below it in a narrow one.

use c4_play::present::exercise::{self, headings};
use c4_play::{ExerciseView, Input, Subject};

use crate::geometry::Rect;
use crate::ui::{Button, GAP, Style, Ui};
use crate::widgets::page::{TOOLS, caption, cut_heading, heading, is_roomy};

pub(super) fn side(ui: &mut Ui, view: &ExerciseView, sentences: &[String], mut side: Rect) {
    let roomy = is_roomy(side);
    let title = cut_heading(&mut side);
    let tools_row = side.cut_bottom(TOOLS);
    let card = side.inset(0.0, GAP);
    ui.card(card);
    let mut inner = card.inset(16.0, 12.0);
    let [name, subtitle] = headings(view);
    ui.text(inner.cut_top(28.0), &subtitle, Style::bold(17.0, ui.palette.text));
    standing(ui, view, &mut inner);
    let size = if roomy { 16.0 } else { 14.0 };
    for (sentence, ink) in sentences.iter().zip([ui.palette.text, ui.palette.good]) {
        inner.cut_top(0.7 * size);
        ui.passage(&mut inner, sentence, Style::regular(size, ink));
    }
    ui.buttons(tools_row, 6.0, &tools(view));
    heading(ui, title, &name, Input::Close.into());
}

pub(super) fn bars(ui: &mut Ui, view: &ExerciseView, header: Rect, footer: Rect) {
    ui.buttons(footer, 6.0, &tools(view));
    heading(ui, header.inset(0.0, 5.0), &view.title(), Input::Close.into());
}

/// How far the player has come, at the foot of `room`.
fn standing(ui: &mut Ui, view: &ExerciseView, room: &mut Rect) {
    match &view.subject {
        Subject::Lesson(place) => {
            let bar = room.cut_bottom(14.0).centered(room.w, 6.0);
            for (rect, step) in bar.columns(place.lesson().steps.len(), 4.0).zip(0..) {
                ui.panel(
                    rect,
                    3.0,
                    if step <= place.step { ui.palette.accent } else { ui.palette.line },
                );
            }
        }
        subject => {
            for line in exercise::standing(subject).iter().rev() {
                caption(ui, room.cut_bottom(20.0), line);
            }
        }
    }
}

fn tools(view: &ExerciseView) -> Vec<Button<'static>> {
    exercise::tools(view).into_iter().map(Button::from).collect()
}
