//! Where a player gives their name.

use c4_core::Color;
use c4_online::LONGEST_NAME;
use c4_play::{Name, View};

use super::parts::dialog;
use crate::action::{Action, Edit, ScreenAction};
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::screens::{Request, Screen};
use crate::ui::{Button, GAP, Kind, Ui};
use crate::widgets::field;
use crate::widgets::page::caption;

#[derive(Debug)]
pub(crate) struct NameDialog {
    color: Color,
    text: String,
}

impl NameDialog {
    pub(crate) fn new(color: Color, view: &View) -> Self {
        Self { color, text: view.names.get(color).unwrap_or_default().to_owned() }
    }
}

impl Screen for NameDialog {
    fn draw(&self, ui: &mut Ui, _context: Context) -> Rect {
        dialog(ui, &format!("{}'s name", self.color), (380.0, 206.0), |ui, mut body| {
            caption(
                ui,
                body.cut_top(26.0).moved(0.0, -4.0),
                "It is remembered, and an online opponent sees it",
            );
            field::draw(ui, body.cut_top(44.0), &self.text);
            let done = Button::new("Done", ScreenAction::Submit).kind(Kind::Main);
            ui.buttons(body.cut_bottom(42.0), GAP, &[Button::new("Cancel", Action::Cancel), done]);
        })
    }

    fn typing(&self, key: Key, focus: Option<Action>) -> Option<Action> {
        let is_on_button = focus.is_some_and(|action| action != Action::FIELD);
        match key {
            Key::Enter | Key::Char(' ') if is_on_button => None,
            Key::Enter => Some(ScreenAction::Submit.into()),
            Key::Char(_) | Key::Backspace | Key::Delete => Some(Edit::Type(key).into()),
            _ => None,
        }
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
