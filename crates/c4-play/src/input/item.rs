//! What a list is asked for, and what it finds.

use std::fmt;

use c4_core::notation::Reader;

use super::InputError;
use super::scores::{Claims, Listed, spreadsheet_error};

/// How to read a [`List`](super::List).
#[derive(Clone, Debug, Default)]
pub struct ListOptions {
    /// Reads each position.
    pub reader: Reader,
    /// The column of a table that holds the position, if the header is not to decide.
    pub column: Option<String>,
    /// The scores that follow each position.
    pub claims: Claims,
    /// Whether every line stands alone, so that none waits for the next.
    pub line_by_line: bool,
}

/// Where a position stands in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// On this line, from 1.
    Line(usize),
    /// In this argument, from 1.
    Argument(usize),
    /// It is spread over the whole input.
    Whole,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Argument(number) => write!(f, "argument {number}"),
            Self::Whole => f.write_str("the input"),
        }
    }
}

/// What a [`List`](super::List) found.
#[derive(Debug)]
pub enum Item {
    /// What should be a position.
    Entry(Box<Entry>),
    /// A line that holds none: a comment, a title, a header or a blank.
    Skipped(Place, String),
    /// The entries from here on are the rows of a table.
    Header {
        /// The names of its columns.
        names: Vec<String>,
        /// What stands between them.
        delimiter: u8,
    },
    /// Something was passed over that may have been meant otherwise.
    Warning(String),
}

/// What should be a position.
#[derive(Debug)]
pub struct Entry {
    /// Where it is.
    pub place: Place,
    /// Its text, as it was written.
    pub text: String,
    /// Its cells, if it is a row of a table.
    pub cells: Vec<String>,
    /// The position, or why there is none.
    pub listed: Result<Listed, InputError>,
}

impl Entry {
    /// Reads the position in argument `number`.
    pub fn of_argument(number: usize, text: &str, options: &ListOptions) -> Self {
        Self::read(Place::Argument(number), text.to_owned(), options.claims, &options.reader)
    }

    pub(super) fn read(place: Place, text: String, claims: Claims, reader: &Reader) -> Self {
        let listed = match spreadsheet_error(&text) {
            Some(error) => Err(InputError::Spreadsheet(error.to_owned())),
            None => claims.count(reader).and_then(|scores| Listed::read(&text, scores, reader)),
        };
        Self { place, text, cells: Vec::new(), listed }
    }
}
