//! The empty cells in which a side would win.

use crate::{Cell, Color, Position, WinningLine};

/// An empty cell that would complete a line for one side, whether or not it can be played yet.
///
/// ```
/// use c4_core::{Color, Position};
///
/// let position: Position = "12121".parse()?;
/// let threat = position.threats(Color::Red).next().unwrap();
/// assert_eq!(threat.cell().to_string(), "column 1, row 4");
/// assert!(threat.is_playable() && !threat.is_odd());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Threat {
    color: Color,
    cell: Cell,
    line: WinningLine,
    playable: bool,
    timely: bool,
}

impl Position {
    /// The empty cells that would complete a line of `color`, playable yet or not, by column and
    /// then by row; none once the game is over.
    ///
    /// ```
    /// use c4_core::{Color, Position};
    ///
    /// let position: Position = "11227373".parse()?;
    /// let threat = position.threats(Color::Yellow).next().unwrap();
    /// assert_eq!(threat.cell().to_string(), "column 4, row 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threats(&self, color: Color) -> impl Iterator<Item = Threat> + Clone {
        let empty_cells = |column| {
            let rows = self.rules().all_rows().skip(self.height(column));
            rows.map(move |row| Cell::new(column, row))
        };
        let cells = self.legal_columns().iter().flat_map(empty_cells);
        // The scan is much quicker than the search for a line.
        let winning = cells.filter(move |&cell| self.completes_line(cell, color));
        winning.filter_map(move |cell| Threat::at(self, cell, color))
    }
}

impl Threat {
    /// The threat of `color` in `cell`, if it has one there.
    pub fn at(position: &Position, cell: Cell, color: Color) -> Option<Self> {
        let rules = position.rules();
        if position.get(cell).is_some() {
            return None;
        }
        let line = WinningLine::through(rules, cell).find(|line| {
            line.cells().all(|other| other == cell || position.get(other) == Some(color))
        })?;
        let discs_before = rules.cells() - rules.rows() + cell.row().index();
        Some(Self {
            color,
            cell,
            line,
            playable: position.landing(cell.column()) == Some(cell),
            timely: discs_before % 2 == color.index(),
        })
    }

    /// The side that would win there.
    pub const fn color(self) -> Color {
        self.color
    }

    /// The empty cell.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// A line that the cell would complete.
    pub const fn line(self) -> WinningLine {
        self.line
    }

    /// Whether its row is odd, counting from 1 at the bottom.
    pub const fn is_odd(self) -> bool {
        self.cell.row().number() % 2 == 1
    }

    /// `"odd"` or `"even"`.
    pub const fn parity(self) -> &'static str {
        if self.is_odd() { "odd" } else { "even" }
    }

    /// Whether the next disc in its column would land on it.
    pub const fn is_playable(self) -> bool {
        self.playable
    }

    /// Whether the cell falls to its owner if every other column fills first. On 7×6 that is true
    /// of red's odd threats and yellow's even ones.
    pub const fn is_timely(self) -> bool {
        self.timely
    }
}
