//! Words that say whose turn it is on a board.
//!
//! With as many red discs as yellow, only they tell a game that yellow began from one that red did.

use alloc::vec::Vec;

use super::notes::Note;
use super::{ParseError, Reader, board, text};
use crate::{Color, Game};

/// Refuses a board that `notes`, or the comments in `text`, give to the other side. A caller who has
/// said who began knows better.
pub(crate) fn check(
    reader: &Reader,
    game: &Game,
    notes: &[Note],
    text: &str,
) -> Result<(), ParseError> {
    let is_board = game.start().ply() > 0 && game.moves().is_empty();
    if !is_board || reader.swap_colors || reader.first.is_some() {
        return Ok(());
    }
    let comments: Vec<_> = text::comments(text).map(Note::from).collect();
    let checks = comments.iter().chain(notes).filter_map(|note| {
        let check = board::check_turn(game.position(), side_to_move(&note.text)?, &note.text);
        Some(check.map_err(|error| error.at_line(note.line)))
    });
    // A longer text may speak of other moments of the game too.
    checks.reduce(|earlier, later| later.or(earlier)).unwrap_or(Ok(()))
}

/// The side in `Red to move`, `O's turn` or `next player: x`.
fn side_to_move(note: &str) -> Option<Color> {
    let note = note.to_lowercase().replace('🔴', " red ").replace('🟡', " yellow ");
    // Some programs count the players from 0, so only the second one's numbers are sure.
    let note = note.replace("-1", "2");
    let side = |word| if word == "2" { Some(Color::Yellow) } else { board::side(word) };
    let words = note.split(|sign: char| !sign.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !matches!(*word, "" | "is")).collect();
    let side_at = |at| match words[at..] {
        ["player", "2", "to", "move" | "play", ..] | ["player", "2", "s", "turn", ..] => side("2"),
        ["next" | "current", "player", word, ..] | ["to", "move", word] => side(word),
        ["player" | "mark", word] if at == 0 => side(word),
        [word, "to", "move" | "play" | "go", ..]
        | [word, "s", "turn", ..]
        | [word, "s", "move" | "go"]
        | ["turn" | "next", word] => board::side(word),
        // If red began, the discs tell the rest. If yellow did, it is to move or the counts are off.
        [word, "starts" | "started" | "begins" | "began"]
        | [word, "moves" | "moved" | "goes" | "went" | "plays" | "played", "first", ..] => {
            board::side(word).filter(|&side| side == Color::Yellow)
        }
        _ => None,
    };
    (0..words.len()).find_map(side_at)
}
