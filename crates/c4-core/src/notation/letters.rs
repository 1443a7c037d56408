//! The literature's notation: columns as letters (`DDEC`), or squares (`1. d1, d2 2. e1, c1`).

use alloc::format;
use alloc::vec::Vec;

use super::error::Excerpt;
use super::text::{fields, is_separator, leading_digits};
use super::{ParseError, ParseErrorKind, Reader, board};
use crate::{Color, Game, SetupError};

/// What commentators put after a move.
const ANNOTATIONS: [char; 6] = ['!', '?', '+', '*', '.', '…'];

#[derive(Clone, Copy)]
enum Token<'a> {
    /// `3.` or `3)`.
    Number(usize),
    Move(LetterMove<'a>),
    /// The rest of a line that is neither.
    Other(&'a str),
}

/// `d`, `d1` or `D_Red`.
#[derive(Clone, Copy)]
struct LetterMove<'a> {
    text: &'a str,
    /// From 0.
    column: usize,
    row: Option<usize>,
    color: Option<Color>,
}

/// Whether `line` is meant as moves, rather than as words or the header `a1,a2,…,g6`.
pub(crate) fn is_list(reader: &Reader, line: &str) -> bool {
    if !line.contains(|c: char| c.is_ascii_alphabetic()) {
        return false;
    }
    let tokens: Vec<_> = tokens(line).collect();
    if let [Token::Number(_), Token::Move(LetterMove { row: Some(_), .. }), ..] = tokens[..] {
        return true;
    }
    let is_on_board = |token: &Token<'_>| match token {
        Token::Number(_) => true,
        Token::Move(played) => played.text.len() > 1 || played.column < reader.cols(),
        Token::Other(_) => false,
    };
    tokens.iter().all(is_on_board) && !has_words(line) && !names_every_cell(&tokens)
}

/// Whether `line` is a list that begins with a move number.
pub(crate) fn is_numbered_list(reader: &Reader, line: &str) -> bool {
    move_number(line).is_some() && is_list(reader, line)
}

/// Whether a list of this form could as well be a title: it has bare letters, or is no game.
pub(crate) fn may_be_words(reader: &Reader, line: &str) -> bool {
    let is_game = reader.rules().is_ok_and(|rules| play(reader, Game::new(rules), line).is_ok());
    move_number(line).is_none() && !(is_game && line.contains(char::is_numeric))
}

/// The move number that `line` begins with.
pub(crate) fn move_number(line: &str) -> Option<usize> {
    match tokens(line).next()? {
        Token::Number(number) => Some(number),
        _ => None,
    }
}

/// Whether a move number with a square after it stands anywhere in `line`.
pub(crate) fn has_numbered_square(line: &str) -> bool {
    let starts =
        line.match_indices(['.', ')']).filter(|&(at, _)| line[..at].ends_with(char::is_numeric));
    let square = |(at, mark): (usize, &str)| first_token(line[at + mark.len()..].trim_start());
    starts.filter_map(square).any(|(token, _)| matches!(token, Token::Move(to) if to.row.is_some()))
}

/// Whether `next` goes on with the numbered moves of `line`.
pub(crate) fn continues(line: &str, next: &str) -> bool {
    let has_move = |line| matches!(tokens(line).nth(1), Some(Token::Move(_)));
    move_number(line) == Some(1) && move_number(next) > Some(1) && has_move(line)
}

/// What is wrong with a line that was taken for words, if it is nearly a list.
pub(crate) fn slip(reader: &Reader, line: &str) -> Option<ParseError> {
    let is_move = |token: &Token<'_>| matches!(token, Token::Move(to) if to.column < reader.cols());
    let is_near = 4 * tokens(line).filter(is_move).count() >= 3 * tokens(line).count().max(4);
    let game = Game::new(reader.rules().ok().filter(|_| is_near)?);
    play(reader, game, line).err()
}

/// Plays the moves in `text` on `game`, checking their numbers, rows and colours.
pub(crate) fn play(reader: &Reader, mut game: Game, text: &str) -> Result<Game, ParseError> {
    refuse_variation(&game, text)?;
    let has_squares =
        tokens(text).any(|token| matches!(token, Token::Move(to) if to.row.is_some()));
    for token in tokens(text) {
        let played = game.moves().len();
        match token {
            // Books number pairs of moves, and programs single ones.
            Token::Number(number) if number == played / 2 + 1 || number == played + 1 => Ok(()),
            Token::Number(number) => Err(ParseError::syntax(format_args!(
                "the move number {number} is out of step: {} should come next",
                played / 2 + 1
            ))),
            Token::Move(LetterMove { text, row: None, .. }) if has_squares => {
                Err(ParseError::syntax(format_args!(
                    "{} stands among squares, but has no row",
                    Excerpt(text)
                )))
            }
            Token::Move(letter_move) => letter_move.play(reader, &mut game),
            Token::Other(rest) => Err(ParseError::syntax(format_args!(
                "{} is not a column's letter or a square such as d1",
                Excerpt(rest)
            ))),
        }
        .map_err(|error| error.at_move(played + 1))?;
    }
    Ok(game)
}

/// Books put the moves that were not played in brackets.
fn refuse_variation(game: &Game, text: &str) -> Result<(), ParseError> {
    let Some(start) = text.find(['(', '[']) else { return Ok(()) };
    let has_move = |text| tokens(text).any(|token| matches!(token, Token::Move(_)));
    let (before, aside) = text.split_at(start);
    if has_move(aside) && (has_move(before) || !game.moves().is_empty()) {
        let aside = Excerpt(aside);
        let message = format_args!("{aside} may be a variation: remove it, or its brackets");
        return Err(ParseError::new(ParseErrorKind::Ambiguous, message));
    }
    Ok(())
}

impl LetterMove<'_> {
    fn play(self, reader: &Reader, game: &mut Game) -> Result<(), ParseError> {
        let (letter, text) = (&self.text[..1], Excerpt(self.text));
        let Some(column) = game.rules().columns().nth(self.column) else {
            let last = ('a'..='z').nth(game.rules().cols() - 1).unwrap_or('z');
            let message = format!("there is no column {letter}: the columns are a to {last}");
            return Err(ParseError::new(ParseErrorKind::NoSuchColumn, message));
        };
        let mover = game.position().to_move();
        let cell = game.play(column).map_err(|error| ParseError::of_move(error, letter))?;
        if self.row.is_some_and(|row| row != cell.row().number()) {
            let message = format_args!("{text} is played, but it lands on {letter}{}", cell.row());
            return Err(ParseError::contradiction(message));
        }
        if self.color.is_some_and(|color| Some(reader.recolor(color)) != mover) {
            let kind = match game.moves().len() {
                1 => ParseErrorKind::Setup(SetupError::YellowFirst),
                _ => ParseErrorKind::Contradiction,
            };
            return Err(ParseError::new(kind, format_args!("{text} is played out of turn")));
        }
        Ok(())
    }
}

fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    core::iter::from_fn(move || {
        text = text.trim_start_matches(|c| is_separator(c) || ANNOTATIONS.contains(&c));
        let (token, len) = first_token(text).unwrap_or((Token::Other(text), text.len()));
        text = &text[len..];
        (len > 0).then_some(token)
    })
}

/// The number or move that `text` begins with, and its length.
fn first_token(text: &str) -> Option<(Token<'_>, usize)> {
    let first = text.bytes().next()?.to_ascii_lowercase();
    if !first.is_ascii_lowercase() {
        let (number, rest) = text.split_at(leading_digits(text));
        let is_marked = rest.starts_with(['.', ')']) && leading_digits(&rest[1..]) == 0;
        return Some((Token::Number(number.parse().ok().filter(|_| is_marked)?), number.len()));
    }
    let rest = &text[1..];
    let (row, color, len) = match (rest.strip_prefix('_'), leading_digits(rest)) {
        (Some(name), _) => {
            let name = name.split(|c: char| !c.is_ascii_alphabetic()).next()?;
            (None, Some(board::side(name)?), 2 + name.len())
        }
        (None, 0) => (None, None, 1),
        (None, digits) => (Some(rest[..digits].parse().ok()?), None, 1 + digits),
    };
    let column = usize::from(first - b'a');
    Some((Token::Move(LetterMove { text: &text[..len], column, row, color }), len))
}

/// Letters may run together only as the whole list, in one case or with a case for each side.
fn has_words(line: &str) -> bool {
    let is_run = |field: &&str| {
        let letters = field.trim_matches(ANNOTATIONS);
        letters.len() > 1 && letters.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    let Some(run) = fields(line).find(is_run) else { return false };
    let cases: Vec<_> = run.bytes().map(|letter| letter.is_ascii_uppercase()).collect();
    let is_even = cases.windows(2).all(|pair| pair[0] == pair[1]);
    let alternates = cases.len() > 2 && cases.windows(2).all(|pair| pair[0] != pair[1]);
    fields(line).count() > 1 || !(is_even || alternates)
}

fn names_every_cell(tokens: &[Token<'_>]) -> bool {
    let square = |token: &Token<'_>| match token {
        Token::Move(played) => Some((played.column, played.row?)),
        _ => None,
    };
    let Some((last_column, rows @ 3..)) = tokens.last().and_then(square) else { return false };
    let cells = (0..=last_column).flat_map(|column| (1..=rows).map(move |row| Some((column, row))));
    last_column >= 2 && tokens.iter().map(square).eq(cells)
}
