//! The one question of a first start.

use c4_play::Experience;

use super::parts::{choice, dialog};
use crate::action::{Action, ProfileAction};
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::screens::Screen;
use crate::ui::{Button, GAP, Style, Ui};

const SKIP: ProfileAction = ProfileAction::Introduce(None);

#[derive(Debug)]
pub(crate) struct WelcomeDialog;

impl Screen for WelcomeDialog {
    fn draw(&self, ui: &mut Ui, _context: Context) -> Rect {
        dialog(ui, "Welcome", (400.0, 350.0), |ui, mut body| {
            ui.text(
                body.cut_top(34.0),
                Experience::QUESTION,
                Style::regular(15.0, ui.palette.text),
            );
            let skip = body.cut_bottom(38.0);
            let rows = body.inset(0.0, GAP).rows(Experience::ALL.len(), 6.0);
            for (rect, answer) in rows.zip(Experience::ALL) {
                let button = Button::new("", ProfileAction::Introduce(Some(answer)));
                choice(ui, rect, button, answer.title(), answer.description());
            }
            ui.button(skip, Button::new(Experience::SKIP, SKIP));
        })
    }

    /// Whoever types a column has come to play.
    fn shortcut(&self, key: Key, _context: Context) -> Option<Action> {
        match key {
            Key::Escape => Some(SKIP.into()),
            Key::Char(digit @ '0'..='9') => Some(Action::Choose(digit)),
            _ => None,
        }
    }
}
