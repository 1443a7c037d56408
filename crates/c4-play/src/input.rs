//! The game that an argument or a file holds: a save, or a position in any form.

use std::io;
use std::path::Path;

use c4_core::RulesError;
use c4_core::notation::{Numbering, ParseError, ParseErrorKind, Reader, strip_comment};

use crate::saved::SavedGame;
use crate::seat::Seats;
use crate::store::{self, FormatError};
use crate::text::{self, MAX_FILE, TextError};

/// A reader for a front end that shows `numbering`. Counting from 1 is nobody's choice, and so
/// settles no doubt about a text.
pub fn reader(numbering: Numbering) -> Reader {
    match numbering {
        Numbering::FromOne => Reader::new(),
        Numbering::FromZero => Reader::new().with_numbering(numbering),
    }
}

/// Why a position could not be read. The message is whole: it names the file, the place and a cure.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// The file could not be read.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The file is empty, or has only comments.
    #[error("it holds no position")]
    Empty,
    /// The flags ask for impossible rules.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The text holds no valid game.
    #[error("{0}{advice}", advice = advice(.0.kind()))]
    Parse(ParseError),
    /// The text is a save that cannot be used.
    #[error(transparent)]
    Save(#[from] FormatError),
    /// One of the others, in a file.
    #[error("{name}: {error}")]
    InFile {
        /// The file's path, fit to print.
        name: String,
        /// What is wrong with it.
        error: Box<Self>,
    },
}

impl InputError {
    /// This error, as one in the file at `path`.
    #[must_use]
    pub fn in_file(self, path: &Path) -> Self {
        Self::InFile { name: text::file_name(path), error: Box::new(self) }
    }
}

impl From<io::Error> for InputError {
    fn from(error: io::Error) -> Self {
        Self::Text(error.into())
    }
}

impl From<ParseError> for InputError {
    fn from(error: ParseError) -> Self {
        Self::Parse(error)
    }
}

/// The flag or command that decides.
const fn advice(kind: ParseErrorKind) -> &'static str {
    use ParseErrorKind as Kind;
    match kind {
        Kind::ColumnZero => "; if yours count from 0, add --zero-based",
        Kind::UnclearNumbering => "; add --zero-based if so, and --zero-based=false if not",
        Kind::NoSuchColumn => "; --cols sets the width of the board",
        Kind::Rules(RulesError::DoesNotFit { .. }) => "; --connect sets its length",
        Kind::SeveralPositions => {
            "; write a game's moves on one line, or give a list to `c4 solve --file` or `c4 review --file`"
        }
        Kind::AmbiguousLayout => "; --layout top-down, bottom-up or columns decides",
        Kind::AmbiguousFirst => "; --first names the symbol or the colour that began",
        Kind::UnclearSize => "; --cols and --rows set the size of the board",
        Kind::UnclearConnect => "; --connect sets the length of a line",
        Kind::RulesDisagree => {
            "; the position, any line of rules and --cols, --rows and --connect must agree"
        }
        Kind::Table => "; --column names the column that holds the position",
        _ => "",
    }
}

/// The text of a file that is to hold one position, or of standard input for `-`.
///
/// # Errors
///
/// If the file cannot be read, or is empty.
pub fn read_text(path: &Path) -> Result<String, InputError> {
    let text = text::read(path).map_err(InputError::from);
    text.and_then(position_text).map_err(|error| error.in_file(path))
}

/// The `text` of a file, made ready to be read as one position.
///
/// # Errors
///
/// If it is empty.
pub fn position_text(mut text: String) -> Result<String, InputError> {
    // A lone line break is how the empty board's moves are written; a failed export is not that.
    let is_blank = text.split(['\n', '\r']).all(|line| strip_comment(line).is_empty());
    if is_blank && (text.is_empty() || text.contains('#')) {
        return Err(InputError::Empty);
    }
    // With a line break in the text, errors name their line.
    if text.len() < MAX_FILE {
        text.push('\n');
    }
    Ok(text)
}

/// The game in `text`. Unless that is a save, it is taken for a game of two people.
///
/// # Errors
///
/// If it holds no valid game, or one under other rules than `reader` has been given.
pub fn parse_game(text: &str, reader: &Reader) -> Result<SavedGame, InputError> {
    if !store::is_save(text) {
        return Ok(SavedGame::from_game(reader.read(text)?, Seats::HUMANS));
    }
    let saved = store::parse(text)?;
    reader.clone().note(&saved.game.rules().to_string())?;
    Ok(saved)
}
