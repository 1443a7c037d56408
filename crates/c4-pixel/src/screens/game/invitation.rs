//! The link that a friend opens, as a QR code over the empty board.

use qrcode::{EcLevel, QrCode};

use crate::geometry::Rect;
use crate::paint::Art;
use crate::theme::{Palette, Rgb};
use crate::ui::{Style, Ui};

/// The white border that a scanner needs, in modules.
const QUIET_ZONE: f32 = 4.0;

/// Draws a card in the middle of `room`. It is white in both themes, for the sake of scanners.
pub(super) fn draw(ui: &mut Ui, room: Rect, link: &str) {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return };
    let side = (0.8 * room.w.min(room.h)).clamp(170.0, 280.0);
    let mut card = room.centered(side, side + 18.0);
    ui.shadow(card.inset(-14.0, -14.0).moved(0.0, 6.0), 24.0);
    ui.panel(card, 14.0, Rgb::WHITE);
    let words = card.cut_bottom(18.0).moved(0.0, -5.0);
    ui.text(words, "Scan to play from a phone", Style::bold(12.5, Palette::LIGHT.text).centered());

    // Each module is a whole number of pixels, so that all are alike.
    let modules = code.width() as f32;
    let module = (side * ui.scale / (modules + 2.0 * QUIET_ZONE)).floor().max(1.0) / ui.scale;
    let dark = code.into_colors().into_iter().map(|color| color == qrcode::Color::Dark);
    ui.art(card.centered(modules * module, modules * module), Art::Modules(dark.collect()));
}
