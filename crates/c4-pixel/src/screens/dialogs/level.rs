//! The choice of the computer's level, in the middle of a game or after it.

use c4_core::Rules;
use c4_play::present::game::level_effect;
use c4_play::{Input, Seat};

use super::parts::{choice, dialog};
use crate::context::Context;
use crate::geometry::Rect;
use crate::screens::Screen;
use crate::ui::{Button, Ui};
use crate::widgets::page::caption;

/// A row for each opponent, on its button.
pub(super) fn levels(ui: &mut Ui, rules: Rules, room: Rect, opponents: &[(Seat, Button)]) {
    for (rect, &(seat, button)) in room.rows(opponents.len(), 4.0).zip(opponents) {
        choice(ui, rect, button, &seat.label(rules), &seat.about());
    }
}

#[derive(Debug)]
pub(crate) struct LevelDialog;

impl Screen for LevelDialog {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let playing = context.view.seats.against_computer().map(|(_, seat)| seat);
        let effect = level_effect(context.view);
        dialog(ui, "Opponent", (420.0, 560.0), |ui, mut body| {
            caption(ui, body.cut_top(26.0).moved(0.0, -4.0), effect);
            let row = |seat: Seat| {
                let is_playing = playing.is_some_and(|other| other.is_like(seat));
                (seat, Button::new("", Input::Opponent(seat)).lit(is_playing))
            };
            levels(
                ui,
                context.view.game.rules(),
                body,
                &Vec::from_iter(Seat::computers().map(row)),
            );
        })
    }
}
