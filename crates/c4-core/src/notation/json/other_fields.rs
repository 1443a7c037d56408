//! The fields that are not read. Those that could belong to the position are reported.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde_json::Value;

use super::object::{NESTS, Object, size};
use crate::notation::error::Excerpt;
use crate::notation::stated::{Part, Statements};
use crate::notation::{Form, Reader, Warning, WarningKind, board, doubts, notes, one_line, turn};
use crate::{Color, Game, Rules};

/// The names, or their last words, under which numbers are no part of a position.
const HARMLESS: &str = "id number name names score scores solution difficulty winning_cells \
                        step steps time timeout reward rewards version specification";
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

/// A warning for each unread field of `object` that may say otherwise than `game`.
pub(super) fn warnings(reader: &Reader, object: Object<'_>, game: &Game) -> Vec<Warning> {
    let reader = reader.with_rules(game.rules());
    let may_be_miscounted = !game.moves().is_empty() && object.field("zero_based").is_none();
    let is_read = |name: &str| {
        matches!(name, "moves" | "board" | "start" | "mark")
            || (NESTS.contains(&name) && object.inner(name).is_some())
    };
    let nested = NESTS.into_iter().filter_map(|name| object.inner(name)).flat_map(|nest| nest.0);
    let nested = nested.filter(|(name, _)| !matches!(name.as_str(), "board" | "mark"));
    let warn = |(name, value): (&String, _)| {
        let doubt = doubt(&reader, game, may_be_miscounted, name, value)?;
        let message = format!("{} {doubt}, and was not read", Excerpt(name));
        Some(Warning::new(WarningKind::Unread, None, message))
    };
    object.0.iter().filter(|(name, _)| !is_read(name)).chain(nested).filter_map(warn).collect()
}

/// What speaks against ignoring `value`, or anything in it. Under a name that is not known, any
/// small number could be a move, a player, a size or the first column's number.
fn doubt(
    reader: &Reader,
    game: &Game,
    may_be_miscounted: bool,
    name: &str,
    value: &Value,
) -> Option<&'static str> {
    let text = value.as_str().unwrap_or_default();
    let has_hints = !Statements::hints(text).unused(reader).is_empty();
    let inner = |name, value| doubt(reader, game, may_be_miscounted, name, value);
    if let Some(is_other) = is_other_position(reader, text, game) {
        is_other.then_some("holds another position")
    } else if let Some(is_other) = has_hints.then_some(true).or(other_rules(reader, name, value)) {
        is_other.then_some("may give other rules")
    } else if PLAYERS.contains(&name) {
        is_second_out_of_turn(reader, value, game).then_some("does not fit the discs")
    } else if may_be_miscounted && counts_from_zero(name, value) {
        Some("is not \"zero_based\"")
    } else if is_harmless(name) {
        None
    } else if let Some(fields) = value.as_object() {
        fields.iter().find_map(|(name, value)| inner(name, value))
    } else if let Some(items) = value.as_array() {
        items.iter().find_map(|item| inner("", item))
    } else {
        let is_small = value == -1 || size(value).is_some_and(|number| number <= Rules::MAX_SIDE);
        let is_legend = game.moves().is_empty() && turn::swaps(&format!("{name} = {text}"));
        (is_small || is_legend || notes::could_hold_moves(reader, text))
            .then_some("could belong to the position or its rules")
    }
}

fn is_harmless(name: &str) -> bool {
    let last_word = &name[name.rfind(|c: char| c == '_' || c.is_uppercase()).unwrap_or(0)..];
    let words = [name, last_word.trim_start_matches('_')];
    HARMLESS.split(' ').any(|known| words.iter().any(|word| word.eq_ignore_ascii_case(known)))
}

/// Whether `text` is not where `game` stands, if it is in a form that nothing else resembles.
fn is_other_position(reader: &Reader, text: &str, game: &Game) -> Option<bool> {
    let form = reader.form(text).filter(|form| !matches!(form, Form::Moves | Form::Letters))?;
    let other = one_line::read(reader, form, text).ok()?;
    Some(other.position() != game.position() && other.position() != game.start())
}

/// Whether a field differs from the rules of `reader`, if its name is one for rules.
fn other_rules(reader: &Reader, name: &str, value: &Value) -> Option<bool> {
    if let Some([one, other]) = value.as_array().map(Vec::as_slice)
        && SHAPES.contains(&name)
    {
        let (sides, cols, rows) = ([size(one)?, size(other)?], reader.cols(), reader.rows());
        return Some(sides != [cols, rows] && sides != [rows, cols]);
    }
    let (part, size) = Part::named(name).or(Part::abbreviated(name)).zip(size(value))?;
    Some(part.allows(size) && size != part.of(reader))
}

fn is_second_out_of_turn(reader: &Reader, player: &Value, game: &Game) -> bool {
    let is_second = matches!(player.as_i64(), Some(2 | -1))
        || player.as_str().and_then(board::side) == Some(Color::Yellow);
    is_second
        && game.moves().is_empty()
        && game.position().to_move() == Some(reader.recolor(Color::Red))
}

fn counts_from_zero(name: &str, value: &Value) -> bool {
    doubts::says_zero_based(if value == true { name } else { value.as_str().unwrap_or_default() })
}
