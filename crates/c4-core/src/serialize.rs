//! The serde forms. Each is read as plain data, then checked like any other input.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notation::{ParseError, board_rows};
use crate::{Cell, Color, Column, Game, Position, Row, Rules};

/// Serializes `$type` as `$data`, through a function each way.
macro_rules! serialize_as {
    ($type:ty, $data:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $data = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($data) -> Result<Self, ParseError> = $read;
                read(<$data>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

serialize_as!(Column, usize, |column| column.number(), |number| {
    Column::from_number(number).ok_or_else(|| out_of_range("column", number))
});
serialize_as!(Row, usize, |row| row.number(), |number| {
    Row::from_number(number).ok_or_else(|| out_of_range("row", number))
});
serialize_as!(Cell, (Column, Row), |cell| (cell.column(), cell.row()), |(column, row)| {
    Ok(Cell::new(column, row))
});
serialize_as!(Rules, RulesData, RulesData::write, RulesData::read);
serialize_as!(Position, PositionData, PositionData::write, PositionData::read);
serialize_as!(Game, GameData, GameData::write, GameData::read);

fn out_of_range(what: &str, number: usize) -> ParseError {
    ParseError::syntax(format_args!("there is no {what} {number}: they count from 1 to at most 20"))
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
struct RulesData {
    cols: usize,
    rows: usize,
    connect: usize,
}

impl RulesData {
    fn write(rules: &Rules) -> Self {
        Self { cols: rules.cols(), rows: rules.rows(), connect: rules.connect() }
    }

    fn read(self) -> Result<Rules, ParseError> {
        Ok(Rules::new(self.cols, self.rows, self.connect)?)
    }
}

// The rules are spelled out below rather than flattened, which binary formats cannot read.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
struct PositionData {
    cols: usize,
    rows: usize,
    connect: usize,
    board: Vec<String>,
}

impl PositionData {
    fn write(position: &Position) -> Self {
        let RulesData { cols, rows, connect } = RulesData::write(&position.rules());
        Self { cols, rows, connect, board: board_rows(position) }
    }

    fn read(self) -> Result<Position, ParseError> {
        read_board(Rules::new(self.cols, self.rows, self.connect)?, &self.board)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameData {
    cols: usize,
    rows: usize,
    connect: usize,
    /// Nothing for the empty board.
    start: Option<Vec<String>>,
    moves: Vec<Column>,
}

impl GameData {
    fn write(game: &Game) -> Self {
        let RulesData { cols, rows, connect } = RulesData::write(&game.rules());
        let start = (game.start().ply() > 0).then(|| board_rows(game.start()));
        Self { cols, rows, connect, start, moves: game.moves().to_vec() }
    }

    fn read(self) -> Result<Game, ParseError> {
        let rules = Rules::new(self.cols, self.rows, self.connect)?;
        let start = self.start.map(|rows| read_board(rules, &rows)).transpose()?;
        let mut game = Game::from_start(start.unwrap_or(Position::new(rules)));
        for (column, number) in self.moves.into_iter().zip(1..) {
            game.play(column).map_err(|error| ParseError::from(error).at_move(number))?;
        }
        Ok(game)
    }
}

/// Reads rows exactly as [`board_rows`] writes them.
fn read_board(rules: Rules, rows: &[String]) -> Result<Position, ParseError> {
    let is_row = |row: &String| row.len() == rules.cols() && row.chars().all(|c| "xo.".contains(c));
    if rows.len() != rules.rows() || !rows.iter().all(is_row) {
        let (cols, rows) = (rules.cols(), rules.rows());
        let message = format_args!("the board must be {rows} rows of {cols} times x, o or .");
        return Err(ParseError::syntax(message));
    }
    let letter =
        |cell: Cell| rows[rows.len() - cell.row().number()].as_bytes()[cell.column().index()];
    Ok(Position::from_fn(rules, |cell| match letter(cell) {
        b'x' => Some(Color::Red),
        b'o' => Some(Color::Yellow),
        _ => None,
    })?)
}
