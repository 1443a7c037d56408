//! Lists of the columns played, as numbers.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::Excerpt;
use super::text::{fields, is_digits, is_separator};
use super::{ParseError, ParseErrorKind};
use crate::{Column, Game, Rules};

/// The widest board on which every column is one digit, so that moves may run together.
pub(crate) const WIDEST_WITHOUT_COMMAS: usize = 9;

/// Whether the leftmost column is called 1 or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numbering {
    /// The leftmost column is 1.
    #[default]
    FromOne,
    /// The leftmost column is 0.
    FromZero,
}

impl Numbering {
    /// What `column` is called.
    pub const fn number(self, column: Column) -> usize {
        column.index() + self.first()
    }

    /// Writes moves as [`move_list`] does, in this numbering.
    pub fn move_list(self, rules: Rules, moves: &[Column]) -> String {
        let numbers: Vec<_> = moves.iter().map(|&column| self.number(column).to_string()).collect();
        numbers.join(if rules.cols() > WIDEST_WITHOUT_COMMAS { "," } else { "" })
    }

    const fn first(self) -> usize {
        match self {
            Self::FromOne => 1,
            Self::FromZero => 0,
        }
    }
}

/// Writes moves run together, as `4453`, or with commas on a board wider than 9.
pub fn move_list(rules: Rules, moves: &[Column]) -> String {
    Numbering::FromOne.move_list(rules, moves)
}

/// Plays the moves in `text` on `game`.
pub(crate) fn play(game: Game, text: &str, numbering: Numbering) -> Result<Game, ParseError> {
    let moves = split(text, game.rules())?;
    // A zero explains every other fault in the list, so it is reported first.
    let zero = moves.iter().position(|digits| digits.bytes().all(|digit| digit == b'0'));
    if let (Some(index), Numbering::FromOne) = (zero, numbering) {
        let message = "there is no column 0: columns count from 1";
        return Err(ParseError::new(ParseErrorKind::ColumnZero, message).at_move(index + 1));
    }
    play_each(game, moves, numbering)
}

/// Plays moves that are each given as their digits.
pub(crate) fn play_each(
    mut game: Game,
    moves: impl IntoIterator<Item = impl AsRef<str>>,
    numbering: Numbering,
) -> Result<Game, ParseError> {
    for (digits, number) in moves.into_iter().zip(1..) {
        play_one(&mut game, digits.as_ref(), numbering).map_err(|error| error.at_move(number))?;
    }
    Ok(game)
}

/// The digits of each move.
pub(crate) fn split(text: &str, rules: Rules) -> Result<Vec<&str>, ParseError> {
    refuse_other_numbers(text)?;
    let one_digit_each = rules.cols() <= WIDEST_WITHOUT_COMMAS;
    let mut moves = Vec::new();
    for group in text.trim_end_matches(is_separator).split_terminator([',', ';']) {
        if fields(group).next().is_none() {
            return Err(ParseError::syntax("a move is missing").at_move(moves.len() + 1));
        }
        moves.extend(fields(group));
    }
    if let (true, &[run]) = (one_digit_each, moves.as_slice()) {
        moves = run.split_inclusive(|_| true).collect();
    }
    if let Some(index) = moves.iter().position(|field| !is_digits(field)) {
        let error = ParseError::syntax(format_args!("{} is not a column", Excerpt(moves[index])));
        return Err(error.at_move(index + 1));
    }
    match moves.iter().find(|field| one_digit_each && field.len() > 1) {
        Some(run) => Err(ParseError::new(
            ParseErrorKind::Ambiguous,
            format_args!(
                "ambiguous: digits are both run together ({}) and separated, on a board of {} columns",
                Excerpt(run),
                rules.cols()
            ),
        )),
        None => Ok(moves),
    }
}

/// Refuses numbers that are no columns, but would pass for some once their marks were gone.
fn refuse_other_numbers(text: &str) -> Result<(), ParseError> {
    if let Some(number) = text.split([' ', '\t', ';']).find(|field| has_exponent(field)) {
        return Err(ParseError::syntax(format_args!(
            "{} is what a spreadsheet makes of moves that it takes for a number, which destroys \
             them; enter them again in a column that is formatted as text",
            Excerpt(number)
        )));
    }
    let is_numbered = text.split_once(')').is_some_and(|(before, after)| {
        !before.contains('(') && fields(before).next().is_some() && fields(after).next().is_some()
    });
    if is_numbered {
        let message = "move numbers go with squares, as in 1) d1 d2, but not with column numbers";
        return Err(ParseError::syntax(message));
    }
    // The odd pieces are those within quotes or brackets.
    let pieces = || text.split(['"', '[', ']']).map(|piece| fields(piece).count());
    let has_inner_list = pieces().skip(1).step_by(2).any(|count| count > 1);
    if has_inner_list && pieces().step_by(2).any(|count| count > 0) && !text.contains("[[") {
        let message =
            "ambiguous: a number stands outside the list of moves, and no header names it";
        return Err(ParseError::new(ParseErrorKind::Ambiguous, message));
    }
    Ok(())
}

/// Whether `field` has a number such as `4.45E+15`.
fn has_exponent(field: &str) -> bool {
    field.split_once(['e', 'E']).is_some_and(|(before, after)| {
        let is_digit = |c: char| c.is_ascii_digit();
        let is_marked = after.starts_with('+') || before.contains('.');
        is_marked
            && before.ends_with(is_digit)
            && after.trim_start_matches('+').starts_with(is_digit)
    })
}

fn play_one(game: &mut Game, digits: &str, numbering: Numbering) -> Result<(), ParseError> {
    let (first, cols) = (numbering.first(), game.rules().cols());
    let index = digits.parse::<usize>().ok().and_then(|number| number.checked_sub(first));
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
