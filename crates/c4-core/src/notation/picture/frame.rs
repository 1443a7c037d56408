//! Telling the rows of a picture from its borders, by what its surest rows look like.

use alloc::string::String;
use alloc::vec::Vec;

use super::palette::{is_hole, side};
use super::row::PictureRow;
use crate::Color;
use crate::notation::{ParseError, Reader, board};

/// What the rows of a picture have in common.
pub(super) struct Frame {
    pub(super) width: usize,
    spacing: Option<usize>,
    bars: usize,
    /// The symbols in the rows that are not one symbol repeated, and so are surely rows.
    symbols: Vec<char>,
    /// Whether those rows, or a line of holes, leave no room for another sign of an empty cell.
    is_complete: bool,
}

impl Frame {
    pub(super) fn of(reader: &Reader, rows: &[PictureRow]) -> Self {
        let sure = || rows.iter().filter(|row| filler(row).is_none());
        let bare = sure().rfind(|row| !row.is_among_text);
        let usual = board::usual_width(rows.iter().map(|row| row.symbols.len()));
        let width = bare.map_or(usual, |row| row.symbols.len());
        let sure = || sure().filter(|row| row.symbols.len() == width);
        let model = bare.or(sure().next_back()).or(rows.last());

        let mut symbols: Vec<_> = sure().flat_map(|row| row.symbols.iter().copied()).collect();
        symbols.sort_unstable();
        symbols.dedup();
        let has_side = |color| symbols.iter().any(|&symbol| side(symbol) == Some(color));
        let has_holes = symbols.iter().any(|&symbol| is_hole(symbol));
        let is_complete = symbols.contains(&'.')
            || (has_holes && Color::ALL.into_iter().all(has_side))
            || sure().any(|row| row.only_symbol().is_some_and(is_hole))
            || (sure().count() == reader.rows() && rows.len() <= reader.rows() + 2);
        let bars = sure().map(|row| row.bars).min().unwrap_or(0);
        let spacing = model.and_then(|row| row.spacing);
        Self { width, spacing, bars, symbols, is_complete }
    }

    /// Whether a line of underscores or squares is a border, and not a row of empty cells.
    pub(super) fn is_border(&self, row: &PictureRow) -> bool {
        filler(row).is_some_and(|symbol| {
            let fits = row.symbols.len() == self.width
                && (row.bars > 0 || self.bars < 2)
                && row.spacing.zip(self.spacing).is_none_or(|(own, usual)| own == usual);
            let is_empty_cell = self.symbols.contains(&symbol) || !self.is_complete;
            !is_empty_cell || (!fits && symbol == '_' && !row.is_among_text)
        })
    }

    /// Whether the cells in a sentence are too unlike the picture's to be a row of it.
    pub(super) fn is_title(&self, row: &PictureRow) -> bool {
        row.is_in_sentence
            && (self.spacing != Some(1) || row.bars < self.bars || row.symbols.len() != self.width)
    }

    /// Refuses a row whose cells cannot be told from the text beside them.
    pub(super) fn check(
        &self,
        row: &PictureRow,
        has_expected_size: bool,
    ) -> Result<(), ParseError> {
        if row.skips_cell() {
            return Err(ParseError::syntax("a cell of the picture is blank: write . for empty"));
        }
        let is_row = |note: &String| {
            super::is_row(note) && PictureRow::of(note).symbols.len() + 2 >= self.width.max(6)
        };
        let is_odd = row.spacing.zip(self.spacing).is_some_and(|(own, usual)| own != usual);
        if row.is_among_text
            && (is_odd
                || (row.is_in_sentence && !has_expected_size)
                || row.notes.iter().any(is_row))
        {
            let message = "it is not clear which of this line is a row of the picture";
            return Err(ParseError::syntax(message));
        }
        Ok(())
    }
}

/// The symbol that fills `row`, if such a line could be a border as well as a row of empty cells.
pub(super) fn filler(row: &PictureRow) -> Option<char> {
    row.only_symbol().filter(|&symbol| !is_hole(symbol) && side(symbol).is_none())
}
