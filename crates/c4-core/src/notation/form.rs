//! Recognising what a single line is.

use super::text::{fields, is_separator};
use super::{Reader, array, caption, fen, letters, link, picture, uci};
use crate::Rules;

/// The ways to write a position on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// The columns played.
    Moves,
    /// A solver link, with the moves in its `pos` parameter.
    Link,
    /// A picture, with `/` between its rows.
    Picture,
    /// A row of the UCI Connect-4 data set.
    Uci,
    /// A JSON object: a Kaggle observation or replay, OpenSpiel's state, or a serialized game or
    /// position.
    Json,
    /// The columns played as letters, or the squares that the discs landed on.
    Letters,
    /// The FEN of UGI engines.
    Fen,
    /// A number for each cell.
    Array,
}

impl Form {
    /// The form that `line` is meant to be in, valid or not; `None` for a title or a header.
    /// [`Reader::form`] does the same for another board than the standard one.
    ///
    /// ```
    /// use c4_core::notation::Form;
    ///
    /// assert_eq!(Form::of("4, 4, 99"), Some(Form::Moves));
    /// assert_eq!(Form::of("moves,score"), None);
    /// ```
    pub fn of(line: &str) -> Option<Self> {
        Reader::new().form(line)
    }
}

impl Reader {
    /// As [`Form::of`], on this reader's board, whose size decides which letters are columns.
    ///
    /// ```
    /// use c4_core::notation::{Form, Reader};
    ///
    /// assert_eq!(Reader::new().form("EHE"), None);
    /// assert_eq!(Reader::new().with_cols(9).form("EHE"), Some(Form::Letters));
    /// ```
    pub fn form(&self, line: &str) -> Option<Form> {
        if opens_object(line) {
            return Some(Form::Json);
        }
        let (rules, line) = caption::split_label(line);
        let reader = rules.and_then(Result::ok).map_or(*self, |rules| self.with_rules(rules));
        if link::parameter(line).is_some() {
            Some(Form::Link)
        } else if fen::is_fen(line) {
            Some(Form::Fen)
        } else if picture::is_one_line(line) {
            Some(Form::Picture)
        } else if uci::is_row(line) && !array::is_nested(&reader, line) {
            Some(Form::Uci)
        } else if array::is_array(&reader, line) {
            Some(Form::Array)
        } else if letters::is_list(&reader, line) {
            Some(Form::Letters)
        } else {
            (!is_prose(line)).then_some(Form::Moves)
        }
    }
}

/// Whether a JSON object begins on `line`, rather than an array as C and Java write it.
pub(crate) fn opens_object(line: &str) -> bool {
    line.trim_start_matches(is_separator).strip_prefix('{').is_some_and(|rest| {
        let first = rest.trim_start_matches(['{', ' ', '-']);
        !first.starts_with(|symbol: char| symbol.is_ascii_digit())
    })
}

/// Tells a title, or a rule under one, from a move list with a slip in it.
fn is_prose(line: &str) -> bool {
    let Some(first) = fields(line).next() else { return false };
    let words =
        fields(line).filter(|field| field.chars().filter(|c| c.is_alphabetic()).count() > 2);
    if !first.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit()) {
        return words.count() > 0 || fields(line).count() > 2 || !line.contains(char::is_numeric);
    }
    match caption::size(first) {
        Some((cols, rows)) => cols.max(rows) <= Rules::MAX_SIDE || words.count() >= 1,
        None => opens_with_size(line) || words.count() >= 2 || line.ends_with(" in a row"),
    }
}

/// Whether the number that begins `line` is a side of the board: `8 by 8` or `7 rows`.
pub(crate) fn opens_with_size(line: &str) -> bool {
    matches!(fields(line).nth(1), Some("by" | "x" | "×" | "columns" | "rows"))
}
