//! Words that say whose turn it is on a board, or which disc is whose.
//!
//! With as many red discs as yellow, only they tell a game that yellow began from one that red did.

use alloc::format;
use alloc::vec::Vec;

use super::error::Excerpt;
use super::notes::Note;
use super::{ParseError, Reader, Warning, WarningKind, board, text};
use crate::{Color, Game};

/// Refuses a board that `notes`, or the comments in `text`, give to the other side, and warns of a
/// legend that exchanges the sides. A caller who has said who began knows better.
pub(crate) fn check(
    reader: &Reader,
    game: &Game,
    notes: &[Note],
    text: &str,
) -> Result<Vec<Warning>, ParseError> {
    let is_board = game.start().ply() > 0 && game.moves().is_empty();
    if !is_board || reader.swap_colors || reader.first.is_some() {
        return Ok(Vec::new());
    }
    let comments: Vec<_> = text::comments(text).map(Note::from).collect();
    let checks = comments.iter().chain(notes).filter_map(|note| {
        let check = board::check_turn(game.position(), side_to_move(&note.text)?, &note.text);
        Some(check.map_err(|error| error.at_line(note.line)))
    });
    // A longer text may speak of other moments of the game too.
    checks.reduce(|earlier, later| later.or(earlier)).transpose()?;
    let warn = |note: &Note| {
        let legend = Excerpt(&note.text);
        let message = format!("{legend} is not followed: x and 1 are read as red, who begins");
        Warning::new(WarningKind::Legend, note.line, message)
    };
    Ok(comments.iter().chain(notes).filter(|note| swaps(&note.text)).map(warn).collect())
}

/// Whether `note` equates two names of different sides: `X = yellow`, `Red (O)` or `1 = O`.
pub(crate) fn swaps(note: &str) -> bool {
    // Without `=`, the number in `Puzzle 1: Yellow to move` is no disc.
    let has_numbers = note.contains('=');
    let note = note.to_lowercase().replace("-1", "2");
    let words = note.split(|sign: char| !sign.is_alphanumeric());
    // Names of one sort, as in `X O`, are a list and explain nothing.
    let sorts = [["x", "o"], ["red", "yellow"], ["first", "second"], ["1", "2"]];
    let sort_and_side = |word| {
        let mut sorts = sorts.iter().take(if has_numbers { 4 } else { 3 });
        sorts.find_map(|sort| Some((sort, sort.iter().position(|&name| name == word)?)))
    };
    let words = words.filter(|word| !matches!(*word, "" | "is" | "are" | "plays" | "player"));
    let names: Vec<_> = words.map(sort_and_side).collect();
    let mut pairs = names.split(Option::is_none).flat_map(|run| run.chunks(2));
    pairs.any(|pair| matches!(pair, [Some(one), Some(two)] if one.0 != two.0 && one.1 != two.1))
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
