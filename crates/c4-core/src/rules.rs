use core::fmt;

use crate::{Cell, Column, Row};

/// The size of the board, and how many discs in a line win.
///
/// ```
/// use c4_core::Rules;
///
/// let rules = Rules::new(9, 7, 5)?;
/// assert_eq!(rules.cells(), 63);
/// assert_eq!(rules.to_string(), "9x7 connect 5");
/// assert!(Rules::new(4, 4, 5).is_err());
/// # Ok::<(), c4_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    cols: u8,
    rows: u8,
    connect: u8,
}

impl Rules {
    /// Connect Four: 7 columns, 6 rows, four in a line. This is the default.
    pub const STANDARD: Self = Self { cols: 7, rows: 6, connect: 4 };
    /// The fewest columns or rows.
    pub const MIN_SIDE: usize = 3;
    /// The most columns or rows.
    pub const MAX_SIDE: usize = crate::cell::MAX_SIDE;
    /// The shortest winning line.
    pub const MIN_CONNECT: usize = 3;
    /// The longest winning line.
    pub const MAX_CONNECT: usize = 10;

    /// A board of `cols` by `rows`, on which `connect` discs in a line win.
    ///
    /// # Errors
    ///
    /// If a side is not 3 to 20, `connect` is not 3 to 10, or the line fits neither side.
    pub const fn new(cols: usize, rows: usize, connect: usize) -> Result<Self, RulesError> {
        if cols < Self::MIN_SIDE || cols > Self::MAX_SIDE {
            Err(RulesError::Cols(cols))
        } else if rows < Self::MIN_SIDE || rows > Self::MAX_SIDE {
            Err(RulesError::Rows(rows))
        } else if connect < Self::MIN_CONNECT || connect > Self::MAX_CONNECT {
            Err(RulesError::Connect(connect))
        } else if connect > cols && connect > rows {
            Err(RulesError::DoesNotFit { cols, rows, connect })
        } else {
            Ok(Self { cols: cols as u8, rows: rows as u8, connect: connect as u8 })
        }
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many discs in a line win.
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// The number of cells, which is the length of the longest game.
    pub const fn cells(self) -> usize {
        self.cols() * self.rows()
    }

    /// Every column, from the left.
    #[inline]
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator + Clone {
        (0..self.cols).map(Column)
    }

    /// Every row, from the bottom.
    #[inline]
    pub fn all_rows(self) -> impl DoubleEndedIterator<Item = Row> + ExactSizeIterator + Clone {
        (0..self.rows).map(Row)
    }

    /// Every cell, column by column from the bottom left.
    pub fn all_cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.columns()
            .flat_map(move |column| self.all_rows().map(move |row| Cell::new(column, row)))
    }

    /// The column as far from the right as `column` is from the left, if that is on the board.
    ///
    /// ```
    /// use c4_core::{Column, Rules};
    ///
    /// assert_eq!(Rules::STANDARD.mirror(Column::from_number(2).unwrap()), Column::from_number(6));
    /// ```
    pub const fn mirror(self, column: Column) -> Option<Column> {
        Column::from_index(self.cols().wrapping_sub(column.number()))
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column().0 < self.cols && cell.row().0 < self.rows
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} connect {}", self.cols, self.rows, self.connect)
    }
}

/// Why [`Rules::new`] refused its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// Too few or too many columns.
    #[error("a board has 3 to 20 columns, not {0}")]
    Cols(usize),
    /// Too few or too many rows.
    #[error("a board has 3 to 20 rows, not {0}")]
    Rows(usize),
    /// The winning line is too short or too long.
    #[error("a winning line has 3 to 10 discs, not {0}")]
    Connect(usize),
    /// The winning line is longer than both sides.
    #[error("a line of {connect} does not fit on a {cols}x{rows} board")]
    DoesNotFit {
        /// The number of columns.
        cols: usize,
        /// The number of rows.
        rows: usize,
        /// The length of the line.
        connect: usize,
    },
}
