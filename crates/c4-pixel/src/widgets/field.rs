//! A field for one line of text, which is typed at its end.

use crate::action::{Action, Edit, ScreenAction};
use crate::event::Key;
use crate::geometry::Rect;
use crate::ui::{RADIUS, Style, Ui};

pub(crate) fn draw(ui: &mut Ui, rect: Rect, text: &str) {
    ui.panel(rect, RADIUS, ui.palette.surface);
    ui.outline(rect, RADIUS, 1.0, ui.palette.faint);
    ui.control(rect, Action::FIELD, true);
    let (inner, style) = (rect.inset(12.0, 0.0), Style::regular(15.0, ui.palette.text));
    // The caret is at the end, so that is the part to show of a long text.
    let tails = text.char_indices().rev().map(|(index, _)| &text[index..]);
    let tail = tails.take_while(|tail| style.width(tail) < inner.w - 4.0).last().unwrap_or("");
    ui.text(inner, tail, style);
    // A field takes its keys wherever the focus is, so its caret always shows.
    let caret = Rect::new(inner.x + style.width(tail) + 1.0, inner.center().y - 9.0, 1.5, 18.0);
    ui.panel(caret, 0.0, ui.palette.text);
}

/// What `key` does on a screen that is there for its field.
pub(crate) fn typing(key: Key, focus: Option<Action>) -> Option<Action> {
    let is_on_button = focus.is_some_and(|action| action != Action::FIELD);
    match key {
        Key::Enter | Key::Char(' ') if is_on_button => None,
        Key::Enter => Some(ScreenAction::Submit.into()),
        Key::Char(_) | Key::Backspace | Key::Delete => Some(Edit::Type(key).into()),
        _ => None,
    }
}

/// Gives `key` to a field that holds `text`, and at most `longest` characters.
pub(crate) fn edit(text: &mut String, key: Key, longest: usize) {
    match key {
        Key::Char(letter) if text.chars().count() < longest => text.push(letter),
        Key::Backspace => _ = text.pop(),
        Key::Delete => text.clear(),
        _ => {}
    }
}
