//! The lines of the winning length, as cells.

use crate::{Cell, Rules};

/// Steps right and up: across, upright, rising and falling.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// As many cells in a row, a column or a diagonal as it takes to win, whatever they hold.
///
/// ```
/// use c4_core::{Rules, WinningLine};
///
/// let corner = Rules::STANDARD.all_cells().next().unwrap();
/// assert_eq!(WinningLine::through(Rules::STANDARD, corner).count(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WinningLine {
    first: Cell,
    last: Cell,
    direction: (isize, isize),
    length: usize,
}

impl WinningLine {
    /// Every line on a board of `rules` that passes through `cell`.
    pub fn through(rules: Rules, cell: Cell) -> impl Iterator<Item = Self> {
        let length = rules.connect();
        let reach = length as isize - 1;
        let line = move |direction, back: isize| {
            let first = step(cell, direction, -back)?;
            let last = step(first, direction, reach)?;
            let fits = rules.contains(first) && rules.contains(last);
            fits.then_some(Self { first, last, direction, length })
        };
        DIRECTIONS
            .into_iter()
            .flat_map(move |direction| (0..=reach).filter_map(move |back| line(direction, back)))
    }

    /// Its cells from the left, or from the bottom if it is upright.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.length as isize).filter_map(move |count| step(self.first, self.direction, count))
    }

    /// The first and the last of its [`cells`](Self::cells).
    pub const fn ends(self) -> [Cell; 2] {
        [self.first, self.last]
    }
}

fn step(cell: Cell, (right, up): (isize, isize), count: isize) -> Option<Cell> {
    cell.offset(count * right, count * up)
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn the_standard_board_has_69_lines_each_through_its_cells() {
        let mut lines = BTreeSet::new();
        for cell in Rules::STANDARD.all_cells() {
            for line in WinningLine::through(Rules::STANDARD, cell) {
                let cells: Vec<Cell> = line.cells().collect();
                assert!(cells.contains(&cell));
                assert_eq!(line.ends(), [cells[0], cells[3]]);
                lines.insert(line.ends());
            }
        }
        assert_eq!(lines.len(), 69);
    }
}
