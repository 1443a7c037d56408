use crate::{Cell, Color, Column, ColumnSet, Row, Rules};

/// Stacks of discs. It knows gravity, but neither turns nor wins.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    rules: Rules,
    heights: [u8; Rules::MAX_SIDE],
    /// For each column, bit `r` is set if the disc in row `r` is yellow.
    yellow: [u32; Rules::MAX_SIDE],
    /// The columns that have room.
    open: ColumnSet,
}

impl Board {
    pub(crate) const fn new(rules: Rules) -> Self {
        let open = ColumnSet::from_mask((1 << rules.cols()) - 1);
        Self { rules, heights: [0; Rules::MAX_SIDE], yellow: [0; Rules::MAX_SIDE], open }
    }

    #[inline]
    pub(crate) const fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    pub(crate) const fn open(&self) -> ColumnSet {
        self.open
    }

    #[inline]
    pub(crate) const fn height(&self, column: Column) -> usize {
        self.heights[column.index()] as usize
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Option<Color> {
        let (column, row) = (cell.column(), cell.row().index());
        let is_yellow = self.yellow[column.index()] >> row & 1 == 1;
        (row < self.height(column)).then_some(if is_yellow { Color::Yellow } else { Color::Red })
    }

    /// A bit for each row in which `column` has a disc of `color`.
    #[inline]
    pub(crate) const fn discs(&self, column: Column, color: Color) -> u32 {
        let filled = (1 << self.height(column)) - 1;
        let yellow = self.yellow[column.index()];
        match color {
            Color::Red => filled ^ yellow,
            Color::Yellow => yellow,
        }
    }

    /// The whole of `column` as a number: a bit for each red disc, and one above the top disc.
    pub(crate) const fn code(&self, column: Column) -> u32 {
        self.discs(column, Color::Red) | 1 << self.height(column)
    }

    /// The lowest empty cell of `column`.
    #[inline]
    pub(crate) fn landing(&self, column: Column) -> Option<Cell> {
        self.open.contains(column).then(|| Cell::new(column, Row(self.heights[column.index()])))
    }

    /// The highest disc of `column`.
    pub(crate) fn top(&self, column: Column) -> Option<Cell> {
        Some(Cell::new(column, Row::from_number(self.height(column))?))
    }

    /// Drops a disc, and returns where it landed, or `None` if there is no room.
    #[inline]
    pub(crate) fn push(&mut self, column: Column, color: Color) -> Option<Cell> {
        let cell = self.landing(column)?;
        self.heights[column.index()] += 1;
        self.yellow[column.index()] |= u32::from(color == Color::Yellow) << cell.row().index();
        if cell.row().number() == self.rules.rows() {
            self.open.remove(column);
        }
        Some(cell)
    }

    /// Lifts out the highest disc of `column`, if it has one.
    pub(crate) fn pop(&mut self, column: Column) {
        if let Some(cell) = self.top(column) {
            self.heights[column.index()] -= 1;
            self.yellow[column.index()] &= !(1 << cell.row().index());
            self.open.insert(column);
        }
    }

    /// Exchanges left and right.
    pub(crate) fn mirror(&mut self) {
        let cols = self.rules.cols();
        self.heights[..cols].reverse();
        self.yellow[..cols].reverse();
        self.open = ColumnSet::from_mask(self.open.mask().reverse_bits() >> (32 - cols));
    }
}
