//! The board in sentences, for a screen reader.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::Excerpt;
use super::notes::Note;
use super::text::{SourceLine, after_word, fields};
use super::{Numbering, ParseError, Reader, caption};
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
        caption::write(rules) + &rules.columns().map(sentence).collect::<Vec<_>>().join("\n")
    }
}

/// The column's number and the list of its discs, if `line` is a column's sentence.
pub(crate) fn sentence(line: &str) -> Option<(usize, &str)> {
    let (number, discs) = after_word(line, "column")?.split_once(':')?;
    Some((number.trim().parse().ok()?, discs.trim_end_matches('.')))
}

/// Reads the sentences among `lines`, and hands back the other lines.
pub(crate) fn read(
    reader: &Reader,
    lines: &[SourceLine<'_>],
) -> Result<(Position, Vec<Note>), ParseError> {
    let rows = reader.rules()?.rows();
    let (mut columns, mut first) = (Vec::new(), None);
    let mut notes = Vec::new();
    for line in lines {
        let Some((number, discs)) = sentence(line.text) else {
            notes.push(Note::from(*line));
            continue;
        };
        let expected = columns.len() + *first.get_or_insert(number.min(1));
        let stack = match stack(discs) {
            _ if number != expected => Err(format!("column {expected} should come next")),
            Ok(stack) if stack.len() > rows => Err(format!("a column holds only {rows} discs")),
            stack => stack,
        };
        columns.push(stack.map_err(|message| ParseError::syntax(message).at_line(line.number))?);
    }
    let reader = reader.with_cols(columns.len());
    let disc_in = |cell: Cell| columns[cell.column().index()].get(cell.row().index()).copied();
    Ok((reader.set_up(disc_in)?, notes))
}

fn stack(discs: &str) -> Result<Vec<Color>, String> {
    let color = |word: &str| {
        let color = Color::ALL.into_iter().find(|color| word.eq_ignore_ascii_case(color.name()));
        color.ok_or_else(|| format!("{} is not red, yellow or empty", Excerpt(word)))
    };
    if discs.trim().eq_ignore_ascii_case("empty") {
        return Ok(Vec::new());
    }
    fields(discs).map(color).collect()
}
