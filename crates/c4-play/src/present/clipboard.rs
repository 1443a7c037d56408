//! What is copied to the clipboard, and what is made of the text on it.

use c4_core::Game;
use c4_core::notation::{Numbering, move_list};

use crate::input::{self, InputError, parse_game};
use crate::saved::SavedGame;
use crate::session::View;
use crate::store::to_save;
use crate::words::NO_POSITION_YET;

/// Why the clipboard was not used.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ClipboardError {
    #[error("{NO_POSITION_YET}")]
    NoPosition,
    #[error("there are no moves to copy")]
    NoMoves,
    #[error("there is no text to paste")]
    NoText,
    #[error("that cannot be pasted: {0}")]
    Unreadable(#[from] InputError),
}

/// The board shown as text, or the link of an online game that goes on; and the news of that.
///
/// # Errors
///
/// If there is nothing to copy.
pub fn copied(view: &View, numbering: Numbering) -> Result<(String, &'static str), ClipboardError> {
    match &view.game {
        _ if let Some(link) = view.live_link() => Ok((link, "Copied the link")),
        _ if view.setup().is_some_and(|setup| setup.error.is_some()) => {
            Err(ClipboardError::NoPosition)
        }
        // Only a save can say that a game has ended early.
        game if view.early.is_some() && view.review().is_none_or(|at| at.number == at.last) => {
            let (names, early) = (view.names.clone(), view.early);
            let saved = SavedGame::from_game(game.clone(), view.seats);
            let saved = SavedGame { names, early, counts: false, ..saved };
            Ok((to_save(&saved).trim_end().to_owned(), "Copied the game"))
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

/// `text` as a game.
///
/// # Errors
///
/// If it is none.
pub fn game(text: &str, numbering: Numbering) -> Result<SavedGame, ClipboardError> {
    if text.trim().is_empty() {
        return Err(ClipboardError::NoText);
    }
    Ok(parse_game(text, &input::reader(numbering))?)
}
