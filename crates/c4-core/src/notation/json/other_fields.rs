//! The fields that are not read. Those that could belong to the position are reported.

use alloc::format;
use alloc::vec::Vec;

use serde_json::Value;

use super::object::{Object, size};
use crate::notation::error::Excerpt;
use crate::notation::stated::{Part, Statements};
use crate::notation::{Form, Reader, Warning, WarningKind, board, doubts, one_line};
use crate::{Color, Game};

/// Where programs put a player, who need not be the one to move.
const PLAYERS: [&str; 7] = [
    "player",
    "current_player",
    "next_player",
    "to_move",
    "first",
    "first_player",
    "starting_player",
];
/// Where programs put both sides of the board, in either order.
const SHAPES: [&str; 4] = ["size", "shape", "board_size", "dimensions"];

/// A warning for each field of `object`, or of an object in it, that may say otherwise than `game`.
pub(super) fn warnings(reader: &Reader, object: Object<'_>, game: &Game) -> Vec<Warning> {
    let reader = reader.with_rules(game.rules());
    let nested = object.0.values().filter_map(Value::as_object).flatten();
    let may_be_miscounted = !game.moves().is_empty() && object.field("zero_based").is_none();
    let mut warnings = Vec::new();
    for (name, value) in object.0.iter().chain(nested).filter(|(name, _)| *name != "moves") {
        let text = value.as_str().unwrap_or_default();
        warnings.extend(Statements::hints(text).unused(&reader));
        let doubt = if is_other_position(&reader, text, game) {
            "holds another position"
        } else if gives_other_rules(&reader, name, value) {
            "may give other rules"
        } else if PLAYERS.contains(&name.as_str()) && is_second_out_of_turn(&reader, value, game) {
            "does not fit the discs"
        } else if may_be_miscounted && counts_from_zero(name, value) {
            "is not \"zero_based\""
        } else {
            continue;
        };
        let message = format!("{} {doubt}, and was not read", Excerpt(name));
        warnings.push(Warning::new(WarningKind::Unread, None, message));
    }
    warnings
}

/// Whether `text` is in a form that nothing else resembles, and is not where `game` stands.
fn is_other_position(reader: &Reader, text: &str, game: &Game) -> bool {
    let form = reader.form(text).filter(|form| !matches!(form, Form::Moves | Form::Letters));
    let other = form.and_then(|form| one_line::read(reader, form, text).ok());
    other.is_some_and(|other| {
        other.position() != game.position() && other.position() != game.start()
    })
}

fn gives_other_rules(reader: &Reader, name: &str, value: &Value) -> bool {
    if let Some(sides) = value.as_array().filter(|_| SHAPES.contains(&name)) {
        let sides: Vec<_> = sides.iter().filter_map(size).collect();
        let (cols, rows) = (reader.cols(), reader.rows());
        return sides.len() == 2 && sides != [cols, rows] && sides != [rows, cols];
    }
    let part = Part::named(name).or(Part::abbreviated(name));
    part.zip(size(value)).is_some_and(|(part, size)| part.allows(size) && size != part.of(reader))
}

fn is_second_out_of_turn(reader: &Reader, player: &Value, game: &Game) -> bool {
    let is_second = matches!(player.as_i64(), Some(2 | -1))
        || player.as_str().and_then(board::side) == Some(Color::Yellow);
    is_second
        && game.moves().is_empty()
        && game.position().to_move() == Some(reader.recolor(Color::Red))
}

fn counts_from_zero(name: &str, value: &Value) -> bool {
    value.as_bool() == Some(true) && doubts::says_zero_based(name)
}
