//! Where a study gets its title, or a move its comment.

use c4_play::present::analysis::note_title;
use c4_play::{Note, View};

use super::parts::{dialog, form_buttons};
use crate::action::{Action, Edit, ScreenAction};
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::screens::{Request, Screen};
use crate::ui::Ui;
use crate::widgets::field;
use crate::widgets::page::caption;

#[derive(Debug)]
pub(crate) struct NoteDialog {
    note: Note,
    text: String,
}

impl NoteDialog {
    pub(crate) fn new(note: Note, view: &View) -> Self {
        let text = view.study().and_then(|study| study.note(note));
        Self { note, text: text.unwrap_or_default().to_owned() }
    }
}

impl Screen for NoteDialog {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        dialog(ui, &note_title(self.note, context.view), (620.0, 206.0), |ui, mut body| {
            let (length, longest) = (self.text.chars().count(), self.note.longest());
            caption(ui, body.cut_top(26.0), &format!("{length} of {longest} characters"));
            field::draw(ui, body.cut_top(44.0), &self.text);
            form_buttons(ui, &mut body);
        })
    }

    fn typing(&self, key: Key, focus: Option<Action>) -> Option<Action> {
        field::typing(key, focus)
    }

    fn perform(&mut self, action: ScreenAction, _context: Context) -> Option<Request> {
        match action {
            ScreenAction::Submit => return Some(Request::Write(self.note, self.text.clone())),
            ScreenAction::Edit(Edit::Type(key)) => {
                field::edit(&mut self.text, key, self.note.longest());
            }
            _ => {}
        }
        Some(Request::Focus(Action::FIELD))
    }
}
