use std::io;
use std::path::Path;

use c4_core::notation::{ParseError, ParseErrorKind};
use c4_core::{RulesError, SetupError};

use crate::store::FormatError;
use crate::text::{self, TextError};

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

    /// What is wrong with the text, if that is where the fault lies.
    pub fn parse_kind(&self) -> Option<ParseErrorKind> {
        match self {
            Self::Parse(error) => Some(error.kind()),
            Self::InFile { error, .. } => error.parse_kind(),
            _ => None,
        }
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

/// The flag or command that would help.
fn advice(kind: ParseErrorKind) -> &'static str {
    match kind {
        ParseErrorKind::ColumnZero => "; if yours count from 0, add --zero-based",
        ParseErrorKind::NoSuchColumn => "; --cols sets the width of the board",
        ParseErrorKind::Setup(SetupError::YellowFirst) => "; if yellow began, add --swap-colors",
        ParseErrorKind::Rules(RulesError::DoesNotFit { .. }) => "; --connect sets its length",
        ParseErrorKind::SeveralPositions => "; `c4 solve --file` reads a position a line",
        _ => "",
    }
}
