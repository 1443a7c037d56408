//! The columns played as letters, or the squares that the discs landed on: `DDEC`, `1. d1 d2`.

use alloc::format;
use alloc::vec::Vec;

use super::error::{Excerpt, ParseError, ParseErrorKind};
use super::note::side;
use super::text::{QUOTES, is_space, split_digits};
use crate::{Color, Game};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

enum Token {
    /// The number of a move or of a pair of moves.
    Number(usize),
    Move {
        letter: char,
        row: Option<usize>,
        color: Option<Color>,
    },
}

/// Whether `line` is meant as such a list on a board of `cols` columns, and not as words.
pub(super) fn begins(line: &str, cols: usize) -> bool {
    // Letters that run together are a word, unless they are all columns and in one case. Among
    // capitals, one that is no column is a slip.
    let is_moves = |word: &str| {
        let letters = word.split(['_', '(']).next().unwrap_or_default();
        let has_two_cases =
            letters.contains(char::is_uppercase) && letters.contains(char::is_lowercase);
        let strays =
            letters.chars().filter(|&c| index(c).is_none_or(|index| index >= cols)).count();
        letters.matches(char::is_alphabetic).count() < 2
            || letters.contains(|c: char| c.is_ascii_digit())
            || !has_two_cases
                && strays <= usize::from(letters.len() > 3 && letters.contains(char::is_uppercase))
    };
    let has_move = |tokens: Vec<_>| tokens.iter().any(|token| matches!(token, Token::Move { .. }));
    first_number(line).is_some() || words(line).all(is_moves) && tokens(line).is_ok_and(has_move)
}

/// The move number that `line` begins with, if a square follows it.
pub(super) fn first_number(line: &str) -> Option<usize> {
    let (number, rest) = split_digits(line.trim_start_matches(QUOTES));
    let square = rest.strip_prefix(['.', ')'])?.trim_start_matches(is_space);
    let row = square.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    number.parse().ok().filter(|_| !row.starts_with(char::is_alphabetic))
}

/// Plays the moves in `text` on `game`, and checks their rows, numbers and colours.
pub(super) fn play(mut game: Game, text: &str) -> Result<Game, ParseError> {
    for token in tokens(text)? {
        let number = game.moves().len() + 1;
        play_one(&mut game, &token).map_err(|error| error.at_move(number))?;
    }
    Ok(game)
}

fn play_one(game: &mut Game, token: &Token) -> Result<(), ParseError> {
    let (ply, rules) = (game.position().ply(), game.rules());
    let (letter, row, color) = match *token {
        Token::Number(number) if number == ply + 1 => return Ok(()),
        Token::Number(number) if ply.is_multiple_of(2) && number == ply / 2 + 1 => return Ok(()),
        Token::Number(number) => {
            return Err(ParseError::syntax(format!("the move number {number} is out of step")));
        }
        Token::Move { letter, row, color } => (letter, row, color),
    };
    let Some(column) = index(letter).and_then(|index| rules.columns().nth(index)) else {
        let last = char::from(b'a' + rules.cols() as u8 - 1);
        let message = format_args!("there is no column {letter}: the columns are a to {last}");
        return Err(ParseError::new(ParseErrorKind::NoSuchColumn, message));
    };
    if color.is_some_and(|color| color != Color::at_ply(ply)) {
        return Err(ParseError::syntax(format_args!("it is {}'s turn", Color::at_ply(ply).name())));
    }
    let cell =
        game.play(column).map_err(|error| ParseError::of_move(error, &format!("{letter}")))?;
    match row {
        Some(row) if row != cell.row().number() => Err(ParseError::syntax(format_args!(
            "{letter}{row} is played, but the disc lands on {letter}{}",
            cell.row()
        ))),
        _ => Ok(()),
    }
}

fn index(letter: char) -> Option<usize> {
    letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() as usize - 'a' as usize)
}

/// Brackets may stand around the list. Within it they may hold a variation, and are refused.
fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let is_gap = |c| is_space(c) || matches!(c, ',' | ';') || QUOTES.contains(&c);
    let text = text.trim_matches(is_gap);
    let list = text.strip_prefix('[').and_then(|list| list.strip_suffix(']')).unwrap_or(text);
    list.split(is_gap).filter(|word| !word.is_empty())
}

fn tokens(text: &str) -> Result<Vec<Token>, ParseError> {
    let mut words: Vec<_> = words(text).collect();
    words.pop_if(|last| RESULTS.contains(last));
    let mut tokens = Vec::new();
    for word in words {
        let mut rest = word;
        while !rest.is_empty() {
            let wrong = || ParseError::syntax(format_args!("{} is not a move", Excerpt(word)));
            let (token, after) = token(rest).ok_or_else(wrong)?;
            tokens.push(token);
            rest = after;
        }
    }
    Ok(tokens)
}

/// The token that `text` begins with, such as `2.`, `d`, `d1!`, `d1(X)` or `D_Red`, and the rest.
fn token(text: &str) -> Option<(Token, &str)> {
    let (digits, rest) = split_digits(text);
    if !digits.is_empty() {
        return Some((Token::Number(digits.parse().ok()?), rest.strip_prefix(['.', ')'])?));
    }
    let letter = text.chars().next().filter(char::is_ascii_alphabetic)?;
    let (digits, rest) = split_digits(&text[1..]);
    let row = if digits.is_empty() { None } else { Some(digits.parse().ok()?) };
    let rest = rest.trim_start_matches(['!', '?', '+', '#']);
    let name = rest.strip_prefix('_').or_else(|| rest.strip_prefix('(')?.strip_suffix(')'));
    Some(match name {
        Some(name) => (Token::Move { letter, row, color: Some(side(&name.to_lowercase())?) }, ""),
        None => (Token::Move { letter, row, color: None }, rest),
    })
}
