//! A field for one line of text, which is typed at its end.

use crate::action::Action;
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

/// Gives `key` to a field that holds `text`, and at most `longest` characters.
pub(crate) fn edit(text: &mut String, key: Key, longest: usize) {
    match key {
        Key::Char(letter) if text.chars().count() < longest => text.push(letter),
        Key::Backspace => _ = text.pop(),
        Key::Delete => text.clear(),
        _ => {}
    }
}
