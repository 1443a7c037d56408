//! The text around a position. What could belong to the position is used or reported.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::Excerpt;
use super::form::opens_with_size;
use super::stated::{Part, Statements};
use super::text::{SourceLine, after_word, comments, fields, is_digits, is_space, is_wordless};
use super::{Form, Numbering, ParseError, Reader, Warning, WarningKind, board, letters, one_line};
use crate::Game;

/// Words that announce a move list, the longer before the shorter.
const LABELS: [&str; 8] =
    ["moves played", "moves so far", "move list", "moves", "history", "sequence", "after", "then"];
/// Fewer digits than this are more likely the number of a puzzle than a game.
const SHORTEST_LIKELY_GAME: usize = 3;
/// After these, a number is no column.
const COUNTED: [&str; 7] = ["puzzle", "game", "player", "row", "win in", "wins in", "loses in"];

/// What the reader of a form found.
pub(crate) struct Reading {
    pub(crate) game: Game,
    pub(crate) notes: Vec<Note>,
    pub(crate) warnings: Vec<Warning>,
}

impl Reading {
    pub(crate) const fn new(game: Game, notes: Vec<Note>) -> Self {
        Self { game, notes, warnings: Vec::new() }
    }
}

/// A line, a comment or the text beside a row, that the reader of a form did not use.
pub(crate) struct Note {
    pub(crate) line: Option<usize>,
    pub(crate) text: String,
}

impl From<SourceLine<'_>> for Note {
    fn from(line: SourceLine<'_>) -> Self {
        Self { line: line.number, text: line.text.into() }
    }
}

impl Note {
    fn unread(&self) -> Warning {
        let message = format_args!("{} could hold moves, but was not read", Excerpt(&self.text));
        Warning::new(WarningKind::Unread, self.line, message)
    }
}

/// Checks the titles around a position that is on one line.
pub(crate) fn beside_line(
    reader: &Reader,
    game: Game,
    titles: &[Note],
) -> Result<(Game, Vec<Warning>), ParseError> {
    let reader = reader.with_rules(game.rules());
    // In `4453 is the main line` above `12`, the title is the likelier position.
    let begins_with_longer_game = |title: &&Note| {
        let first = fields(&title.text).next().filter(|first| is_numbers(first));
        let moves =
            first.and_then(|first| play(&reader, first)).map_or(0, |told| told.moves().len());
        moves > game.position().ply().max(SHORTEST_LIKELY_GAME)
    };
    match titles.iter().find(begins_with_longer_game) {
        Some(title) => Err(ParseError::several_positions().at_line(title.line)),
        None => Ok((game, unread(&reader, titles))),
    }
}

/// Checks the notes around a board. Moves among them must lead to it, and then make it a game.
pub(crate) fn beside_board(
    reader: &Reader,
    mut game: Game,
    notes: &[Note],
) -> Result<(Game, Vec<Warning>), ParseError> {
    let reader = reader.with_rules(game.rules());
    let is_frame = |text| is_wordless(text) || board::is_column_labels(text, reader.cols());
    let notes = notes.iter().filter(|note| !is_frame(&note.text));
    let (numbered, others): (Vec<_>, Vec<_>) =
        notes.partition(|note| letters::is_numbered_list(&reader, &note.text));
    let joined = join_in_order(numbered);

    let mut warnings = Vec::new();
    for note in joined.iter().chain(others) {
        match compare(&reader, &game, &note.text).map_err(|error| error.at_line(note.line))? {
            Comparison::Agrees(told) if told.moves().len() > game.moves().len() => game = *told,
            Comparison::Agrees(_) | Comparison::Unrelated => {}
            Comparison::Doubtful => warnings.push(note.unread()),
        }
    }
    Ok((game, warnings))
}

/// A warning for each comment in `text` whose moves do not lead to the board of `game`.
pub(crate) fn in_comments(reader: &Reader, game: &Game, text: &str) -> Vec<Warning> {
    let reader = reader.with_rules(game.rules());
    let disagrees = |comment: &Note| {
        let words = comment.text.trim_start_matches(|sign| sign == '#' || is_space(sign));
        let is_game = play(&reader, after_label(words).unwrap_or(words)).is_some();
        is_game && compare(&reader, game, words).is_err()
    };
    comments(text).map(Note::from).filter(disagrees).map(|comment| comment.unread()).collect()
}

/// A warning for each of `titles` that could hold moves.
pub(crate) fn unread(reader: &Reader, titles: &[Note]) -> Vec<Warning> {
    titles.iter().filter(|title| could_hold_moves(reader, &title.text)).map(Note::unread).collect()
}

/// A warning for each of `notes` that may go on from `game`, as in `then red plays 4`, unless its
/// line is `reported`. A title has numbers of its own, so it must also name the side to move.
pub(crate) fn further_moves(
    reader: &Reader,
    game: &Game,
    lines: &[SourceLine<'_>],
    notes: &[Note],
    reported: &[Warning],
) -> Vec<Warning> {
    let Some(mover) = game.position().to_move() else { return Vec::new() };
    let reader = reader.with_rules(game.rules());
    let reported: BTreeSet<_> = reported.iter().map(Warning::line).collect();
    let titles = lines.iter().zip(notes).take_while(|(line, note)| line.text == note.text).count();
    let names_mover = |text| fields(text).filter_map(board::side).any(|side| side == mover);
    let is_used = |text| {
        board::is_column_labels(text, reader.cols())
            || letters::is_numbered_list(&reader, text)
            || matches!(compare(&reader, game, text), Ok(Comparison::Agrees(_)))
    };
    let mut warnings = Vec::new();
    for (index, note) in notes.iter().enumerate().filter(|(_, it)| !reported.contains(&it.line)) {
        let text = note.text.as_str();
        if (index >= titles || names_mover(text))
            && names_column(&reader, game, text)
            && !is_used(text)
        {
            warnings.push(note.unread());
        }
    }
    warnings
}

/// Whether a word of `note` is a column or a square, and nothing shows it to be something else.
fn names_column(reader: &Reader, game: &Game, note: &str) -> bool {
    let note = note.to_lowercase();
    let words: Vec<_> =
        fields(&note).map(|word| word.trim_matches(['.', ':', '!', '?', '*'])).collect();
    let has_count = words.contains(&"discs") || words.contains(&"moves");
    let is_column = |word: &str| match word.as_bytes() {
        [b'a'..=b'z', b'1'..=b'9'] => play(reader, &word[..1]).is_some(),
        _ if has_count && word.parse() == Ok(game.position().ply()) => false,
        _ => is_numbers(word) && play(reader, word).is_some(),
    };
    words.iter().enumerate().filter(|(_, word)| is_column(word)).any(|(at, word)| {
        let before = words[at.saturating_sub(2)..at].join(" ");
        let after = words[at + 1..words.len().min(at + 4)].join(" ");
        let rules_with =
            |word: &str| Statements::hints(&[before.as_str(), word, &after].join(" ")).len();
        !COUNTED.iter().any(|name| before.ends_with(name)) && rules_with(word) <= rules_with("n")
    })
}

/// How a note stands to the board beside it, short of contradicting it.
enum Comparison {
    Agrees(Box<Game>),
    Doubtful,
    Unrelated,
}

fn compare(reader: &Reader, game: &Game, note: &str) -> Result<Comparison, ParseError> {
    let discs = game.position().ply();
    let labelled = after_label(note);
    let text = labelled.unwrap_or(note);
    let form = reader.form(text).filter(|&form| form != Form::Moves || is_numbers(text));
    let Some(form) = form else {
        let is_other_game = |told: Game| {
            told.moves().len() == discs.max(SHORTEST_LIKELY_GAME)
                && told.position() != game.position()
        };
        let is_doubtful = fields(note).filter_map(|field| play(reader, field)).any(is_other_game);
        return Ok(if is_doubtful { Comparison::Doubtful } else { Comparison::Unrelated });
    };
    // The board settles how the moves beside it count their columns.
    let readings = [reader.numbering, Numbering::FromOne, Numbering::FromZero]
        .map(|numbering| one_line::read(&reader.with_numbering(numbering), form, text));
    if let Some(told) = readings.iter().flatten().find(|told| told.position() == game.position()) {
        return Ok(Comparison::Agrees(told.clone().into()));
    }
    if labelled.is_some() && text.parse() == Ok(discs) {
        return Ok(Comparison::Unrelated);
    }
    let [told, ..] = readings;
    let is_likely_game = |told: &Game| told.moves().len() >= SHORTEST_LIKELY_GAME;
    let is_meant = match form {
        _ if labelled.is_some() => true,
        Form::Moves => told.as_ref().is_ok_and(is_likely_game),
        Form::Letters if !text.contains(char::is_numeric) => {
            told.as_ref().is_ok_and(|told| told.moves().len() == discs)
        }
        Form::Letters if letters::move_number(text).is_none() => {
            told.as_ref().is_ok_and(is_likely_game)
        }
        _ => true,
    };
    if !is_meant {
        return Ok(Comparison::Doubtful);
    }
    told.map_err(|error| error.in_form("the text beside the board"))?;
    let message = format_args!("{} gives another position than the board", Excerpt(note));
    Err(ParseError::contradiction(message))
}

/// The pieces of a numbered list, which may stand beside any rows, as one note.
fn join_in_order(mut pieces: Vec<&Note>) -> Option<Note> {
    pieces.sort_by_key(|piece| letters::move_number(&piece.text));
    let texts: Vec<_> = pieces.iter().map(|piece| piece.text.as_str()).collect();
    Some(Note { line: pieces.first()?.line, text: texts.join(" ") })
}

pub(crate) fn could_hold_moves(reader: &Reader, title: &str) -> bool {
    let is_game = |text: &str| play(reader, text).is_some();
    let words: Vec<_> = fields(title).collect();
    let is_word = |text: &str| text.chars().all(char::is_lowercase);
    is_game(title)
        || after_label(title).is_some_and(is_game)
        || title
            .split_once(':')
            .is_some_and(|(name, rest)| Part::named(name).is_none() && is_game(rest.trim()))
        || words
            .first()
            .is_some_and(|first| is_numbers(first) && is_game(first) && !opens_with_size(title))
        || words
            .iter()
            .any(|word| word.len() >= SHORTEST_LIKELY_GAME && !is_word(word) && is_game(word))
        || words.windows(SHORTEST_LIKELY_GAME).any(|run| is_game(&run.join(" ")))
}

/// The game in `text`, if it is one with a disc in it.
fn play(reader: &Reader, text: &str) -> Option<Game> {
    let game = one_line::read(reader, reader.form(text)?, text).ok();
    game.filter(|game| game.position().ply() > 0)
}

fn after_label(note: &str) -> Option<&str> {
    let rest = LABELS.iter().find_map(|label| after_word(note, label))?;
    let rest = rest.trim_start_matches(|c| is_space(c) || c == ':' || c == '=');
    (!is_wordless(rest)).then_some(rest)
}

fn is_numbers(text: &str) -> bool {
    fields(text).all(is_digits)
}
