//! What the coach draws on the board: threats, lines, and moves that have not been played.

use c4_ai::coach::{Diagram, Explanation};
use c4_core::{Cell, Color, Column, Position, Threat, WinningLine};

use crate::geometry::Rect;
use crate::paint::{Art, Icon};
use crate::theme::{Palette, Rgb};
use crate::ui::{Grid, Style, Ui};

/// The ring round a move that is recommended, in both themes.
const RECOMMENDED: Rgb = Rgb(0x3d_d694);
/// The mark on a cell that a lesson speaks of, likewise.
const POINTED_AT: Rgb = Rgb(0x22_b8cf);
/// The smallest cell with room for the word "even".
const WORDED: f32 = 40.0;

/// The cells and lines that `explanation` speaks of, on a board that shows `position`: the
/// explanation's start, or that after one move.
pub(crate) fn explanation(ui: &mut Ui, grid: Grid, position: &Position, explanation: &Explanation) {
    let (start, diagram) = (explanation.start(), explanation.diagram());
    let mut moves = diagram.moves();
    let mut from = start;
    if let [first, rest @ ..] = moves
        && start.after(*first).as_ref() == Ok(position)
    {
        moves = rest;
        from = position;
    } else if !moves.is_empty() {
        // The story is of another move, so the one that was made steps aside.
        let cells = position.rules().all_cells();
        for cell in cells.filter(|&cell| position.get(cell) != start.get(cell)) {
            ui.faded(0.72, |ui| ui.art(grid.square(cell), Art::Spot(ui.palette.hole)));
        }
    }
    outlook(ui, grid, diagram.position(), diagram);
    counters(ui, grid, from, moves);
}

/// The lines of `diagram`, and those of its cells that are still empty in `position`.
pub(crate) fn outlook(ui: &mut Ui, grid: Grid, position: &Position, diagram: &Diagram) {
    let is_empty = |cell| position.get(cell).is_none();
    for &line in diagram.lines() {
        stroke(ui, grid, line);
    }
    for &cell in diagram.claimed().iter().filter(|&&cell| is_empty(cell)) {
        ui.disc(grid.square(cell).center(), 0.3 * grid.cell, diagram.color());
    }
    // Where both sides have a threat in one cell, the first is the one that counts.
    for &threat in diagram.threats().iter().rev().filter(|threat| is_empty(threat.cell())) {
        winning_cell(ui, grid, threat);
    }
    row_numbers(ui, grid);
}

/// A line that would be made.
pub(crate) fn stroke(ui: &mut Ui, grid: Grid, line: WinningLine) {
    let [one, other] = line.ends().map(|cell| grid.square(cell));
    let (x, y) = (one.x.min(other.x), one.y.min(other.y));
    let size = |from: f32, to: f32| (from - to).abs() + grid.cell;
    let rect = Rect::new(x, y, size(one.x, other.x), size(one.y, other.y));
    let falls = (one.x - other.x) * (one.y - other.y) > 0.0;
    let art = Art::Stroke { cells: line.cells().count(), falls, color: ui.palette.last_move };
    ui.faded(0.85, |ui| ui.art(rect, art));
}

/// A threat that a sentence speaks of.
pub(crate) fn winning_cell(ui: &mut Ui, grid: Grid, threat: Threat) {
    let square = grid.square(threat.cell());
    ui.art(square, Art::Halo(Rgb::of(threat.color())));
    ui.disc(square.center(), 0.38 * grid.cell, threat.color());
}

/// Every threat: a small disc of each side that would win in the cell, and its row's parity.
pub(crate) fn threats(ui: &mut Ui, grid: Grid, threats: &[Threat]) {
    for sharers in threats.chunk_by(|one, other| one.cell() == other.cell()) {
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
}

/// `moves` as numbered counters, with the line that they end on shining as a win does.
pub(crate) fn best_line(ui: &mut Ui, grid: Grid, position: &Position, moves: &[Column]) {
    for cell in counters(ui, grid, position, moves).winning_cells() {
        ui.art(grid.square(cell), Art::Halo(Rgb::WHITE));
    }
}

/// `moves` as numbered counters in the holes that they would fill. Gives the position after them.
fn counters(ui: &mut Ui, grid: Grid, position: &Position, moves: &[Column]) -> Position {
    let mut position = position.clone();
    for (number, &column) in (1..).zip(moves) {
        let (Some(color), Ok(cell)) = (position.to_move(), position.play(column)) else { break };
        counter(ui, grid, cell, color, &number.to_string());
    }
    position
}

fn counter(ui: &mut Ui, grid: Grid, cell: Cell, color: Color, label: &str) {
    let square = grid.square(cell);
    ui.art(square, Art::Spot(Palette::DARK.hole.mix(Rgb::of(color), 0.3)));
    ui.art(square.inset(0.06 * grid.cell, 0.06 * grid.cell), Art::Ring(Rgb::of(color)));
    let size = (0.3 * grid.cell).max(9.0).min(0.42 * grid.cell);
    ui.text(square, label, Style::bold(size, Rgb::WHITE).centered());
}

/// Marks where a disc should go, or should have gone. The icon gives way to the marks of
/// `explanation`.
pub(crate) fn recommend(
    ui: &mut Ui,
    grid: Grid,
    cell: Cell,
    icon: Icon,
    explanation: Option<&Explanation>,
) {
    let is_marked = explanation.map(Explanation::diagram).is_some_and(|diagram| {
        diagram.position().get(cell).is_some()
            || diagram.claimed().contains(&cell)
            || diagram.threats().iter().any(|threat| threat.cell() == cell)
    });
    let square = grid.square(cell);
    ui.art(square, Art::Halo(RECOMMENDED));
    if !is_marked {
        ui.art(square.inset(0.28 * grid.cell, 0.28 * grid.cell), Art::Icon(icon, ui.palette.good));
    }
}

/// Rings the cells that a lesson speaks of.
pub(crate) fn highlight(ui: &mut Ui, grid: Grid, cells: &[Cell]) {
    for &cell in cells {
        let square = grid.square(cell);
        ui.art(square, Art::Halo(POINTED_AT));
        ui.art(square.inset(0.38 * grid.cell, 0.38 * grid.cell), Art::Spot(POINTED_AT));
    }
    row_numbers(ui, grid);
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
