//! A move in a list: its column's number on a counter of its colour.

use c4_core::{Color, Column};

use crate::geometry::Rect;
use crate::theme::{Palette, Rgb};
use crate::ui::{Style, Ui};

/// How many counters a side panel has in a row.
pub(crate) const ACROSS: usize = 8;
/// The height of such a row.
pub(crate) const ROW: f32 = 30.0;
const COUNTER: f32 = 24.0;

/// `number` counts from the first disc on the board.
pub(crate) fn counter(ui: &mut Ui, place: Rect, number: usize, column: Column) {
    let (fill, ink) = match mover(number) {
        Color::Red => (Rgb::of(Color::Red).mix(Rgb::BLACK, 0.14), Rgb::WHITE),
        Color::Yellow => (Rgb::of(Color::Yellow), Palette::LIGHT.text),
    };
    let counter = place.centered(COUNTER, COUNTER);
    ui.panel(counter, COUNTER / 2.0, fill);
    ui.text(counter, &ui.numbering.number(column).to_string(), Style::bold(12.0, ink).centered());
}

/// The same, hollow, for a move of a line other than the one in hand.
pub(crate) fn hollow_counter(ui: &mut Ui, place: Rect, number: usize, column: Column) {
    let counter = place.centered(COUNTER, COUNTER);
    ui.outline(counter, COUNTER / 2.0, 1.5, Rgb::of(mover(number)));
    ui.text(
        counter,
        &ui.numbering.number(column).to_string(),
        Style::regular(12.0, ui.palette.text).centered(),
    );
}

/// Picks out the counter in `place`.
pub(crate) fn ring(ui: &mut Ui, place: Rect, color: Rgb) {
    ui.outline(place.centered(ROW, ROW), ROW / 2.0, 2.0, color);
}

const fn mover(number: usize) -> Color {
    Color::ALL[(number - 1) % 2]
}
