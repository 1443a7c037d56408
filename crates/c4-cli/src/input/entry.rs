//! One position of a list, and the scores that may follow it.

use std::fmt;

use anyhow::{Context, Result, anyhow, ensure};
use c4_core::notation::{ParseErrorKind, Reader, is_rules, strip_comment};
use c4_core::{Game, Rules};
use c4_play::flags::NotationFlags;
use c4_play::input::{InputError, parse_game};
use c4_play::text::printable;

/// What stands for a full column among the scores, as in Pascal Pons's solver.
pub(crate) const FULL_COLUMN: i32 = -1000;
/// How many digits of a number a spreadsheet keeps.
pub(crate) const SPREADSHEET_DIGITS: usize = 15;

/// How to read positions.
#[derive(Clone, Default)]
pub(crate) struct Options {
    pub(crate) reader: Reader,
    /// The column of a table that holds the position, if the header is not to decide.
    pub(crate) column: Option<String>,
    pub(crate) claims: Claims,
    /// Whether every line stands alone, so that none waits for the next.
    pub(crate) line_by_line: bool,
    /// Whether a blank line is the empty board, as it is to Pascal Pons's solver.
    pub(crate) blank_is_board: bool,
}

impl From<&NotationFlags> for Options {
    fn from(flags: &NotationFlags) -> Self {
        Self { reader: flags.reader(), column: flags.column.clone(), ..Self::default() }
    }
}

/// The scores that each position of a list comes with.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Claims {
    /// None, or none that matter.
    #[default]
    None,
    One,
    EachColumn,
}

/// Where a position stands in the input. Lines and arguments count from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Line(usize),
    Argument(usize),
    /// It is spread over the whole input.
    Whole,
}

impl Place {
    /// The number of the line, if the input has a position on each.
    pub(crate) const fn line(self) -> Option<usize> {
        if let Self::Line(number) = self { Some(number) } else { None }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Argument(number) => write!(f, "argument {number}"),
            Self::Whole => f.write_str("the input"),
        }
    }
}

/// What should be a position.
pub(crate) struct Entry {
    pub(crate) place: Place,
    pub(crate) text: String,
    /// The bytes of its cells, if it is a row of a table.
    pub(crate) cells: Vec<Vec<u8>>,
    /// The position, or why there is none.
    pub(crate) listed: Result<Listed>,
}

impl Entry {
    /// Reads an argument, a line of a list or a whole input.
    pub(crate) fn read(place: Place, text: String, options: &Options) -> Self {
        Self { place, cells: Vec::new(), listed: Listed::read(&text, options), text }
    }
}

pub(crate) struct Listed {
    pub(crate) game: Game,
    /// How it was written, on one line and without its scores.
    pub(crate) written: String,
    /// The scores that the list gives it.
    pub(crate) claimed: Vec<i32>,
}

impl Listed {
    fn read(text: &str, Options { reader, claims, .. }: &Options) -> Result<Self> {
        let count = match claims {
            Claims::None => return Self::read_unscored(text, reader),
            Claims::One => 1,
            Claims::EachColumn => reader.rules()?.cols(),
        };
        refuse_spreadsheet_error(text)?;
        let line = strip_comment(text);
        // The empty board leaves only a space before its score; without one, these are moves.
        let has_gap = |(moves, _): &(&str, _)| !moves.is_empty() || text.starts_with([' ', '\t']);
        let (moves, claimed) = (split_scores(line, count).filter(has_gap))
            .with_context(|| format!("--check needs {count} score(s) after the moves"))?;
        // The comment may give the rules.
        let text = text.replacen(line, moves.trim_end_matches(is_separator), 1);
        Ok(Self { claimed, ..Self::read_alone(&text, reader)? })
    }

    fn read_unscored(text: &str, reader: &Reader) -> Result<Self> {
        Self::read_alone(text, reader).map_err(|error| {
            let is_ambiguous = matches!(
                error.downcast_ref(),
                Some(InputError::Parse(error)) if error.kind() == ParseErrorKind::Ambiguous
            );
            if is_ambiguous && split_scores(strip_comment(text), 1).is_some() {
                anyhow!("{error}; if the line ends with a score, give the table a header, or `c4 solve` its --check")
            } else {
                error
            }
        })
    }

    /// Reads a position that has no score with it, and may have been through a spreadsheet.
    pub(super) fn read_alone(text: &str, reader: &Reader) -> Result<Self> {
        refuse_spreadsheet_error(text)?;
        // A column with a gap in it comes out of pandas as floats.
        let is_digits = |digits: &&str| digits.bytes().all(|byte| byte.is_ascii_digit());
        let text = text.strip_suffix(".0").filter(is_digits).unwrap_or(text);
        let lost = text.get(SPREADSHEET_DIGITS..).filter(|_| is_digits(&text)).unwrap_or_default();
        let is_rounded = !lost.is_empty() && lost.trim_matches('0').is_empty();
        let game = match parse_game(text, reader) {
            Err(_) if is_rounded => Err(anyhow!(
                "the moves end in zeros after 15 digits: a spreadsheet has taken them for a number \
                 and destroyed them; enter them again in a column that is formatted as text"
            )),
            saved => Ok(saved?.game),
        }?;
        let is_spread = text.trim().contains(['\n', '\r']);
        let written = if is_spread { game.to_string() } else { strip_comment(text).to_owned() };
        ensure!(
            !is_rules(&written)
                || written.trim_end().ends_with(':')
                || reader.form(&written).is_some(),
            "rules alone are not a position; give them with --cols, --rows and --connect"
        );
        Ok(Self { game, written, claimed: Vec::new() })
    }
}

/// The error of a spreadsheet that `line` begins with, such as `#N/A` or `#DIV/0!`.
pub(super) fn spreadsheet_error(line: &str) -> Option<&str> {
    let cell = line.trim_start_matches(is_separator).split(is_separator).next()?;
    let name = cell.strip_prefix('#').filter(|name| !name.contains(char::is_lowercase))?;
    (name.starts_with(char::is_uppercase) && name.contains(['/', '!', '?']) || name == "NV")
        .then_some(cell)
}

fn refuse_spreadsheet_error(text: &str) -> Result<()> {
    match spreadsheet_error(text).map(printable) {
        Some(error) => Err(anyhow!("the spreadsheet has written its error {error} for a position")),
        None => Ok(()),
    }
}

/// A score as a spreadsheet or a program may write it: `+2`, `−2`, `-2,0` or `-2.0e+00`.
pub(super) fn score(text: &str) -> Option<i32> {
    let number: f64 = text.trim().replace(['−', '–'], "-").replace(',', ".").parse().ok()?;
    let largest = Rules::MAX_SIDE.pow(2) as i32 / 2;
    let is_score = |&score: &i32| score == FULL_COLUMN || (-largest..=largest).contains(&score);
    Some(number as i32).filter(|&whole| f64::from(whole) == number).filter(is_score)
}

/// Takes `count` scores off the end of `line`.
fn split_scores(mut line: &str, count: usize) -> Option<(&str, Vec<i32>)> {
    let mut scores = Vec::new();
    for _ in 0..count {
        line = line.trim_end_matches(is_separator);
        let field = line.rsplit(is_separator).next()?;
        scores.insert(0, score(field)?);
        line = &line[..line.len() - field.len()];
    }
    Some((line, scores))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|\"'“”".contains(c)
}
