//! A position on a line of a list, and the scores that may follow it.

use c4_core::notation::{Form, ParseErrorKind, Reader, strip_comment};
use c4_core::{Game, Rules};

use super::{Given, InputError, parse_position};

/// What stands for a full column among the scores, as in Pascal Pons's solver.
pub const FULL_COLUMN: i32 = -1000;

/// The scores that each position of a list comes with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Claims {
    /// None, or none that matter.
    #[default]
    None,
    /// The position's score.
    One,
    /// A score for each column.
    EachColumn,
}

impl Claims {
    pub(super) fn count(self, reader: &Reader) -> Result<usize, InputError> {
        Ok(match self {
            Self::None => 0,
            Self::One => 1,
            Self::EachColumn => reader.rules()?.cols(),
        })
    }
}

/// A position from a list.
#[derive(Debug)]
pub struct Listed {
    /// The game.
    pub game: Game,
    /// How it was written, on one line and without its scores.
    pub written: String,
    /// The scores that the list gives it.
    pub claimed: Vec<i32>,
    /// What its text says, or may say, that was not followed.
    pub warnings: Vec<String>,
}

impl Listed {
    /// Reads a position, which may be spread over lines, and `scores` scores after it.
    pub(super) fn read(text: &str, scores: usize, reader: &Reader) -> Result<Self, InputError> {
        if text.trim().contains(['\n', '\r']) {
            if scores > 0 {
                return Err(InputError::NoScores(scores));
            }
            let given = parse_position(text, reader)?;
            return Ok(Self::new(given.saved.game.to_string(), given));
        }
        let line = strip_comment(text);
        if let Ok(rules) = line.parse() {
            return Err(InputError::OnlyRules(rules));
        }
        if matches!(line.trim_end_matches(','), "[" | "]") {
            return Err(InputError::LoneBracket);
        }
        // The comment may give the rules.
        let comment = text.split_once(line).map_or("", |(_, after)| after).trim_end();
        if scores == 0 {
            return Self::read_unscored(line, comment, reader);
        }
        let (moves, claimed) = split_scores(line, scores).ok_or(InputError::NoScores(scores))?;
        // The empty board leaves only a space before its score; without one, these are moves.
        let has_gap = !moves.is_empty() || text.starts_with([' ', '\t']);
        if !has_gap || !claimed.iter().all(|&score| is_plausible(score)) {
            return Err(InputError::NoScores(scores));
        }
        let listed = Self::read_alone(moves.trim_end_matches(is_separator), comment, reader)?;
        Ok(Self { claimed, ..listed })
    }

    /// Reads a position that is known to have no score with it.
    pub(super) fn read_alone(
        text: &str,
        comment: &str,
        reader: &Reader,
    ) -> Result<Self, InputError> {
        if let Some(error) = spreadsheet_error(text) {
            return Err(InputError::Spreadsheet(error.to_owned()));
        }
        // A column with a gap in it comes out of pandas as floats.
        let is_digits = |digits: &&str| digits.bytes().all(|byte| byte.is_ascii_digit());
        let text = text.strip_suffix(".0").filter(is_digits).unwrap_or(text);
        Ok(Self::new(text.to_owned(), parse_position(&[text, comment].concat(), reader)?))
    }

    /// Takes care that a score after the position is never played as a move.
    fn read_unscored(line: &str, comment: &str, reader: &Reader) -> Result<Self, InputError> {
        let before_score = split_scores(line, 1).map(|(moves, _)| moves.trim_end());
        let before_score = before_score.filter(|moves| !moves.is_empty());
        let stands_apart = before_score.is_some_and(|moves| {
            moves.contains([',', ';']) && moves.ends_with(|c: char| c.is_ascii_digit())
        });
        if stands_apart && reader.form(line) == Some(Form::Moves) {
            return Err(InputError::MoveOrScore);
        }
        Self::read_alone(line, comment, reader).map_err(|error| {
            let is_ambiguous = error.parse_kind() == Some(ParseErrorKind::Ambiguous);
            let reads_with_check = before_score.is_some_and(|moves| reader.read(moves).is_ok());
            if is_ambiguous || reads_with_check {
                InputError::BeforeScore(error.into())
            } else {
                error
            }
        })
    }

    fn new(written: String, given: Given) -> Self {
        Self { game: given.saved.game, written, claimed: Vec::new(), warnings: given.warnings }
    }
}

/// The error of a spreadsheet that `line` begins with, such as `#N/A` or `#DIV/0!`.
pub(super) fn spreadsheet_error(line: &str) -> Option<&str> {
    let cell =
        line.trim_start_matches(is_separator).split([',', ';', '\t', '"']).next()?.trim_end();
    let first_word = cell.split(' ').next()?;
    let name = first_word.strip_prefix('#')?;
    let is_name =
        name.chars().all(|c| c.is_uppercase() || c.is_ascii_digit() || "/_!?".contains(c));
    let is_not_available = ["N/A", "N/D", "N/B", "NV"].contains(&name);
    (is_not_available
        || (is_name && name.len() > 2 && name.ends_with(['!', '?']) && cell == first_word))
        .then_some(first_word)
}

/// A whole number as a spreadsheet or a program may write it: `+2`, `−2`, `-2,0` or `-2.0e+00`.
pub(super) fn whole_number(text: &str) -> Option<i32> {
    let number: f64 = text.trim().replace(['−', '–'], "-").replace(',', ".").parse().ok()?;
    Some(number as i32).filter(|&whole| f64::from(whole) == number)
}

/// Takes `count` whole numbers off the end of `line`.
fn split_scores(mut line: &str, count: usize) -> Option<(&str, Vec<i32>)> {
    let mut scores = Vec::new();
    for _ in 0..count {
        line = line.trim_end_matches(is_separator);
        let field = line.rsplit(is_separator).next()?;
        scores.insert(0, whole_number(field)?);
        line = &line[..line.len() - field.len()];
    }
    Some((line, scores))
}

fn is_plausible(score: i32) -> bool {
    score == FULL_COLUMN || score.unsigned_abs() as usize <= Rules::MAX_SIDE.pow(2) / 2
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|\"'“”".contains(c)
}
