//! The margins, headings and captions of any screen, and the card of a dialog.

use c4_core::Rules;

use crate::action::Action;
use crate::geometry::Rect;
use crate::paint::Icon;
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
    card
}
