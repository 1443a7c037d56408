//! The program's icon: four cells of a board.

use c4_core::Color;

use crate::geometry::{Rect, Size};
use crate::paint::{Art, Renderer};
use crate::theme::{Palette, Rgb};
use crate::ui::Ui;

pub(crate) fn draw(ui: &mut Ui, rect: Rect) {
    ui.panel(rect, rect.w * 0.22, Palette::LIGHT.board);
    let inner = rect.inset(rect.w * 0.1, rect.h * 0.1);
    let gap = rect.w * 0.05;
    let cells = inner.rows(2, gap).flat_map(|row| row.columns(2, gap));
    for (cell, disc) in cells.zip([None, Some(Color::Red), Some(Color::Red), Some(Color::Yellow)]) {
        match disc {
            Some(color) => ui.art(cell, Art::Disc { color, marked: cell.w * ui.scale >= 16.0 }),
            None => ui.panel(cell, cell.w, Palette::DARK.hole),
        }
    }
}

/// The icon at `side` pixels square, row by row, each pixel as red, green, blue and alpha.
pub fn logo(side: usize) -> Vec<[u8; 4]> {
    let on = |background: Rgb| {
        let size = Size::new(side, side);
        let mut ui = Ui::new(size, 1.0, &Palette::DARK);
        ui.panel(ui.window, 0.0, background);
        let margin = ui.window.w / 32.0;
        let rect = ui.window.inset(margin, margin);
        draw(&mut ui, rect);
        let mut renderer = Renderer::default();
        renderer.render(&ui.finish().picture);
        renderer
    };
    // A frame has no alpha, but how much black and white show through gives it back.
    let (dark, light) = (on(Rgb::BLACK), on(Rgb::WHITE));
    let pixel = |(dark, light): (&u32, &u32)| {
        let [_, red, green, blue] = dark.to_be_bytes();
        let alpha = u8::MAX - light.to_be_bytes()[2].saturating_sub(green);
        let straight =
            |level: u8| (u32::from(level) * 255 / u32::from(alpha.max(1))).min(255) as u8;
        [straight(red), straight(green), straight(blue), alpha]
    };
    dark.pixels().iter().zip(light.pixels()).map(pixel).collect()
}
