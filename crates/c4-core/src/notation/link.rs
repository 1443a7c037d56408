//! Links to an online solver, which hold a move list.

use alloc::format;
use alloc::string::String;

use super::error::Excerpt;
use super::text::{fields, is_separator, is_space};
use super::{Numbering, ParseError, move_list, moves};
use crate::{Game, Position};

/// A link to the game on Pascal Pons's solver site, which knows only standard games from the
/// empty board; `None` for any other.
pub fn link(game: &Game) -> Option<String> {
    let moves = move_list(game.rules(), game.moves());
    (*game.start() == Position::default())
        .then(|| format!("https://connect4.gamesolver.org/?pos={moves}"))
}

/// The value of a link's `pos` parameter, and whatever follows the link.
pub(crate) fn parameter(line: &str) -> Option<(&str, &str)> {
    let (_, rest) = line.split_once("?pos=").or_else(|| line.split_once("&pos="))?;
    let (query, after) = rest.split_once(is_space).unwrap_or((rest, ""));
    Some((query.split(['&', '#']).next()?, after))
}

/// What stands in front of the link on `line`.
pub(crate) fn before(line: &str) -> &str {
    let (address, _) = line.split_once("pos=").unwrap_or_default();
    address.rsplit_once(is_separator).map_or("", |(before, _)| before)
}

/// Plays the moves of a link, which always count from 1.
pub(crate) fn play(game: Game, line: &str) -> Result<Game, ParseError> {
    let (played, after) = parameter(line).unwrap_or_default();
    if let Some(extra) = fields(after).next() {
        return Err(ParseError::syntax(format_args!("{} follows the link", Excerpt(extra))));
    }
    let played = played.replace("%2C", ",").replace("%2c", ",");
    let rules = game.rules();
    // A zero here is no sign of another numbering, so it is a wrong column like any other.
    moves::play_each(game, moves::split(&played, rules)?, Numbering::FromOne)
}
