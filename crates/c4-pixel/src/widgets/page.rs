//! The margins, headings, captions and tiles of any screen.

use c4_play::present::menus::Tile;

use crate::action::Action;
use crate::geometry::Rect;
use crate::paint::{Art, Icon};
use crate::ui::{Button, GAP, Kind, Style, Ui};

/// The height of a row of buttons that have their icons above their labels.
pub(crate) const TOOLS: f32 = 44.0;

/// The window without its margins, which grow a little where there is room.
pub(crate) fn content(ui: &Ui) -> Rect {
    let margin = (ui.window.w.min(ui.window.h) / 12.0 - 20.0).clamp(10.0, 22.0);
    ui.window.inset(margin, margin)
}

/// Whether a page or a side panel is tall enough for its larger measures.
pub(crate) fn is_roomy(page: Rect) -> bool {
    page.h >= 540.0
}

/// Takes the place of the [`heading`] from the top of a page or a side panel.
pub(crate) fn cut_heading(page: &mut Rect) -> Rect {
    page.cut_top(if is_roomy(*page) { 48.0 } else { 38.0 })
}

/// The small words under a page's heading, whose place it takes from `page`.
pub(crate) fn subheading(ui: &mut Ui, page: &mut Rect, text: &str) {
    caption(ui, page.cut_top(28.0).moved(0.0, -3.0), text);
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

/// A button with a title and where there is room a line under it, and a tick if it `is_done`.
pub(crate) fn tile(ui: &mut Ui, rect: Rect, tile: &Tile) {
    let ink = ui.face(rect, Button::new("", tile.activity).main(tile.is_main));
    let (large, small) = if rect.h >= 52.0 { (15.0, 12.5) } else { (13.0, 11.0) };
    let mut row = rect.inset(if rect.w < 180.0 { 8.0 } else { 14.0 }, 0.0);
    if tile.is_done {
        ui.art(row.cut_right(20.0).centered(20.0, 20.0), Art::Icon(Icon::Check, ui.palette.good));
    }
    if rect.h < 36.0 {
        return ui.text(row, &tile.title, Style::bold(large, ink));
    }
    let mut block = row.centered(row.w, 1.35 * (large + small));
    ui.text(block.cut_top(1.35 * large), &tile.title, Style::bold(large, ink));
    ui.text(block, &tile.detail, Style::regular(small, ink));
}
