//! Reading and writing positions.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;

use crate::{Cell, Color, Column, Game, Position, Rules};

/// Why a text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

/// Reads games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader(Rules);

impl Reader {
    /// A reader for the standard rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads for these rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self(rules)
    }

    /// Reads a move list.
    pub fn read(&self, text: &str) -> Result<Game, ParseError> {
        let mut game = Game::new(self.0);
        for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
            let width = if self.0.cols() > 9 { word.len() } else { 1 };
            for digits in word.as_bytes().chunks(width) {
                let number = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
                let column = number.and_then(Column::from_number);
                let column = column.ok_or_else(|| ParseError("not a column".into()))?;
                game.play(column).map_err(|error| ParseError(error.to_string()))?;
            }
        }
        Ok(game)
    }
}

/// The rows of the board, top first, in `x`, `o` and `.`.
pub fn board_rows(position: &Position) -> Vec<String> {
    let rules = position.rules();
    let letter = |cell| match position.get(cell) {
        Some(Color::Red) => 'x',
        Some(Color::Yellow) => 'o',
        None => '.',
    };
    let line = |row| rules.columns().map(|column| letter(Cell::new(column, row))).collect();
    rules.all_rows().rev().map(line).collect()
}

impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Reader::new().read(text)
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(text.parse::<Game>()?.position().clone())
    }
}
