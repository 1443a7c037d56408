use crate::{Cell, Color, Column, Row, Rules};

/// Stacks of discs. It knows gravity, but neither turns nor wins.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    rules: Rules,
    heights: [u8; Rules::MAX_SIDE],
    /// For each column, bit `r` is set if the disc in row `r` is yellow.
    yellow: [u32; Rules::MAX_SIDE],
}

impl Board {
    pub(crate) const fn new(rules: Rules) -> Self {
        Self { rules, heights: [0; Rules::MAX_SIDE], yellow: [0; Rules::MAX_SIDE] }
    }

    pub(crate) const fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) const fn height(&self, column: Column) -> usize {
        self.heights[column.index()] as usize
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<Color> {
        let (column, row) = (cell.column(), cell.row().index());
        let is_yellow = self.yellow[column.index()] >> row & 1 == 1;
        (row < self.height(column)).then_some(if is_yellow { Color::Yellow } else { Color::Red })
    }

    /// The lowest empty cell of `column`.
    pub(crate) fn landing(&self, column: Column) -> Option<Cell> {
        let cell = Cell::new(column, Row::from_index(self.height(column))?);
        self.rules.contains(cell).then_some(cell)
    }

    /// The highest disc of `column`.
    pub(crate) fn top(&self, column: Column) -> Option<Cell> {
        Some(Cell::new(column, Row::from_number(self.height(column))?))
    }

    /// Drops a disc, and returns where it landed, or `None` if there is no room.
    pub(crate) fn push(&mut self, column: Column, color: Color) -> Option<Cell> {
        let cell = self.landing(column)?;
        self.heights[column.index()] += 1;
        self.yellow[column.index()] |= u32::from(color == Color::Yellow) << cell.row().index();
        Some(cell)
    }

    /// Lifts out the highest disc of `column`, if it has one.
    pub(crate) fn pop(&mut self, column: Column) {
        if let Some(cell) = self.top(column) {
            self.heights[column.index()] -= 1;
            self.yellow[column.index()] &= !(1 << cell.row().index());
        }
    }
}
