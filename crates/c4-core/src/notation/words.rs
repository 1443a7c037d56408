//! The board in sentences, for a screen reader.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::cells;
use super::error::{Excerpt, ParseError};
use super::terms::{Layout, Numbering, Terms, caption};
use super::text::{Line, after, fields};
use crate::{Cell, Color, Position, Rules};

/// The board as a sentence for each column, naming its discs from the bottom up.
///
/// ```
/// let words = c4_core::notation::words(&"112".parse()?);
/// assert!(words.starts_with("Column 1: red, yellow.\nColumn 2: red.\nColumn 3: empty.\n"));
/// # Ok::<(), c4_core::notation::ParseError>(())
/// ```
pub fn words(position: &Position) -> String {
    Numbering::FromOne.words(position)
}

impl Numbering {
    /// Describes the board as [`words`] does, in this numbering.
    pub fn words(self, position: &Position) -> String {
        self.words_for(position.rules(), |cell| position.get(cell))
    }

    /// The same for whatever `disc_in` says is in each cell, which need not be a position. A column
    /// ends at its first empty cell.
    ///
    /// ```
    /// use c4_core::notation::Numbering;
    /// use c4_core::{Color, Rules};
    ///
    /// let bottom_row = |cell: c4_core::Cell| (cell.row().number() == 1).then_some(Color::Yellow);
    /// let words = Numbering::FromZero.words_for(Rules::STANDARD, bottom_row);
    /// assert!(words.starts_with("Column 0: yellow.\nColumn 1: yellow.\n"));
    /// ```
    pub fn words_for(self, rules: Rules, disc_in: impl Fn(Cell) -> Option<Color>) -> String {
        let sentence = |column| {
            let discs = rules.all_rows().map_while(|row| disc_in(Cell::new(column, row)));
            let names = discs.map(Color::name).collect::<Vec<_>>().join(", ");
            format!(
                "Column {}: {}.",
                self.number(column),
                if names.is_empty() { "empty" } else { &names }
            )
        };
        caption(rules) + &rules.columns().map(sentence).collect::<Vec<_>>().join("\n")
    }
}

pub(super) fn begins(line: &str) -> bool {
    sentence(line).is_some()
}

/// The column's number and the list of its discs, if `line` is a column's sentence.
fn sentence(line: &str) -> Option<(usize, &str)> {
    let (number, discs) = after(line.trim_matches('"'), "column")?.split_once(':')?;
    Some((number.trim().parse().ok()?, discs.trim_end_matches('.')))
}

/// Reads a sentence for each column. They do not show the size, which `terms` must give.
pub(super) fn read(lines: &[Line<'_>], terms: &mut Terms) -> Result<Position, ParseError> {
    let rules = terms.rules()?;
    let first = lines.first().and_then(|line| sentence(line.text)).map_or(1, |(n, _)| n.min(1));
    let mut cells = Vec::new();
    for (line, number) in lines.iter().zip(first..) {
        let column = column(line.text, number, rules.rows());
        cells.extend(column.map_err(|message| ParseError::syntax(message).at_line(line.number))?);
    }
    cells::board(&[cells], &[Layout::Columns], terms)
}

/// The `rows` cells of column `number`, from the bottom.
fn column(line: &str, number: usize, rows: usize) -> Result<Vec<String>, String> {
    let Some((_, discs)) = sentence(line).filter(|&(found, _)| found == number) else {
        return Err(format!("{} is not the sentence for column {number}", Excerpt(line)));
    };
    let mut cells: Vec<_> = fields(discs).map(str::to_lowercase).collect();
    let is_known = |cell: &&String| matches!(cell.as_str(), "red" | "yellow" | "empty");
    if let Some(unknown) = cells.iter().find(|cell| !is_known(cell)) {
        return Err(format!("{} is not red, yellow or empty", Excerpt(unknown)));
    }
    if cells.len() > rows {
        return Err(format!("a column holds only {rows} discs"));
    }
    cells.resize(rows, "empty".into());
    Ok(cells)
}
