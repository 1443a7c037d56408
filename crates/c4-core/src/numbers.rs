//! A board written as numbers into a caller's slice, for learning.

use crate::{Cell, Color, Position, Rules};

/// A slice is not as long as what was to be written into it. Nothing was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the slice has room for {found} numbers, but there are {needed}")]
#[non_exhaustive]
pub struct LengthError {
    /// The length that the slice must have.
    pub needed: usize,
    /// The length that it has.
    pub found: usize,
}

impl Position {
    /// Writes a value for each cell, row by row from the top: the first of `values` where it is
    /// empty, the second for red and the third for yellow.
    ///
    /// ```
    /// let mut board = [0_i8; 42];
    /// "4453".parse::<c4_core::Position>()?.write_cells(&mut board, [0, 1, -1])?;
    /// assert_eq!(board[35..], [0, 0, -1, 1, 1, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless `out` is exactly as long as the board has cells.
    pub fn write_cells<T: Copy>(&self, out: &mut [T], values: [T; 3]) -> Result<(), LengthError> {
        write_cells(self.rules(), |cell| self.get(cell), out, values)
    }

    /// Writes two planes of ones and zeros, each row by row from the top: the discs of the side to
    /// move, then those of the side that moved last.
    ///
    /// ```
    /// let mut planes = [0.0_f32; 2 * 42];
    /// "445".parse::<c4_core::Position>()?.write_planes(&mut planes)?;
    /// let (yellow, red) = planes.split_at(42);
    /// assert_eq!((yellow.iter().sum(), red.iter().sum()), (1.0, 2.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless `out` is exactly twice as long as the board has cells.
    pub fn write_planes<T: From<bool>>(&self, out: &mut [T]) -> Result<(), LengthError> {
        write_planes(self.rules(), |cell| self.get(cell), out, Color::at_ply(self.ply()))
    }
}

#[inline]
pub(crate) fn write_cells<T: Copy>(
    rules: Rules,
    disc_in: impl Fn(Cell) -> Option<Color>,
    out: &mut [T],
    values: [T; 3],
) -> Result<(), LengthError> {
    check_length(out.len(), rules.cells())?;
    fill(rules, out, |cell| values[disc_in(cell).map_or(0, |color| 1 + color.index())]);
    Ok(())
}

#[inline]
pub(crate) fn write_planes<T: From<bool>>(
    rules: Rules,
    disc_in: impl Fn(Cell) -> Option<Color>,
    out: &mut [T],
    first: Color,
) -> Result<(), LengthError> {
    check_length(out.len(), 2 * rules.cells())?;
    for (plane, color) in out.chunks_exact_mut(rules.cells()).zip([first, first.opponent()]) {
        fill(rules, plane, |cell| T::from(disc_in(cell) == Some(color)));
    }
    Ok(())
}

#[inline]
fn fill<T>(rules: Rules, plane: &mut [T], value_of: impl Fn(Cell) -> T) {
    for (values, row) in plane.chunks_exact_mut(rules.cols()).zip(rules.all_rows().rev()) {
        for (value, column) in values.iter_mut().zip(rules.columns()) {
            *value = value_of(Cell::new(column, row));
        }
    }
}

#[inline]
const fn check_length(found: usize, needed: usize) -> Result<(), LengthError> {
    if found == needed { Ok(()) } else { Err(LengthError { needed, found }) }
}
