//! A QR code in a terminal.

use anstyle::Ansi256Color;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::render::Style;

/// `text` as lines of blocks, unless it is too long for a code.
///
/// The blocks are the light modules, so that the code is the right way round on a dark terminal
/// even without colours.
pub(crate) fn code(text: &str, style: Style) -> Option<String> {
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let blocks = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let white_on_black = Ansi256Color(231).on(Ansi256Color(16));
    let lines = blocks.lines().map(|line| style.paint(white_on_black, line));
    Some(lines.collect::<Vec<_>>().join("\n"))
}
