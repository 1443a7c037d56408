//! Why a text is refused.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use crate::{MoveError, RulesError, SetupError};

/// Why a text is not a game, and where it goes wrong.
///
/// The message never holds a control character, so it is safe to print.
///
/// ```
/// let error = "4444444".parse::<c4_core::Game>().unwrap_err();
/// assert_eq!(error.move_number(), Some(7));
/// assert_eq!(error.to_string(), "move 7: column 4 is full");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    kind: ParseErrorKind,
    message: String,
    line: Option<usize>,
    move_number: Option<usize>,
}

/// What sort of thing a [`ParseError`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text is longer than 1 MiB.
    TooLong,
    /// The text is in no known form, or breaks the rules of its form.
    Syntax,
    /// The text holds more than one position.
    SeveralPositions,
    /// A number among the moves could be something else, as in `4453 2` or `1;4,4,5,3`.
    Ambiguous,
    /// A move is `0`, but columns are being counted from 1.
    ColumnZero,
    /// A move is beyond the last column.
    NoSuchColumn,
    /// A move cannot be played.
    Move(MoveError),
    /// The size of the board or of a line is not allowed.
    Rules(RulesError),
    /// The discs do not make a position.
    Setup(SetupError),
    /// An array is a board in more than one layout.
    AmbiguousLayout,
    /// A board does not show which of its discs began, or the text says that the others did.
    AmbiguousFirst,
    /// The size of the board is in doubt, or is not that of a flat list of cells.
    UnclearSize,
    /// A title, a comment or an unknown field seems to speak of another length of line.
    UnclearConnect,
    /// A title, a comment or an unknown field seems to say that columns count from 0.
    UnclearNumbering,
    /// The position, a line of rules and the reader do not all give the same rules.
    RulesDisagree,
    /// The line above the moves seems to be the header of a table.
    Table,
}

impl ParseError {
    pub(crate) fn new(kind: ParseErrorKind, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string(), line: None, move_number: None }
    }

    pub(crate) fn syntax(message: impl fmt::Display) -> Self {
        Self::new(ParseErrorKind::Syntax, message)
    }

    pub(crate) fn several_positions() -> Self {
        Self::new(ParseErrorKind::SeveralPositions, "there is more than one position")
    }

    /// The refusal of a move in the column that the text calls `name`.
    pub(crate) fn of_move(error: MoveError, name: &str) -> Self {
        match error {
            MoveError::ColumnFull(_) => {
                Self::new(ParseErrorKind::Move(error), format_args!("column {name} is full"))
            }
            _ => error.into(),
        }
    }

    /// Names the form that was recognised, where the message alone would not tell.
    pub(crate) fn in_form(self, form: &str) -> Self {
        Self { message: format!("in {form}, {}", self.message), ..self }
    }

    pub(crate) fn at_line(self, line: Option<usize>) -> Self {
        Self { line: self.line.or(line), ..self }
    }

    pub(crate) fn at_move(self, number: usize) -> Self {
        Self { move_number: Some(number), ..self }
    }

    /// What sort of error this is.
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The line at fault, from 1, if there is one and the text has a line break.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// The move at fault, from 1, if there is one.
    pub const fn move_number(&self) -> Option<usize> {
        self.move_number
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.move_number) {
            (Some(line), Some(number)) => write!(f, "line {line}, move {number}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(number)) => write!(f, "move {number}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl core::error::Error for ParseError {}

impl From<RulesError> for ParseError {
    fn from(error: RulesError) -> Self {
        Self::new(ParseErrorKind::Rules(error), error)
    }
}

impl From<SetupError> for ParseError {
    fn from(error: SetupError) -> Self {
        Self::new(ParseErrorKind::Setup(error), error)
    }
}

impl From<MoveError> for ParseError {
    fn from(error: MoveError) -> Self {
        Self::new(ParseErrorKind::Move(error), error)
    }
}

/// Shows a piece of the input in a message: quoted, short, and with control characters escaped.
pub(crate) struct Excerpt<'a>(pub(crate) &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(32) {
            Some((end, _)) => write!(f, "{:?}", format!("{}...", &self.0[..end])),
            None => write!(f, "{:?}", self.0),
        }
    }
}
