//! Lists of the columns played, as numbers.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::{Excerpt, ParseError, ParseErrorKind};
use super::terms::Numbering;
use super::text::{QUOTES, characters, fields, is_digits, is_separator, is_space};
use crate::{Column, Game, Rules};

/// The widest board on which every column is one digit, so that moves may run together.
const WIDEST_WITHOUT_COMMAS: usize = 9;

/// Writes moves run together, as `4453`, or with commas on a board wider than 9.
pub fn move_list(rules: Rules, moves: &[Column]) -> String {
    Numbering::FromOne.move_list(rules, moves)
}

impl Numbering {
    /// Writes moves as [`move_list`] does, in this numbering.
    pub fn move_list(self, rules: Rules, moves: &[Column]) -> String {
        let numbers: Vec<_> = moves.iter().map(|&column| self.number(column).to_string()).collect();
        numbers.join(if rules.cols() > WIDEST_WITHOUT_COMMAS { "," } else { "" })
    }
}

/// Whether `line` can be nothing but moves: digits that are neither the cells of a board, after any
/// row number, nor its column numbers. Long lists are such lines, so this is asked first.
pub(super) fn begins(line: &str) -> bool {
    is_digits(line) && line.bytes().skip(1).any(|digit| digit > b'2') && !line.contains("123")
}

/// Plays the moves in `text` on `game`.
pub(super) fn play(game: Game, text: &str, numbering: Numbering) -> Result<Game, ParseError> {
    let moves = split(text, game.rules())?;
    play_each(game, &moves, numbering)
}

/// Plays moves that are each given as their digits.
pub(super) fn play_each(
    mut game: Game,
    moves: &[impl AsRef<str>],
    numbering: Numbering,
) -> Result<Game, ParseError> {
    // A zero explains every other fault in the list, so it is reported first.
    let zero = moves.iter().position(|digits| digits.as_ref() == "0");
    if let (Some(index), Numbering::FromOne) = (zero, numbering) {
        let message = "there is no column 0: columns count from 1";
        return Err(ParseError::new(ParseErrorKind::ColumnZero, message).at_move(index + 1));
    }
    for (digits, number) in moves.iter().zip(1..) {
        play_one(&mut game, digits.as_ref(), numbering).map_err(|error| error.at_move(number))?;
    }
    Ok(game)
}

/// The digits of each move.
fn split(text: &str, rules: Rules) -> Result<Vec<&str>, ParseError> {
    let ambiguous = |why| Err(ParseError::new(ParseErrorKind::Ambiguous, why));
    let one_digit_each = rules.cols() <= WIDEST_WITHOUT_COMMAS;
    if text.contains("E+") || text.contains("e+") {
        return Err(ParseError::syntax(format_args!(
            "a spreadsheet has turned the moves into the number {}, which destroys them; enter \
             them again in a column that is formatted as text",
            Excerpt(text)
        )));
    }
    let moves: Vec<_> = fields(text).collect();
    if let (Some(word), [_, _, ..]) =
        (moves.first().filter(|it| it.contains(char::is_alphabetic)), &moves[..])
    {
        let message = format_args!(
            "{} is not a column; if the line is a title, begin it with #",
            Excerpt(word)
        );
        return Err(ParseError::syntax(message));
    }
    let run = moves.iter().find(|field| one_digit_each && field.len() > 1 && is_digits(field));
    match (&moves[..], run) {
        ([run], _) if one_digit_each && !text.starts_with([',', ';']) => {
            Ok(characters(run).collect())
        }
        ([_, _, ..], Some(run)) => ambiguous(format!(
            "ambiguous: digits are both run together ({}) and separated, on a board of {} columns",
            Excerpt(run),
            rules.cols()
        )),
        _ if is_evenly_separated(text) => Ok(moves),
        _ => ambiguous(
            "ambiguous: the numbers are not all separated alike, so some may not be moves".into(),
        ),
    }
}

/// Whether one comma, one semicolon, a tab or spaces stand between every two moves, in the same
/// quotes. An id or a score beside a list is set apart in another way.
fn is_evenly_separated(text: &str) -> bool {
    let gaps = text.trim_matches(is_separator).split(|c| !is_separator(c));
    let mut gaps = gaps.filter(|gap| !gap.is_empty()).map(|gap| {
        let signs = gap.replace(is_space, "");
        if signs.is_empty() && gap.contains('\t') { "\t".into() } else { signs }
    });
    let first = gaps.next().unwrap_or_default();
    !text.starts_with([',', ';'])
        && matches!(first.trim_matches(QUOTES), "" | "," | ";" | "\t")
        && gaps.all(|gap| gap == first)
}

fn play_one(game: &mut Game, digits: &str, numbering: Numbering) -> Result<(), ParseError> {
    if !is_digits(digits) {
        return Err(ParseError::syntax(format_args!("{} is not a column", Excerpt(digits))));
    }
    let (first, cols) = (numbering.first(), game.rules().cols());
    let index = digits.parse::<usize>().ok().and_then(|number| number.checked_sub(first));
    // `01` is two moves to some and one to others.
    let index = index.filter(|_| digits == "0" || !digits.starts_with('0'));
    let Some(column) = index.and_then(|index| game.rules().columns().nth(index)) else {
        let range = format_args!("the columns are {first} to {}", cols + first - 1);
        let message = if digits.len() > 2 {
            format!("there is no column {}: {range}, with commas between moves", Excerpt(digits))
        } else {
            format!("there is no column {digits}: {range}")
        };
        return Err(ParseError::new(ParseErrorKind::NoSuchColumn, message));
    };
    game.play(column).map(drop).map_err(|error| ParseError::of_move(error, digits))
}
