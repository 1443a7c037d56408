use std::io;
use std::path::Path;

use c4_core::notation::{ParseError, ParseErrorKind, Warning, WarningKind};
use c4_core::{Rules, RulesError, SetupError};

use super::Place;
use crate::store::FormatError;
use crate::text::{self, LineError, TextError};

const TRY_CHECK: &str = "if the line ends with a score, add --check";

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
    /// A line of a list could not be read.
    #[error(transparent)]
    Line(#[from] LineError),
    /// A table or one of its rows is not clear.
    #[error(transparent)]
    Table(#[from] TableError),
    /// A spreadsheet has put an error, such as `#N/A`, where the position should be.
    #[error("the spreadsheet has written its error {0} in place of a position")]
    Spreadsheet(String),
    /// Rules stand where a position should.
    #[error("\"{0}\" is not a position; give the rules with --cols, --rows and --connect")]
    OnlyRules(Rules),
    /// A line only opens or closes a list that spans lines.
    #[error("a bracket stands alone: write each position on one line, with no list around them")]
    LoneBracket,
    /// A line lacks the scores that are to be checked.
    #[error("--check needs {0} score(s) after the moves")]
    NoScores(usize),
    /// The last number of a line could be a move or a score.
    #[error("ambiguous: the last number is set apart from the moves; {TRY_CHECK}")]
    MoveOrScore,
    /// One of the others, in a line that seems to end with a score.
    #[error("{0}; {TRY_CHECK}")]
    BeforeScore(Box<Self>),
    /// One of the others, at a place in a list.
    #[error("{0}: {1}")]
    At(Place, Box<Self>),
    /// One of the others, in a file.
    #[error("{name}: {error}")]
    InFile {
        /// The file's path, fit to print.
        name: String,
        /// What is wrong with it.
        error: Box<Self>,
    },
}

/// What is wrong with a table. Names and cells in it are fit to print.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum TableError {
    #[error("it is not clear which of the columns {0} holds the position; name it with --column")]
    Doubt(String),
    #[error("the table has no column {name}, only {names}")]
    NoSuchColumn { name: String, names: String },
    #[error("--column is given, but no header names the column {0}")]
    NoHeader(String),
    #[error("the columns of a table must be separated by commas, semicolons or tabs")]
    NoDelimiter,
    #[error(
        "the row has {row} cell(s), but the header has {header}; quote moves that have separators"
    )]
    CellCount { row: usize, header: usize },
    #[error("a quotation mark opens a cell that never ends")]
    OpenQuote,
    #[error("the columns of cells make no board of this size; --cols and --rows set it")]
    NoBoard,
    #[error("the position's cell is empty; for the empty board, write []")]
    EmptyCell,
    #[error("the row is a total of the others, and no position")]
    Total,
    #[error("--check needs {0} column(s) of scores, and the header does not show which they are")]
    NoScoreColumn(usize),
    #[error("{cell} in the column {column} is not {expected}")]
    BadCell { cell: String, column: String, expected: &'static str },
    #[error(
        "the moves end in zeros after 15 digits: a spreadsheet has taken them for a number and destroyed them; enter them again in a column that is formatted as text"
    )]
    Rounded,
    #[error("the table has more than one row; `c4 solve --file` reads them all")]
    SeveralRows,
}

impl InputError {
    /// This error, as one at `place` in a list.
    #[must_use]
    pub fn at(self, place: Place) -> Self {
        Self::At(place, Box::new(self))
    }

    /// Whether the text is a list or a table of positions, where one was expected.
    pub fn is_list(&self) -> bool {
        matches!(self, Self::Table(TableError::SeveralRows) | Self::Text(TextError::TooLarge))
            || self.parse_kind() == Some(ParseErrorKind::SeveralPositions)
    }

    /// This error, as one in the file at `path`.
    #[must_use]
    pub fn in_file(self, path: &Path) -> Self {
        Self::InFile { name: text::file_name(path), error: Box::new(self) }
    }

    /// What is wrong with the text, if that is where the fault lies.
    pub(crate) fn parse_kind(&self) -> Option<ParseErrorKind> {
        match self {
            Self::Parse(error) => Some(error.kind()),
            Self::InFile { error, .. } | Self::At(_, error) => error.parse_kind(),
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

/// A warning of the reader's, with its `line` and the flags that would help.
pub(super) fn describe(warning: &Warning, line: Option<usize>) -> String {
    let place = line.map(|number| format!("{}: ", Place::Line(number))).unwrap_or_default();
    let advice = match warning.kind() {
        WarningKind::UnclearRules => "; --cols, --rows and --connect set others",
        WarningKind::Legend => "; if o or 2 began, add --swap-colors",
        WarningKind::ZeroBased => "; if yours count from 0, add --zero-based",
        _ => "",
    };
    format!("{place}{warning}{advice}")
}

/// The flag or command that would help.
fn advice(kind: ParseErrorKind) -> &'static str {
    match kind {
        ParseErrorKind::ColumnZero => "; if yours count from 0, add --zero-based",
        ParseErrorKind::NoSuchColumn => "; --cols sets the width of the board",
        ParseErrorKind::Setup(SetupError::YellowFirst) => "; if yellow began, add --swap-colors",
        ParseErrorKind::Rules(RulesError::DoesNotFit { .. }) => "; --connect sets its length",
        ParseErrorKind::SeveralPositions => "; `c4 solve --file` reads a position a line",
        ParseErrorKind::AmbiguousLayout => "; --layout top-down, bottom-up or columns decides",
        ParseErrorKind::AmbiguousFirst => "; --first names the colour or the number that began",
        ParseErrorKind::CellCount => "; --cols and --rows set the size of the board",
        _ => "",
    }
}
