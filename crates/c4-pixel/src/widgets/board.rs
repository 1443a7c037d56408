//! The board in layers: what is seen through the holes, the discs, and the face in front of them.

use c4_core::{Cell, Color, Game, Position};
use c4_play::Stage;
use c4_play::present::{self, Aim};

use super::marks;
use crate::context::Context;
use crate::geometry::Rect;
use crate::paint::{Art, Icon};
use crate::theme::Rgb;
use crate::ui::{Grid, Style, Ui};

/// A disc is a little wider than a hole, in cells.
pub(crate) const DISC: f32 = 0.84;

/// The session's board with everything that moves on it.
pub(crate) fn draw(ui: &mut Ui, context: Context, grid: Grid) {
    let aim = present::aim(context.view);
    back(ui, grid);
    if let Some(aim) = aim.filter(|_| context.view.can.play) {
        preview(ui, context, grid, aim);
    }
    let winning = context.view.game.position().winning_cells();
    discs(ui, context, grid, &winning);
    face(ui, grid);
    numbers(ui, context, grid, aim.is_some());
    last_move(ui, context, grid, &winning);
    coaching(ui, context, grid);
    if let Some(aim) = aim.filter(|_| grid.has_lane()) {
        waiting_disc(ui, context, grid, aim.color);
    }
}

/// The coach's marks, once the discs have landed. Those of a line that is played out stay.
fn coaching(ui: &mut Ui, context: Context, grid: Grid) {
    let Context { view, board, now, .. } = context;
    let is_steady = view.review().is_some_and(|open| matches!(open.stage, Stage::PlayingOut(_)));
    ui.faded(if is_steady { 1.0 } else { board.motion.after_landing(now) }, |ui| {
        for mark in present::marks(view, context.viewer()) {
            marks::draw(ui, grid, mark);
        }
    });
}

/// A board at rest, with `line` shining.
pub(crate) fn still(ui: &mut Ui, grid: Grid, discs: &[(Cell, Color)], line: &[Cell]) {
    back(ui, grid);
    for &(cell, color) in discs {
        ui.disc(grid.square(cell).center(), DISC * grid.cell, color);
    }
    face(ui, grid);
    for &cell in line {
        ui.art(grid.square(cell), Art::Ring(Rgb::WHITE));
    }
}

/// `position` in the middle of `room`, too small for anything but a dot to a cell.
pub(crate) fn miniature(ui: &mut Ui, room: Rect, position: &Position) {
    const BORDER: f32 = 2.0;
    let rules = position.rules();
    let (cols, rows) = (rules.cols() as f32, rules.rows() as f32);
    let side = ((room.w - 2.0 * BORDER) / cols).min((room.h - 2.0 * BORDER) / rows);
    let face = room.centered(side * cols, side * rows);
    ui.panel(face.inset(-BORDER, -BORDER), 5.0, ui.palette.board);
    let row = |row| rules.columns().map(move |column| position.get(Cell::new(column, row)));
    let cells = rules.all_rows().rev().flat_map(row).collect();
    ui.art(face, Art::Miniature { cols: rules.cols(), cells, hole: ui.palette.hole });
}

/// The board as `game` left it, while the session's has gone on.
pub(crate) fn earlier(ui: &mut Ui, context: Context, grid: Grid, game: &Game) {
    still(ui, grid, &occupied(game.position()).collect::<Vec<_>>(), &[]);
    numbers(ui, context, grid, false);
    if let Some(cell) = game.last_cell() {
        ui.art(grid.square(cell), Art::Ring(ui.palette.last_move));
    }
}

/// Discs that are placed by hand, with a faint one where the next would go.
pub(crate) fn arranged(
    ui: &mut Ui,
    context: Context,
    grid: Grid,
    discs: &[(Cell, Color)],
    next: Option<(Cell, Color)>,
) {
    still(ui, grid, discs, &[]);
    if let Some((cell, color)) = next {
        ui.faded(0.3, |ui| ui.disc(grid.square(cell).center(), 0.9 * DISC * grid.cell, color));
    }
    numbers(ui, context, grid, true);
}

fn back(ui: &mut Ui, grid: Grid) {
    let (body, blur) = (grid.body(), (0.22 * grid.cell).max(4.0));
    let below = Rect { y: body.bottom() - blur, h: 2.5 * blur, ..body };
    ui.clipped(below, |ui| ui.shadow(body.moved(0.0, 0.9 * blur), blur));
    ui.panel(grid.cells, 0.0, ui.palette.hole);
}

/// Lights the selected column, and shows where its disc would land.
fn preview(ui: &mut Ui, context: Context, grid: Grid, Aim { color, shows_landing }: Aim) {
    ui.panel(grid.column(context.board.column), 0.0, ui.palette.hole.mix(Rgb::of(color), 0.08));
    if let Some(cell) =
        context.view.game.position().landing(context.board.column).filter(|_| shows_landing)
    {
        ui.faded(0.3 * context.board.motion.lane_opacity(context.now), |ui| {
            ui.disc(grid.square(cell).center(), DISC * grid.cell, color);
        });
    }
}

fn discs(ui: &mut Ui, context: Context, grid: Grid, winning: &[Cell]) {
    let disc = |ui: &mut Ui, cell: Cell, color: Color, height: f32, opacity: f32| {
        let center = grid.square(cell).moved(0.0, -height * grid.cell).center();
        ui.faded(opacity, |ui| ui.disc(center, DISC * grid.cell, color));
    };
    for leaving in context.board.motion.leaving(context.now) {
        disc(ui, leaving.cell, leaving.color, leaving.height, leaving.opacity);
    }
    let dimmed = if winning.is_empty() {
        1.0
    } else {
        1.0 - 0.3 * context.board.motion.after_landing(context.now)
    };
    for (cell, color) in occupied(context.view.game.position()) {
        if let Some(height) = context.board.motion.height(cell, context.now) {
            disc(ui, cell, color, height, if winning.contains(&cell) { 1.0 } else { dimmed });
        }
    }
}

fn occupied(position: &Position) -> impl Iterator<Item = (Cell, Color)> {
    position.rules().all_cells().filter_map(|cell| Some((cell, position.get(cell)?)))
}

fn face(ui: &mut Ui, grid: Grid) {
    let (color, body) = (ui.palette.board, grid.body());
    let (radius, lip) = (0.28 * grid.cell, (0.05 * grid.cell).max(1.5));
    let mut rest = body;
    let top = rest.cut_top(grid.cells.y - body.y);
    let foot = rest.cut_bottom(body.bottom() - grid.cells.bottom());
    let sides = [rest.cut_left(top.h), rest.cut_right(top.h)];
    for strip in [top, foot, sides[0], sides[1]] {
        ui.clipped(strip, |ui| {
            if strip == foot {
                ui.panel(body, radius, color.mix(Rgb::BLACK, 0.3));
            }
            ui.panel(Rect { h: body.h - lip, ..body }, radius, color);
        });
    }
    for cell in grid.rules.all_cells() {
        ui.art(grid.square(cell), Art::Tile(color));
    }
}

fn numbers(ui: &mut Ui, context: Context, grid: Grid, aiming: bool) {
    let size = (0.22 * grid.cell).max(11.0).min(0.62 * grid.cell);
    for column in grid.rules.columns() {
        let foot = grid.foot(column);
        let rect = foot.moved(0.0, -0.08 * foot.h);
        let lit = aiming && column == context.board.column;
        if lit {
            ui.panel(rect.at_most(2.0 * size, 1.25 * size), size, Rgb::WHITE);
        }
        let color = if lit { ui.palette.board } else { ui.palette.on_board };
        ui.text(
            rect,
            &ui.numbering.number(column).to_string(),
            Style::bold(size, color).centered(),
        );
    }
}

/// Rings the last move, or lights the winning line.
fn last_move(ui: &mut Ui, context: Context, grid: Grid, winning: &[Cell]) {
    let (shown, pulse) =
        (context.board.motion.after_landing(context.now), context.board.motion.pulse(context.now));
    ui.faded(shown, |ui| {
        if let Some(cell) = context.view.game.last_cell().filter(|_| winning.is_empty()) {
            ui.art(grid.square(cell), Art::Ring(ui.palette.last_move));
        }
        for &cell in winning {
            let square = grid.square(cell);
            ui.faded(0.32 * pulse, |ui| ui.art(square, Art::Spot(Rgb::WHITE)));
            ui.art(square, Art::Halo(Rgb::WHITE));
        }
    });
}

/// The disc above the board. It is faint while it cannot be dropped, and shakes if that is tried.
fn waiting_disc(ui: &mut Ui, context: Context, grid: Grid, color: Color) {
    let Context { view, board, now, .. } = context;
    let ready = view.can.play && view.game.position().landing(board.column).is_some();
    let refusal = board.motion.refusal(now).filter(|&(column, _)| column == board.column);
    let shake = refusal.map_or(0.0, |(_, shake)| shake);
    let center = grid.lane(board.motion.lane_position(now) + shake);
    let opacity = match refusal {
        Some(_) => 0.45,
        None => board.motion.lane_opacity(now) * if ready { 1.0 } else { 0.22 },
    };
    ui.faded(opacity, |ui| ui.disc(center, DISC * grid.cell, color));
    if refusal.is_some() {
        let side = 0.62 * grid.cell;
        ui.art(Rect::around(center, side, side), Art::Icon(Icon::Close, ui.palette.text));
    }
}
