//! Places on the board.

use core::fmt;

/// The most columns or rows that a board has.
pub(crate) const MAX_SIDE: usize = 20;

/// Defines a coordinate that cannot confuse counting from 0 with counting from 1.
macro_rules! coordinate {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) u8);

        impl $name {
            /// From a count that starts at 0, or `None` if that is beyond the largest board.
            pub const fn from_index(index: usize) -> Option<Self> {
                if index < MAX_SIDE { Some(Self(index as u8)) } else { None }
            }

            /// From a count that starts at 1, or `None` if that is 0 or beyond the largest board.
            pub const fn from_number(number: usize) -> Option<Self> {
                Self::from_index(number.wrapping_sub(1))
            }

            /// Counted from 0, as arrays count.
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// Counted from 1, as people count.
            pub const fn number(self) -> usize {
                self.index() + 1
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.number(), f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({self})", stringify!($name))
            }
        }
    };
}

coordinate! {
    /// A column, counted from the left, and so a move. It displays as its number.
    ///
    /// ```
    /// let centre = c4_core::Column::from_number(4).unwrap();
    /// assert_eq!(centre.index(), 3);
    /// assert_eq!(centre.to_string(), "4");
    /// ```
    Column
}

coordinate! {
    /// A row, counted from the bottom. It displays as its number.
    Row
}

/// A place for one disc. Cells sort by column, then by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: Column,
    row: Row,
}

impl Cell {
    /// The cell where `column` and `row` cross.
    pub const fn new(column: Column, row: Row) -> Self {
        Self { column, row }
    }

    /// The cell's column.
    pub const fn column(self) -> Column {
        self.column
    }

    /// The cell's row.
    pub const fn row(self) -> Row {
        self.row
    }

    /// The cell so many steps right and up, if the largest board has it.
    pub(crate) fn offset(self, right: isize, up: isize) -> Option<Self> {
        let column = Column::from_index(self.column.index().checked_add_signed(right)?)?;
        let row = Row::from_index(self.row.index().checked_add_signed(up)?)?;
        Some(Self { column, row })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}, row {}", self.column, self.row)
    }
}
