//! What is copied to the clipboard, and what is made of the text on it.

use c4_core::Game;
use c4_core::notation::{Numbering, move_list};
use c4_play::input::{self, InputError, parse_game};
use c4_play::words::NO_POSITION_YET;
use c4_play::{OnlineView, SavedGame, View};

use crate::event::Key;

/// More characters than any text field takes.
const LONGEST_TYPED: usize = 1000;

/// Why the clipboard was not used.
#[derive(Debug, thiserror::Error)]
pub(super) enum ClipboardError {
    #[error("{NO_POSITION_YET}")]
    NoPosition,
    #[error("there are no moves to copy")]
    NoMoves,
    #[error("there is no text to paste")]
    NoText,
    #[error("that cannot be pasted: {0}")]
    Unreadable(#[from] InputError),
}

/// The board shown as text, or the link for a friend who has yet to join; and the news of that.
pub(super) fn copied(
    view: &View,
    numbering: Numbering,
) -> Result<(String, &'static str), ClipboardError> {
    match &view.game {
        _ if let Some(link) = view.online.as_ref().and_then(OnlineView::link) => {
            Ok((link, "Copied the link"))
        }
        _ if view.setup().is_some_and(|setup| setup.error.is_some()) => {
            Err(ClipboardError::NoPosition)
        }
        game if game.start().ply() > 0 => Ok((written(game, numbering), "Copied the board")),
        game if game.moves().is_empty() => Err(ClipboardError::NoMoves),
        game => Ok((written(game, numbering), "Copied the moves")),
    }
}

/// A game's text ends with its moves.
fn written(game: &Game, numbering: Numbering) -> String {
    let (rules, mut text) = (game.rules(), game.to_string());
    text.truncate(text.len() - move_list(rules, game.moves()).len());
    text + &numbering.move_list(rules, game.moves())
}

/// The keys that would type `text` into a field.
pub(super) fn keys(text: &str) -> impl Iterator<Item = Key> {
    text.trim().chars().filter(|letter| !letter.is_control()).take(LONGEST_TYPED).map(Key::Char)
}

/// `text` as a game.
pub(super) fn game(text: &str, numbering: Numbering) -> Result<SavedGame, ClipboardError> {
    if text.trim().is_empty() {
        return Err(ClipboardError::NoText);
    }
    Ok(parse_game(text, &input::reader(numbering))?)
}
