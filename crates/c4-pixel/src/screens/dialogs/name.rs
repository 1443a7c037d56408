//! Where a player gives their name, or says which profile is theirs.

use c4_core::Color;
use c4_online::LONGEST_NAME;
use c4_play::present::profiles::WHO;
use c4_play::store::Profile;
use c4_play::{Name, View};

use super::parts::{dialog, form_buttons};
use crate::action::{Action, Edit, ProfileAction, ScreenAction};
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::screens::{Request, Screen};
use crate::ui::{Button, Ui};
use crate::widgets::field;
use crate::widgets::page::caption;

/// How many profiles are offered in a row, and in all. The list of players has the rest.
const ACROSS: usize = 3;
const MOST: usize = 4 * ACROSS;
const ROW: f32 = 44.0;

#[derive(Debug)]
pub(crate) struct NameDialog {
    color: Color,
    text: String,
    /// None, for someone who plays alone.
    profiles: Vec<Profile>,
}

impl NameDialog {
    pub(crate) fn new(color: Color, view: &View, mut profiles: Vec<Profile>) -> Self {
        profiles.truncate(if profiles.len() > 1 { MOST } else { 0 });
        Self { color, text: view.names.get(color).unwrap_or_default().to_owned(), profiles }
    }
}

impl Screen for NameDialog {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let rows = self.profiles.chunks(ACROSS);
        let (title, about) = match rows.len() {
            0 => (
                format!("{}'s name", self.color),
                "It is remembered, and an online opponent sees it",
            ),
            _ => (WHO.to_owned(), "Or type a name"),
        };
        dialog(ui, &title, (380.0, 206.0 + ROW * rows.len() as f32), |ui, mut body| {
            for profiles in rows {
                let row = body.cut_top(ROW).inset(0.0, 3.0);
                for (rect, Profile { id, name }) in row.columns(profiles.len(), 6.0).zip(profiles) {
                    let is_on = context.view.names.get(self.color) == Some(name.as_str());
                    let seat = ProfileAction::Seat(self.color, *id);
                    ui.button(rect, Button::new(name.as_str(), seat).lit(is_on));
                }
            }
            caption(ui, body.cut_top(26.0), about);
            field::draw(ui, body.cut_top(44.0), &self.text);
            form_buttons(ui, &mut body);
        })
    }

    fn typing(&self, key: Key, focus: Option<Action>) -> Option<Action> {
        field::typing(key, focus)
    }

    fn perform(&mut self, action: ScreenAction, _context: Context) -> Option<Request> {
        match action {
            ScreenAction::Submit => {
                return Some(Request::Rename(self.color, Name::new(&self.text)));
            }
            ScreenAction::Edit(Edit::Type(key)) => field::edit(&mut self.text, key, LONGEST_NAME),
            _ => {}
        }
        Some(Request::Focus(Action::FIELD))
    }
}
