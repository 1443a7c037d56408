//! Where the parts of a board lie.

use c4_core::{Cell, Column, Rules};

use crate::geometry::{Point, Rect};
use crate::motion::LANE_TO_TOP_ROW;

/// The border around the cells, in cells.
const BORDER: f32 = 0.16;
/// The lane above the board in which the next disc waits, in cells.
const LANE: f32 = LANE_TO_TOP_ROW - BORDER;
/// The foot that carries the column numbers: in cells, and at the least in layout units.
const FOOT: f32 = 0.42;
const LEAST_FOOT: f32 = 16.0;
const LARGEST_CELL: f32 = 124.0;

/// A board whose cells are a whole number of pixels, so that its tiles meet exactly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub rules: Rules,
    /// The side of a cell.
    pub cell: f32,
    /// All the cells.
    pub cells: Rect,
    /// The heights of the lane and of the foot.
    lane: f32,
    foot: f32,
}

impl Grid {
    /// The largest board to play on that fits in the middle of `room`.
    pub(crate) fn playable(room: Rect, rules: Rules, scale: f32) -> Self {
        Self::fit(room, rules, scale, LANE, FOOT, LEAST_FOOT)
    }

    /// The same with no lane and no place for numbers.
    pub(crate) fn bare(room: Rect, rules: Rules, scale: f32) -> Self {
        Self::fit(room, rules, scale, 0.0, 1.4 * BORDER, 2.5)
    }

    fn fit(room: Rect, rules: Rules, scale: f32, lane: f32, foot: f32, least_foot: f32) -> Self {
        let (cols, rows) = (rules.cols() as f32, rules.rows() as f32);
        let above_foot = rows + lane + BORDER;
        let cell = (room.w / (cols + 2.0 * BORDER))
            .min(room.h / (above_foot + foot))
            .min((room.h - least_foot) / above_foot)
            .min(LARGEST_CELL);
        let snap = |length: f32| (length * scale).floor() / scale;
        let cell = snap(cell).max(1.0 / scale);
        let foot = (foot * cell).max(least_foot);
        let whole = room.centered(cols * cell, above_foot * cell + foot);
        let top = whole.y + (lane + BORDER) * cell;
        let cells = Rect::new(snap(whole.x), snap(top), cols * cell, rows * cell);
        Self { rules, cell, cells, lane: lane * cell, foot }
    }

    /// The same board, with its lane out of sight and out of reach.
    pub(crate) const fn without_lane(self) -> Self {
        Self { lane: 0.0, ..self }
    }

    pub(crate) fn has_lane(self) -> bool {
        self.lane > 0.0
    }

    /// The plastic: cells, border and foot.
    pub(crate) fn body(self) -> Rect {
        let (Rect { x, y, w, h }, border) = (self.cells, BORDER * self.cell);
        Rect::new(x - border, y - border, w + 2.0 * border, h + border + self.foot)
    }

    /// The body and the lane: everywhere that a click counts.
    pub(crate) fn reach(self) -> Rect {
        let (body, lane) = (self.body(), self.lane);
        Rect { y: body.y - lane, h: body.h + lane, ..body }
    }

    pub(crate) fn column(self, column: Column) -> Rect {
        Rect { x: self.cells.x + column.index() as f32 * self.cell, w: self.cell, ..self.cells }
    }

    pub(crate) fn square(self, cell: Cell) -> Rect {
        let y = self.cells.bottom() - cell.row().number() as f32 * self.cell;
        Rect { y, h: self.cell, ..self.column(cell.column()) }
    }

    /// The place of a column's number.
    pub(crate) fn foot(self, column: Column) -> Rect {
        Rect { y: self.cells.bottom(), h: self.foot, ..self.column(column) }
    }

    /// The middle of a disc that waits above column index `position`.
    pub(crate) fn lane(self, position: f32) -> Point {
        Point {
            x: self.cells.x + (position + 0.5) * self.cell,
            y: self.cells.y + (0.5 - LANE_TO_TOP_ROW) * self.cell,
        }
    }

    pub(crate) fn cell_at(self, point: Point) -> Option<Cell> {
        self.rules.all_cells().find(|&cell| self.square(cell).contains(point))
    }

    /// The column nearest to `point`.
    pub(crate) fn column_near(self, point: Point) -> Option<Column> {
        let index = ((point.x - self.cells.x) / self.cell) as usize;
        Column::from_index(index.min(self.rules.cols() - 1))
    }
}
