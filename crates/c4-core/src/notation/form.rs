//! Picking the form from how a text begins, and handing the text to that form's parser.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::{Excerpt, ParseError};
use super::note::{Note, Part, is_rules};
use super::terms::Terms;
use super::text::{Line, fields, is_digits, is_open};
use super::{array, fen, letters, link, moves, picture, uci, words};
use crate::Game;

/// The ways to write a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// The columns played.
    Moves,
    /// The columns played as letters, or the squares that the discs landed on.
    Letters,
    /// A solver link, with the moves in its `pos` parameter.
    Link,
    /// Rows of symbols, on lines or with `/` between them.
    Picture,
    /// A sentence for each column.
    Plain,
    /// A value for each cell, in a flat or nested list.
    Array,
    /// The FEN of UGI engines.
    Fen,
    /// A row of the UCI Connect-4 data set.
    Uci,
    /// A JSON object: a Kaggle observation or replay, OpenSpiel's state, or a serialized game or
    /// position.
    Json,
}

impl Form {
    /// The form that `line` is meant to be in, valid or not; `None` for a title or a header.
    ///
    /// ```
    /// use c4_core::notation::Form;
    ///
    /// assert_eq!(Form::of("4, 4, 99"), Some(Form::Moves));
    /// assert_eq!(Form::of("moves,score"), None);
    /// ```
    pub fn of(line: &str) -> Option<Self> {
        Self::pick(line, &[], &Terms::default())
    }

    /// The form that begins with `line`, above the lines `below`.
    pub(super) fn pick(line: &str, below: &[Line<'_>], terms: &Terms) -> Option<Self> {
        Some(if moves::begins(line) {
            Self::Moves
        } else if opens_object(line, below) {
            Self::Json
        } else if is_rules(line) {
            return None;
        } else if array::goes_on(line) {
            // A list in brackets is judged as a whole, however many lines it takes.
            let whole =
                below.iter().fold(String::from(line), |whole, line| whole + " " + line.text);
            let form = (!is_open(&whole)).then(|| Self::pick(&whole, &[], terms));
            form.flatten().filter(|&form| form != Self::Picture).unwrap_or(Self::Array)
        } else if link::begins(line) {
            Self::Link
        } else if words::begins(line) {
            Self::Plain
        } else if letters::first_number(line).is_some() {
            Self::Letters
        } else if fen::begins(line) {
            Self::Fen
        } else if uci::begins(line, terms) {
            Self::Uci
        } else if line.contains('/') && picture::is_line(line, terms) {
            Self::Picture
        } else if array::begins(line, terms) {
            Self::Array
        } else if picture::begins(line, below, terms) == Some(true) || picture::is_line(line, terms)
        {
            Self::Picture
        } else if letters::begins(line, terms.get(Part::Cols)) {
            Self::Letters
        } else if is_title(line, terms) {
            return None;
        } else {
            Self::Moves
        })
    }

    /// Whether a position in this form goes on from `line` to those `below` it; `None` if they are
    /// too few to tell.
    pub(super) fn goes_on(self, line: &str, below: &[Line<'_>]) -> Option<bool> {
        match self {
            Self::Plain => Some(true),
            Self::Picture => Some(!line.contains('/')),
            Self::Json => Some(is_open(line)),
            Self::Letters if letters::first_number(line).is_some() => {
                Some(letters::first_number(below.first()?.text).is_some_and(|number| number > 1))
            }
            _ => Some(array::goes_on(line)),
        }
    }

    /// Reads `lines`, of which there is at least one, and all of which must be the position.
    pub(super) fn read(self, lines: &[Line<'_>], terms: &mut Terms) -> Result<Game, ParseError> {
        let (first, below) = (lines[0], &lines[1..]);
        if let Some(extra) = below.first().filter(|_| self.goes_on(first.text, below) != Some(true))
        {
            // Words among moves are likelier a title than the first of several positions.
            if self == Self::Moves {
                self.read(&[first], terms)?;
            }
            let error = match Self::pick(extra.text, &[], terms) {
                Some(_) => ParseError::several_positions(),
                None => {
                    ParseError::syntax(format_args!("{} follows the position", Excerpt(extra.text)))
                }
            };
            return Err(error.at_line(extra.number));
        }
        let text = &lines.iter().map(|line| line.text).collect::<Vec<_>>().join(" ");
        let new_game = || terms.rules().map(Game::new);
        let game = match self {
            Self::Moves => moves::play(new_game()?, text, terms.numbering()),
            Self::Letters if !below.is_empty() => {
                lines.iter().try_fold(new_game()?, |game, line| {
                    letters::play(game, line.text).map_err(|error| error.at_line(line.number))
                })
            }
            Self::Letters => letters::play(new_game()?, text),
            Self::Link => link::play(new_game()?, text),
            Self::Picture => picture::read(lines, terms),
            Self::Plain => words::read(lines, terms).map(Game::from),
            Self::Array => array::read(text, terms).map(Game::from),
            Self::Fen => fen::read(text, terms),
            Self::Uci => uci::read(text, terms).map(Game::from),
            #[cfg(feature = "serde")]
            Self::Json => super::json::read(lines, terms),
            #[cfg(not(feature = "serde"))]
            Self::Json => Err(ParseError::syntax("JSON needs the `serde` feature of c4-core")),
        };
        game.map_err(|error| error.at_line(first.number.filter(|_| below.is_empty())))
    }
}

/// Whether a JSON object begins on `line`, rather than an array as C and Java write it.
fn opens_object(line: &str, below: &[Line<'_>]) -> bool {
    line.strip_prefix('{').is_some_and(|rest| {
        let next = below.first().filter(|_| rest.is_empty()).map_or(rest, |line| line.text);
        !next.trim_start().starts_with(|c: char| c.is_ascii_digit() || matches!(c, '{' | '-'))
    })
}

/// Tells words, a date or an ornament from moves with a slip or a word among them.
fn is_title(line: &str, terms: &Terms) -> bool {
    let Some(first) = fields(line).next() else { return false };
    let is_column = |digit: char| {
        digit.to_digit(10).is_some_and(|n| (1..=terms.get(Part::Cols)).contains(&(n as usize)))
    };
    let is_moves = |field: &str, least| field.len() >= least && field.chars().all(is_column);
    let is_labelled = line.rsplit_once(':').is_some_and(|(label, rest)| {
        !label.ends_with(char::is_numeric) && is_moves(rest.trim(), 2)
    });
    if is_labelled || fields(line).any(|field| is_moves(field, 3)) {
        return false;
    }
    let parts = first.split(['-', '/', '.']).filter(|part| is_digits(part));
    let is_date = parts.clone().count() == 3 && parts.clone().any(|part| part.len() > 1);
    let is_number = is_digits(first) && !(first.len() == 4 && first.starts_with("20"));
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 2);
    let speaks_of_rules = (!is_number || first.len() <= 2) && !Note::new(line).claims.is_empty();
    is_date || speaks_of_rules || !line.contains(char::is_numeric) || has_word && !is_number
}
