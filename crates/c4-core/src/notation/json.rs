//! Reading JSON: a Kaggle ConnectX observation, or a serialized game or position.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::text::{is_separator, raw_lines, strip_comment};
use super::{Numbering, ParseError, ParseErrorKind, Reader, moves, picture};
use crate::{Color, Game, Position};

/// Reads the one object in `text`, which may have a title above it and comments.
pub(crate) fn read(reader: &Reader, text: &str) -> Result<Game, ParseError> {
    let object = Object::parse(text)?;
    match object.0.get("board") {
        Some(Value::Array(cells)) if !cells.iter().all(Value::is_string) => {
            observation(reader, &object, cells).map(Game::from)
        }
        _ => serialized(reader, &object),
    }
}

struct Object(Map<String, Value>);

impl Object {
    fn parse(text: &str) -> Result<Self, ParseError> {
        // Titles and comments become blank lines, so that errors keep their line numbers.
        let mut json = String::new();
        let mut begun = false;
        for line in raw_lines(text).map(strip_comment) {
            let line = if begun { line } else { line.trim_start_matches(is_separator) };
            begun |= line.starts_with('{');
            json.extend([if begun { line } else { "" }, "\n"]);
        }
        if !json.contains('"') {
            // Python prints a dictionary with single quotes.
            json = json.replace('\'', "\"");
        }
        let mut values = serde_json::Deserializer::from_str(json.trim_end()).into_iter();
        let object = values.next().unwrap_or_else(|| Ok(Map::new())).map_err(|error| {
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default();
            let line = text.contains(['\n', '\r']).then_some(error.line());
            ParseError::syntax(format_args!("the JSON is not valid: {cause}")).at_line(line)
        })?;
        match json[values.byte_offset()..].trim_start_matches(is_separator).chars().next() {
            None => Ok(Self(object)),
            Some('{') => Err(super::reader::several_positions()),
            Some(_) => Err(ParseError::syntax("there is more text after the JSON object")),
        }
    }

    /// The field `name` if it is there, which must be `what`.
    fn get<T: DeserializeOwned>(&self, name: &str, what: &str) -> Result<Option<T>, ParseError> {
        let value = self.0.get(name).filter(|value| !value.is_null());
        let wrong = |_| ParseError::syntax(format_args!("\"{name}\" must be {what}"));
        value.map(|value| T::deserialize(value).map_err(wrong)).transpose()
    }

    /// `reader`, with the sizes that the object gives under these names.
    fn sized(&self, reader: &Reader, names: [&str; 3]) -> Result<Reader, ParseError> {
        let setters = [Reader::with_cols, Reader::with_rows, Reader::with_connect];
        names.into_iter().zip(setters).try_fold(*reader, |reader, (name, set)| {
            Ok(self.get(name, "a whole number")?.map_or(reader, |size| set(reader, size)))
        })
    }

    fn picture(&self, reader: &Reader, name: &str) -> Result<Option<Position>, ParseError> {
        let rows: Option<Vec<String>> = self.get(name, "a list of rows")?;
        rows.map(|rows| picture::read_rows(reader, rows.iter().map(String::as_str))).transpose()
    }
}

fn observation(reader: &Reader, object: &Object, cells: &[Value]) -> Result<Position, ParseError> {
    let reader = object.sized(reader, ["columns", "rows", "inarow"])?;
    let rules = reader.rules()?;
    if cells.len() != rules.cells() {
        let (found, cols, rows) = (cells.len(), rules.cols(), rules.rows());
        return Err(ParseError::syntax(format_args!(
            "\"board\" has {found} cells, but a {cols}x{rows} board has {}",
            rules.cells()
        )));
    }
    let disc = |(value, number): (&Value, usize)| {
        mark(value).ok_or_else(|| {
            ParseError::syntax(format_args!("cell {number} of \"board\" must be 0, 1 or 2"))
        })
    };
    let discs = cells.iter().zip(1..).map(disc).collect::<Result<Vec<_>, _>>()?;
    let position = reader.set_up(|cell| {
        discs[(rules.rows() - cell.row().number()) * rules.cols() + cell.column().index()]
    })?;
    let Some(claim) = object.0.get("mark") else { return Ok(position) };
    let claim =
        mark(claim).flatten().ok_or_else(|| ParseError::syntax("\"mark\" must be 1 or 2"))?;
    match position.to_move() {
        Some(color) if color != reader.recolor(claim) => Err(ParseError::syntax(format_args!(
            "\"mark\" is {}, but by the discs on the board it is the other player's turn",
            claim.index() + 1
        ))),
        _ => Ok(position),
    }
}

/// What 0, 1 or 2 stands for. Arrays from numerical code often hold them as `1.0`.
fn mark(value: &Value) -> Option<Option<Color>> {
    [(0.0, None), (1.0, Some(Color::Red)), (2.0, Some(Color::Yellow))]
        .into_iter()
        .find_map(|(number, disc)| (value.as_f64() == Some(number)).then_some(disc))
}

fn serialized(reader: &Reader, object: &Object) -> Result<Game, ParseError> {
    let reader = object.sized(reader, ["cols", "rows", "connect"])?;
    let board = object.picture(&reader, "board")?;
    let Some(numbers) = object.get::<Vec<u64>>("moves", "a list of columns")? else {
        let neither = || ParseError::syntax("the JSON object has neither \"board\" nor \"moves\"");
        return board.map(Game::from).ok_or_else(neither);
    };
    let start = match object.picture(&reader, "start")? {
        Some(start) => start,
        None => Position::new(reader.rules()?),
    };
    let numbering = match object.get("zero_based", "true or false")? {
        Some(true) => Numbering::FromZero,
        Some(false) | None => Numbering::FromOne,
    };
    let game = moves::play_each(start.into(), numbers.iter().map(u64::to_string), numbering)?;
    if board.is_some_and(|board| board != *game.position()) {
        let message = "\"moves\" and \"board\" give different positions";
        return Err(ParseError::new(ParseErrorKind::SeveralPositions, message));
    }
    Ok(game)
}
