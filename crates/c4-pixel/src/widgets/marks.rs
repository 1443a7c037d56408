//! What the coach draws on the board: threats, lines, and moves that have not been played.

use c4_core::{Cell, Color, Threat, WinningLine};
use c4_play::present::Mark;

use crate::geometry::Rect;
use crate::paint::Art;
use crate::theme::{Palette, Rgb};
use crate::ui::{Grid, Style, Ui};

/// The ring round a move that is recommended, in both themes.
const RECOMMENDED: Rgb = Rgb(0x3d_d694);
/// The mark on a cell that a lesson speaks of, likewise.
const POINTED_AT: Rgb = Rgb(0x22_b8cf);
/// The smallest cell with room for the word "even".
const WORDED: f32 = 40.0;

pub(crate) fn draw(ui: &mut Ui, grid: Grid, mark: Mark) {
    match mark {
        Mark::SetAside(cell) => {
            ui.faded(0.72, |ui| ui.art(grid.square(cell), Art::Spot(ui.palette.hole)));
        }
        Mark::Line(line) => stroke(ui, grid, line),
        Mark::Claimed(cell, color) => ui.disc(grid.square(cell).center(), 0.3 * grid.cell, color),
        Mark::WinningCell(threat) => {
            let square = grid.square(threat.cell());
            ui.art(square, Art::Halo(Rgb::of(threat.color())));
            ui.disc(square.center(), 0.38 * grid.cell, threat.color());
        }
        Mark::Threats(sharers) => threats(ui, grid, &sharers),
        Mark::Counter(cell, color, number) => counter(ui, grid, cell, color, &number.to_string()),
        Mark::Shining(cell) => ui.art(grid.square(cell), Art::Halo(Rgb::WHITE)),
        Mark::Recommended(cell, icon) => {
            let (square, margin) = (grid.square(cell), 0.28 * grid.cell);
            ui.art(square, Art::Halo(RECOMMENDED));
            if let Some(icon) = icon {
                ui.art(square.inset(margin, margin), Art::Icon(icon, ui.palette.good));
            }
        }
        Mark::Pointed(cell) => {
            let (square, margin) = (grid.square(cell), 0.38 * grid.cell);
            ui.art(square, Art::Halo(POINTED_AT));
            ui.art(square.inset(margin, margin), Art::Spot(POINTED_AT));
        }
        Mark::RowNumbers => row_numbers(ui, grid),
    }
}

fn stroke(ui: &mut Ui, grid: Grid, line: WinningLine) {
    let [one, other] = line.ends().map(|cell| grid.square(cell));
    let (x, y) = (one.x.min(other.x), one.y.min(other.y));
    let size = |from: f32, to: f32| (from - to).abs() + grid.cell;
    let rect = Rect::new(x, y, size(one.x, other.x), size(one.y, other.y));
    let falls = (one.x - other.x) * (one.y - other.y) > 0.0;
    let art = Art::Stroke { cells: line.cells().count(), falls, color: ui.palette.last_move };
    ui.faded(0.85, |ui| ui.art(rect, art));
}

/// A small disc of each side that would win in one cell, and its row's parity.
fn threats(ui: &mut Ui, grid: Grid, sharers: &[Threat]) {
    let square = grid.square(sharers[0].cell());
    ui.art(square, Art::Spot(Palette::DARK.hole));
    let ring = if let [threat] = sharers { Rgb::of(threat.color()) } else { Rgb::WHITE };
    ui.art(square.inset(0.03 * grid.cell, 0.03 * grid.cell), Art::Ring(ring));

    let diameter = 0.28 * grid.cell;
    let mut middle = square.centered(0.7 * grid.cell, 0.6 * grid.cell);
    let discs = middle.cut_top(diameter).centered(diameter * sharers.len() as f32, diameter);
    for (place, threat) in discs.columns(sharers.len(), 0.0).zip(sharers) {
        ui.disc(place.center(), diameter, threat.color());
    }
    let (label, size) = match (grid.cell >= WORDED, sharers[0].is_odd()) {
        (true, _) => (sharers[0].parity(), (0.22 * grid.cell).min(15.0)),
        (false, true) => ("O", 0.32 * grid.cell),
        (false, false) => ("E", 0.32 * grid.cell),
    };
    ui.text(middle, label, Style::bold(size, Rgb::WHITE).centered());
}

fn counter(ui: &mut Ui, grid: Grid, cell: Cell, color: Color, label: &str) {
    let square = grid.square(cell);
    ui.art(square, Art::Spot(Palette::DARK.hole.mix(Rgb::of(color), 0.3)));
    ui.art(square.inset(0.06 * grid.cell, 0.06 * grid.cell), Art::Ring(Rgb::of(color)));
    let size = (0.3 * grid.cell).max(9.0).min(0.42 * grid.cell);
    ui.text(square, label, Style::bold(size, Rgb::WHITE).centered());
}

/// The coach speaks of rows, so they are numbered beside the board, where there is room.
fn row_numbers(ui: &mut Ui, grid: Grid) {
    let size = (0.2 * grid.cell).clamp(10.0, 14.0);
    let style = Style::bold(size, ui.palette.muted).centered();
    let width = style.width(&grid.rules.rows().to_string()) + 3.0;
    let x = grid.body().x - (width + 6.0).min(grid.body().x);
    if x + width > grid.body().x || grid.cell < 1.3 * size {
        return;
    }
    for (row, place) in grid.rules.all_rows().rev().zip(grid.cells.rows(grid.rules.rows(), 0.0)) {
        ui.text(Rect { x, w: width, ..place }, &row.to_string(), style);
    }
}
