//! The choice of the computer's level, in the middle of a game or after it.

use c4_ai::Level;
use c4_core::Rules;
use c4_play::Input;
use c4_play::present::game::level_effect;

use super::parts::dialog;
use crate::context::Context;
use crate::geometry::Rect;
use crate::screens::Screen;
use crate::ui::{Button, Style, Ui};
use crate::widgets::page::caption;

/// A row for each level, on its `button`.
pub(super) fn levels(
    ui: &mut Ui,
    rules: Rules,
    room: Rect,
    button: impl Fn(Level) -> Button<'static>,
) {
    for (rect, &level) in room.rows(Level::ALL.len(), 5.0).zip(Level::ALL) {
        let ink = ui.face(rect, button(level));
        let mut row = rect.inset(12.0, 0.0);
        ui.text(row.cut_left(82.0), &level.title(rules), Style::bold(14.0, ink));
        ui.text(row, level.description(), Style::regular(13.0, ink));
    }
}

#[derive(Debug)]
pub(crate) struct LevelDialog;

impl Screen for LevelDialog {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let playing = context.view.seats.against_computer().map(|(_, level)| level);
        let effect = level_effect(context.view);
        dialog(ui, "Opponent", (420.0, 470.0), |ui, mut body| {
            caption(ui, body.cut_top(26.0).moved(0.0, -4.0), effect);
            levels(ui, context.view.game.rules(), body, |level| {
                Button::new("", Input::Level(level)).lit(playing == Some(level))
            });
        })
    }
}
