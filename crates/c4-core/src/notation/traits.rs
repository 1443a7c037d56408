//! `FromStr` for rules, games and positions, `Display` for games, and `Debug` for positions.

use core::fmt;
use core::str::FromStr;

use super::error::ParseError;
use super::note::Claim::Rule;
use super::note::Note;
use super::note::Part::{Cols, Connect, Rows};
use super::reader::Reader;
use super::{moves, picture};
use crate::{Game, Position, Rules};

/// Reads `9x7 connect 5`, as `Display` writes it.
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let note = Note::new(text);
        match note.claims[..] {
            [Rule(Cols, cols), Rule(Rows, rows), Rule(Connect, connect)] if note.is_rules => {
                Ok(Self::new(cols, rows, connect)?)
            }
            _ => Err(ParseError::syntax("rules are written as 7x6 connect 4")),
        }
    }
}

/// Reads any [form](crate::notation), as [`Reader::new`] does.
impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Reader::new().read(text)
    }
}

/// Reads any [form](crate::notation), as [`Reader::new`] does, and keeps the last position.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(text.parse::<Game>()?.position().clone())
    }
}

/// One line that reads back: the moves, after the rules and the start where those are not the
/// usual ones, as in `4453` or `3x3 connect 3: .../.../.x. then 21`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rules() != Rules::STANDARD {
            write!(f, "{}: ", self.rules())?;
        }
        if self.start().ply() > 0 {
            f.write_str(&picture::board_rows(self.start()).join("/"))?;
            f.write_str(if self.moves().is_empty() { "" } else { " then " })?;
        }
        f.write_str(&moves::move_list(self.rules(), self.moves()))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("rules", &format_args!("{}", self.rules()))
            .field("board", &picture::board_rows(self))
            .finish()
    }
}
