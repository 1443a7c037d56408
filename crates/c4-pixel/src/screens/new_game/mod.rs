//! The new-game screen.

mod form;
mod layout;

use c4_online::Terms;
use c4_play::{Hosting, Settings};

use super::{Request, Screen, shortcuts};
use crate::action::{Action, Edit, ScreenAction};
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::ui::Ui;
use crate::widgets::page::content;
use form::Form;

#[derive(Debug)]
pub(crate) struct NewGameScreen {
    form: Form,
}

impl NewGameScreen {
    /// `terms` are those of the game on the board. `network` says how to host, if the window may.
    pub(crate) fn new(settings: &Settings, terms: Terms, network: Option<Hosting>) -> Self {
        Self { form: Form::new(settings, terms, network) }
    }
}

impl Screen for NewGameScreen {
    fn draw(&self, ui: &mut Ui, _context: Context) -> Rect {
        layout::draw(ui, &self.form);
        content(ui)
    }

    fn title(&self) -> Option<&'static str> {
        Some("New game")
    }

    /// The field takes its keys wherever the focus is: an address has letters that would otherwise
    /// be commands.
    fn typing(&self, key: Key, focus: Option<Action>) -> Option<Action> {
        let has_focus = focus == Some(Action::FIELD);
        match key {
            Key::Enter if has_focus => Some(ScreenAction::Submit.into()),
            Key::Char(_) if has_focus => Some(Edit::Type(key).into()),
            _ => self.form.takes(key).then_some(Edit::Type(key).into()),
        }
    }

    fn shortcut(&self, key: Key, _context: Context) -> Option<Action> {
        shortcuts::pages(key)
    }

    fn perform(&mut self, action: ScreenAction, _context: Context) -> Option<Request> {
        match action {
            ScreenAction::Edit(edit) => {
                self.form.edit(edit);
                let is_for_field = matches!(edit, Edit::Field | Edit::Type(_));
                is_for_field.then_some(Request::Focus(Action::FIELD))
            }
            ScreenAction::Submit => Some(match self.form.start() {
                Ok(start) => Request::Start(Box::new(start)),
                Err(error) => Request::Announce(error.to_string()),
            }),
            _ => None,
        }
    }
}
