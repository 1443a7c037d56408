//! What several dialogs are drawn from.

use crate::action::{Action, ScreenAction};
use crate::geometry::Rect;
use crate::ui::{Button, GAP, Style, Ui};
use crate::widgets::page::{content, heading};

/// Veils the window, and has `draw` fill the body of a card of at most this size over it.
pub(super) fn dialog(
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

/// Cancel and Done, at the foot of `body`.
pub(super) fn form_buttons(ui: &mut Ui, body: &mut Rect) {
    let done = Button::new("Done", ScreenAction::Submit).main(true);
    ui.buttons(body.cut_bottom(42.0), GAP, &[Button::new("Cancel", Action::Cancel), done]);
}

/// A button with a title, and a line under it.
pub(super) fn choice(ui: &mut Ui, rect: Rect, button: Button, title: &str, detail: &str) {
    let (ink, size) = (ui.face(rect, button), (0.34 * rect.h).clamp(12.5, 15.0));
    let mut block = rect.inset(12.0, 0.0).centered(rect.w - 24.0, 2.4 * size);
    ui.text(block.cut_top(1.25 * size), title, Style::bold(size, ink));
    ui.text(block, detail, Style::regular(0.86 * size, ink));
}

/// A key of the keyboard.
pub(super) fn key_cap(ui: &mut Ui, rect: Rect, key: &str) {
    ui.panel(rect, 5.0, ui.palette.surface);
    ui.outline(rect, 5.0, 1.0, ui.palette.line);
    ui.text(rect, key, Style::bold((0.6 * rect.h).clamp(11.0, 12.5), ui.palette.text).centered());
}
