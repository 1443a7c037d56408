//! Links to an online solver, which hold a move list.

use alloc::format;
use alloc::string::String;

use super::error::{ParseError, ParseErrorKind};
use super::moves::{self, move_list};
use super::terms::Numbering;
use super::text::{is_separator, is_space};
use crate::{Game, Position};

/// A link to the game on Pascal Pons's solver site, which knows only standard games from the
/// empty board; `None` for any other.
pub fn link(game: &Game) -> Option<String> {
    let moves = move_list(game.rules(), game.moves());
    (*game.start() == Position::default())
        .then(|| format!("https://connect4.gamesolver.org/?pos={moves}"))
}

pub(super) fn begins(line: &str) -> bool {
    split(line).is_some()
}

/// What stands before the value of the parameter `pos`, and the rest.
fn split(line: &str) -> Option<(&str, &str)> {
    line.split_once("?pos=").or_else(|| line.split_once("&pos="))
}

/// Plays the moves of a link, which always count from 1.
pub(super) fn play(game: Game, line: &str) -> Result<Game, ParseError> {
    let stands_alone = |&(address, query): &(&str, &str)| {
        !address.contains(is_separator) && !query.contains(is_space)
    };
    let Some((_, query)) = split(line.trim_matches(is_separator)).filter(stands_alone) else {
        return Err(ParseError::syntax("a link with ?pos= must stand alone on its line"));
    };
    let played = query.split(['&', '#']).next().unwrap_or_default();
    let played = played.replace("%2C", ",").replace("%2c", ",");
    moves::play(game, &played, Numbering::FromOne).map_err(|error| match error.kind() {
        ParseErrorKind::ColumnZero => {
            ParseError::syntax("a link counts from 1, and has no column 0")
        }
        _ => error,
    })
}
