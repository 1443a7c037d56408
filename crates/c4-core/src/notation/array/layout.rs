//! From the numbers of an array to a board: finding the order that its cells are in.

use alloc::vec::Vec;

use super::numbers::mark;
use crate::notation::{ParseError, ParseErrorKind, Reader, board};
use crate::{Cell, Color, Position};

/// The order in which an array lists the cells of a board.
///
/// ```
/// use c4_core::notation::{Layout, Reader};
///
/// let reader = Reader::new().with_connect(3).with_layout(Layout::Columns);
/// let game = reader.read("[[1, 2, 0], [0, 0, 0], [0, 0, 0]]")?;
/// assert_eq!(game.to_string(), "3x3 connect 3: .../o../x..");
/// # Ok::<(), c4_core::notation::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Row by row from the top, as in a picture and in Kaggle's ConnectX.
    TopDown,
    /// Row by row from the bottom, as in OpenSpiel.
    BottomUp,
    /// Column by column from the left, each from the bottom, as in BitBully and the UCI data set.
    Columns,
}

/// The numbers of an array: one list if it is flat, and else its rows or its columns.
pub(crate) struct Array(pub(crate) Vec<Vec<i32>>);

impl Array {
    /// The board, in the reader's layout or in the only one that gives a board.
    pub(crate) fn read(&self, reader: &Reader) -> Result<Position, ParseError> {
        self.choose_layout(reader).map_err(|error| error.in_form("the array"))
    }

    fn choose_layout(&self, reader: &Reader) -> Result<Position, ParseError> {
        let discs = self.discs(reader)?;
        let all = [Layout::TopDown, Layout::BottomUp, Layout::Columns];
        let layouts = reader.layout.as_ref().map_or(&all[..], core::slice::from_ref);
        let read = |&layout: &Layout| self.lay_out(reader, &discs, layout);
        let mut boards = board::legal_readings(layouts.iter().map(read).collect())?;
        // Six lists of seven are the standard board, but seven of six need not be its columns.
        let is_sized = reader.told().cols.is_some();
        let is_expected = |board: &Position| {
            let (cols, rows) = (board.rules().cols(), board.rules().rows());
            (cols, rows) == (reader.cols(), reader.rows()) && (is_sized || self.0.len() == rows)
        };
        if boards.iter().any(is_expected) {
            boards.retain(is_expected);
        }
        let Ok([board]) = <[Position; 1]>::try_from(boards) else {
            let message = "the cells make a board in more than one order";
            return Err(ParseError::new(ParseErrorKind::AmbiguousLayout, message));
        };
        self.refuse_unknown_first(reader, &discs, &board)?;
        Ok(board)
    }

    /// OpenML's copy of the UCI data set is flat, goes by columns, and has 2 for the first player.
    fn refuse_unknown_first(
        &self,
        reader: &Reader,
        discs: &[Option<Color>],
        board: &Position,
    ) -> Result<(), ParseError> {
        let is_like_openml = matches!(self.0.as_slice(), [flat] if flat.contains(&2))
            && reader.layout.is_none_or(|layout| layout == Layout::Columns)
            && self.lay_out(reader, discs, Layout::Columns).as_ref() == Ok(board);
        if !is_like_openml || reader.first.is_some() || reader.swap_colors {
            return Ok(());
        }
        let swapped = self.lay_out(&reader.with_swapped_colors(true), discs, Layout::Columns);
        if board::legal_readings([Ok(board.clone()), swapped].into())? == [board.clone()] {
            return Ok(());
        }
        let message = "which goes by columns, either 1 or 2 (as in OpenML's data) may have begun";
        Err(ParseError::new(ParseErrorKind::AmbiguousFirst, message))
    }

    fn discs(&self, reader: &Reader) -> Result<Vec<Option<Color>>, ParseError> {
        for pair in self.0.windows(2) {
            board::check_width(pair[1].len(), Some(pair[0].len()))?;
        }
        let numbers = self.0.concat();
        if self.0.len() <= 1 && numbers.len() != reader.rules()?.cells() {
            let (found, cols, rows) = (numbers.len(), reader.cols(), reader.rows());
            let message = format_args!(
                "there are {found} cells, but a {cols}x{rows} board has {}",
                cols * rows
            );
            return Err(ParseError::new(ParseErrorKind::CellCount, message));
        }
        if numbers.contains(&2) && numbers.contains(&-1) {
            return Err(ParseError::syntax("the second player is both 2 and -1"));
        }
        let disc = |(&number, place): (&i32, usize)| {
            mark(number).ok_or_else(|| {
                ParseError::syntax(format_args!("cell {place} is {number}, not 0, 1, 2 or -1"))
            })
        };
        numbers.iter().zip(1..).map(disc).collect()
    }

    fn lay_out(
        &self,
        reader: &Reader,
        discs: &[Option<Color>],
        layout: Layout,
    ) -> Result<Position, ParseError> {
        let (cols, rows) = match (self.0.as_slice(), layout) {
            ([] | [_], _) => (reader.cols(), reader.rows()),
            (lists, Layout::Columns) => (lists.len(), lists[0].len()),
            (lists, _) => (lists[0].len(), lists.len()),
        };
        let index = |cell: Cell| match layout {
            Layout::TopDown => (rows - cell.row().number()) * cols + cell.column().index(),
            Layout::BottomUp => cell.row().index() * cols + cell.column().index(),
            Layout::Columns => cell.column().index() * rows + cell.row().index(),
        };
        reader.with_cols(cols).with_rows(rows).set_up(|cell| discs[index(cell)])
    }
}
