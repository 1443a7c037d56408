//! The games that arguments, files and streams hold: saves, positions, lists and tables.
//!
//! `c4_core::notation` says what a text or a line is. This module adds what needs a stream or a
//! library: where one position ends, the scores after it, and tables.

mod error;
mod header;
mod heading;
mod item;
mod list;
mod opening;
mod scores;
mod table;
#[cfg(test)]
mod tests;

use std::path::Path;

use c4_core::notation::{Reader, strip_comment};

use crate::saved::SavedGame;
use crate::seat::Seats;
use crate::store;
use crate::text::{self, MAX_FILE};

pub use error::{InputError, TableError};
pub use item::{Entry, Item, ListOptions, Place};
pub use list::List;
pub use scores::{Claims, FULL_COLUMN, Listed};
pub use table::SPREADSHEET_DIGITS;

/// A game that was read. Unless it was a save, it is taken for a game of two people.
#[derive(Debug)]
pub struct Given {
    /// The game.
    pub saved: SavedGame,
    /// What the text says, or may say, that was not followed.
    pub warnings: Vec<String>,
}

/// The game in a file, or on standard input for `-`, as [`parse_game`] reads it.
///
/// # Errors
///
/// If the file cannot be read or holds no valid game.
pub fn read_game(path: &Path, reader: &Reader, column: Option<&str>) -> Result<Given, InputError> {
    let text = text::read(path).map_err(|error| InputError::from(error).in_file(path))?;
    parse_file(text, reader, column).map_err(|error| error.in_file(path))
}

/// The game in the `text` of a file, as [`parse_game`] reads it.
///
/// # Errors
///
/// If it is empty, or holds no valid game.
pub fn parse_file(
    mut text: String,
    reader: &Reader,
    column: Option<&str>,
) -> Result<Given, InputError> {
    // A lone line break is how the empty board's moves are written; a failed export is not that.
    let is_blank = text.split(['\n', '\r']).all(|line| strip_comment(line).is_empty());
    if is_blank && (text.is_empty() || text.contains('#')) {
        return Err(InputError::Empty);
    }
    // With a line break in the text, errors name their line.
    if text.len() < MAX_FILE {
        text.push('\n');
    }
    parse_game(&text, reader, column)
}

/// The game in `text`: a save, a position in any form, or a table of one row, which has its
/// position in `column` if that is given.
///
/// # Errors
///
/// If it holds no valid game.
pub fn parse_game(text: &str, reader: &Reader, column: Option<&str>) -> Result<Given, InputError> {
    match only_row(text, reader, column)? {
        Some(given) => Ok(given),
        None => parse_position(text, reader),
    }
}

/// The game in `text`, which is a save or a position.
fn parse_position(text: &str, reader: &Reader) -> Result<Given, InputError> {
    if store::is_save(text) {
        return Ok(Given { saved: store::parse(text)?, warnings: Vec::new() });
    }
    let (game, warnings) = reader.examine(text)?;
    let warnings =
        warnings.iter().map(|warning| error::describe(warning, warning.line())).collect();
    Ok(Given { saved: SavedGame::from_game(game, Seats::HUMANS), warnings })
}

/// The game in the row of a table, or `None` if `text` is no table.
fn only_row(
    text: &str,
    reader: &Reader,
    column: Option<&str>,
) -> Result<Option<Given>, InputError> {
    let column = column.map(str::to_owned);
    let options = ListOptions { reader: *reader, column, ..ListOptions::default() };
    let (mut is_table, mut row, mut warnings) = (false, None, Vec::new());
    for item in List::of_text(text, options) {
        match item {
            Ok(Item::Header { .. }) => is_table = true,
            Ok(Item::Warning(warning)) => warnings.push(warning),
            Ok(Item::Skipped(..)) => {}
            Ok(Item::Entry(entry)) if is_table => {
                if row.replace(entry).is_some() {
                    return Err(TableError::SeveralRows.into());
                }
            }
            Err(error) if is_table || matches!(error, InputError::Table(_)) => return Err(error),
            Ok(Item::Entry(_)) | Err(_) => return Ok(None),
        }
    }
    let Some(Entry { place, listed, .. }) = row.map(|entry| *entry) else { return Ok(None) };
    let listed = listed.map_err(|error| error.at(place))?;
    warnings.extend(listed.warnings);
    Ok(Some(Given { saved: SavedGame::from_game(listed.game, Seats::HUMANS), warnings }))
}
