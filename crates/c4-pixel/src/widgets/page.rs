//! The margins, headings and captions of any screen, and the card of a dialog.

use c4_core::Rules;

use crate::action::Action;
use crate::geometry::Rect;
use crate::paint::{Art, Icon};
use crate::ui::{Button, GAP, Kind, Style, Ui};

/// The window without its margins, which grow a little where there is room.
pub(crate) fn content(ui: &Ui) -> Rect {
    let margin = (ui.window.w.min(ui.window.h) / 12.0 - 20.0).clamp(10.0, 22.0);
    ui.window.inset(margin, margin)
}

/// A title, with the button that leaves its screen or dialog.
pub(crate) fn heading(ui: &mut Ui, mut rect: Rect, title: &str, close: Action) {
    let button = rect.cut_right(36.0).at_most(36.0, 36.0);
    ui.button(button, Button::new("", close).icon(Icon::Close).kind(Kind::Quiet));
    rect.cut_right(GAP);
    ui.text(rect, title, Style::bold((rect.h * 0.6).min(26.0), ui.palette.text));
}

/// The small words over a group of controls.
pub(crate) fn caption(ui: &mut Ui, rect: Rect, text: &str) {
    ui.text(rect, text, Style::regular(12.5, ui.palette.muted));
}

/// A button with a title and a line under it, and a tick if it `is_done`.
pub(crate) fn tile(
    ui: &mut Ui,
    rect: Rect,
    button: Button,
    [title, detail]: [&str; 2],
    is_done: bool,
) {
    let ink = ui.face(rect, button);
    let (large, small) = if rect.h >= 52.0 { (15.0, 12.5) } else { (13.0, 11.0) };
    let mut row = rect.inset(if rect.w < 180.0 { 8.0 } else { 14.0 }, 0.0);
    if is_done {
        ui.art(row.cut_right(20.0).centered(20.0, 20.0), Art::Icon(Icon::Check, ui.palette.good));
    }
    let mut block = row.centered(row.w, 1.35 * (large + small));
    ui.text(block.cut_top(1.35 * large), title, Style::bold(large, ink));
    ui.text(block, detail, Style::regular(small, ink));
}

/// A key of the keyboard.
pub(crate) fn key_cap(ui: &mut Ui, rect: Rect, key: &str) {
    ui.panel(rect, 5.0, ui.palette.surface);
    ui.outline(rect, 5.0, 1.0, ui.palette.line);
    ui.text(rect, key, Style::bold((0.6 * rect.h).clamp(11.0, 12.5), ui.palette.text).centered());
}

pub(crate) fn board_size(rules: Rules) -> String {
    format!("{} × {}, {} in a row", rules.cols(), rules.rows(), rules.connect())
}

/// Veils the window, and has `draw` fill the body of a card of at most this size over it.
pub(crate) fn dialog(
    ui: &mut Ui,
    title: &str,
    (width, height): (f32, f32),
    draw: impl FnOnce(&mut Ui, Rect),
) -> Rect {
    ui.veil();
    let card = content(ui).at_most(width, height);
    ui.shadow(card.inset(-18.0, -18.0).moved(0.0, 8.0), 30.0);
    ui.panel(card, 16.0, ui.palette.background);
    ui.outline(card, 16.0, 1.0, ui.palette.line);
    let mut body = card.inset(if card.w < 360.0 { 14.0 } else { 22.0 }, 12.0);
    let head = body.cut_top(38.0);
    body.cut_bottom(GAP);
    draw(ui, body);
    heading(ui, head, title, Action::Back);
    ui.default_to(Action::Back);
    card
}
