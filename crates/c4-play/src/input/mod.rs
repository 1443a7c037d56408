//! The game that a file or an argument holds, whether it is a save or a position.

mod error;
mod list;

use std::path::Path;

use c4_core::notation::{Reader, strip_comment};

use crate::saved::SavedGame;
use crate::seat::Seats;
use crate::store;
use crate::text::{self, MAX_FILE};

pub use error::InputError;
pub use list::{Item, List};

/// The game in a file, or on standard input for `-`: a save, or any other form.
///
/// # Errors
///
/// If the file cannot be read or holds no valid game.
pub fn read_game(path: &Path, reader: &Reader) -> Result<SavedGame, InputError> {
    let mut text = text::read(path).map_err(|error| InputError::from(error).in_file(path))?;
    // A lone line break is how the empty board's moves are written; a failed export is not that.
    let is_blank = text.split(['\n', '\r']).all(|line| strip_comment(line).is_empty());
    if is_blank && (text.is_empty() || text.contains('#')) {
        return Err(InputError::Empty.in_file(path));
    }
    // With a line break in the text, errors name their line.
    if text.len() < MAX_FILE {
        text.push('\n');
    }
    parse_game(&text, reader).map_err(|error| error.in_file(path))
}

/// The game in `text`: a save, or any other form, which is taken for a game of two people.
///
/// # Errors
///
/// If it holds no valid game.
pub fn parse_game(text: &str, reader: &Reader) -> Result<SavedGame, InputError> {
    if store::is_save(text) {
        Ok(store::parse(text)?)
    } else {
        Ok(SavedGame::from_game(reader.read(text)?, Seats::HUMANS))
    }
}
