//! Reading JSON: a game or a board, from this crate, Kaggle's ConnectX or OpenSpiel.

mod board;
mod object;
mod other_fields;
mod replay;

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde_json::Value;

use self::object::Object;
use super::{Numbering, ParseError, ParseErrorKind, Reader, Warning, WarningKind, moves, one_line};
use crate::{Game, Position};

/// Reads the one object in `text`.
pub(crate) fn read(reader: &Reader, text: &str) -> Result<(Game, Vec<Warning>), ParseError> {
    let fields = object::parse(text)?;
    let object = Object(&fields);
    let reader = object.sized(reader)?;
    let mut warnings = Vec::new();
    let game = match (board::read(&reader, object)?, object.field("steps")) {
        (None, Some(Value::Array(steps))) if object.field("moves").is_none() => {
            replay::read(&reader, steps).map_err(|error| error.in_form("the Kaggle replay"))?
        }
        (Some(board), _) if !has_rows(object) => {
            // In another program's object, "moves" may be anything, such as the legal ones.
            if has_other_moves(&reader.with_rules(board.rules()), object, &board) {
                let message = "\"moves\" does not lead to \"board\", and was not read";
                warnings.push(Warning::new(WarningKind::Unread, None, message));
            }
            board.into()
        }
        (board, _) => {
            let is_ours = object.field("cols").or(object.field("zero_based")).is_some();
            if reader.numbering == Numbering::FromZero && !is_ours && board.is_none() {
                let message = "\"moves\" counts from 1, since the JSON lacks \"zero_based\":true";
                warnings.push(Warning::new(WarningKind::Numbering, None, message));
            }
            read_game(&reader, object, board)?
        }
    };
    warnings.extend(other_fields::warnings(&reader, object, &game));
    Ok((game, warnings))
}

/// Whether the board is rows of text, as this crate writes it.
fn has_rows(object: Object<'_>) -> bool {
    let rows = object.field("board").and_then(Value::as_array);
    rows.is_some_and(|rows| rows.iter().all(Value::is_string))
}

fn has_other_moves(reader: &Reader, object: Object<'_>, board: &Position) -> bool {
    let leads_to_board = |numbering| {
        let game = play(reader, object, numbering);
        game.is_ok_and(|game| game.position() == board)
    };
    object.field("moves").is_some_and(Value::is_array)
        && ![Numbering::FromOne, Numbering::FromZero].into_iter().any(leads_to_board)
}

/// Reads the moves, which must lead to `board` if there is one too.
fn read_game(
    reader: &Reader,
    object: Object<'_>,
    board: Option<Position>,
) -> Result<Game, ParseError> {
    if object.field("moves").is_none() {
        let neither = || ParseError::syntax("the JSON object has neither \"board\" nor \"moves\"");
        return board.map(Game::from).ok_or_else(neither);
    }
    let numbering = match object.get("zero_based", "true or false")? {
        Some(true) => Numbering::FromZero,
        Some(false) | None => Numbering::FromOne,
    };
    let reader = board.as_ref().map_or(*reader, |board| reader.with_rules(board.rules()));
    let game = play(&reader, object, numbering)?;
    if board.is_some_and(|board| board != *game.position()) {
        let message = "\"moves\" and \"board\" give different positions";
        return Err(ParseError::new(ParseErrorKind::SeveralPositions, message));
    }
    Ok(game)
}

fn play(reader: &Reader, object: Object<'_>, numbering: Numbering) -> Result<Game, ParseError> {
    let start = match object.get::<Vec<String>>("start", "a list of rows")? {
        Some(rows) => super::read_rows(reader, rows.iter().map(String::as_str))?,
        None => Position::new(reader.rules()?),
    };
    if let Some(text) = object.field("moves").and_then(Value::as_str)
        && let Some(form) = reader.form(text).filter(|_| start.ply() == 0)
    {
        // Not `ColumnZero`, whose cure is the reader's numbering: here the object's counts.
        let game = one_line::read(&reader.with_numbering(numbering), form, text);
        return game.map_err(|error| ParseError::syntax(error).in_form("\"moves\""));
    }
    let numbers = object.get::<Vec<u64>>("moves", "a list of columns")?.unwrap_or_default();
    moves::play_each(start.into(), numbers.iter().map(u64::to_string), numbering)
}
