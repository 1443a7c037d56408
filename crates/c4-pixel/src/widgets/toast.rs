//! A passing message.

use crate::action::Action;
use crate::geometry::Rect;
use crate::ui::{GAP, RADIUS, Style, Ui};

/// A banner's words and buttons may be what a message is about, so it hangs clear of them.
pub(crate) fn room_below(banner: Rect) -> Rect {
    Rect { y: banner.bottom() + GAP, ..banner }
}

/// A message that hangs from the top of `room`, as tall as its words need.
pub(crate) fn draw(ui: &mut Ui, room: Rect, text: &str) {
    let style = Style::regular(13.5, ui.palette.background).centered();
    let widest = room.w.min(560.0);
    let width = (style.width(text) + 40.0).min(widest);
    let lines = if width < widest { 1.0 } else { (style.width(text) / (width - 90.0)).ceil() };
    let rect = room.centered(width, room.h).cut_top(lines.min(8.0) * 18.0 + 24.0);
    ui.shadow(rect.inset(-10.0, -10.0).moved(0.0, 5.0), 18.0);
    ui.panel(rect, RADIUS, ui.palette.text);
    ui.paragraph(rect.inset(16.0, 8.0), text, style);
    ui.target(rect, Action::DismissToast);
}
