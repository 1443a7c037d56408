//! A value for each cell, in a flat or nested list as JSON, Python, NumPy, C or Java write it.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::cells;
use super::error::ParseError;
use super::note::Part;
use super::terms::{Layout, Numbering, Terms};
use super::text::{CLOSERS, OPENERS, distinct, is_open, is_separator, items, most_alike, symbol};
use crate::Position;

/// Whether `line` begins a list in brackets that goes on below it.
pub(super) fn goes_on(line: &str) -> bool {
    without_code(line).starts_with(OPENERS) && is_open(line)
}

/// Whether `line` is lists in a list, or a list that only a board's cells can be: three symbols,
/// one of them no column, or more often than a column can be played.
pub(super) fn begins(line: &str, terms: &Terms) -> bool {
    let list = without_code(line);
    let is_nested = list.strip_prefix(OPENERS).is_some_and(|rest| rest.trim().starts_with(OPENERS));
    let (cols, rows) = (terms.get(Part::Cols), terms.get(Part::Rows));
    let is_from_zero = terms.numbering() == Numbering::FromZero;
    let is_board = |cells: &Vec<String>| {
        cells.len() > cols
            && cells.len() / 3 >= rows
            && distinct(cells, 4).len() <= 3
            && (most_alike(cells) > rows || !is_from_zero && cells.iter().any(|cell| cell == "0"))
            && list.contains(char::is_alphanumeric)
            && !list.contains(['|', '│', '&'])
    };
    is_nested || lists(list).is_ok_and(|lists| lists.first().is_some_and(is_board))
}

pub(super) fn read(text: &str, terms: &mut Terms) -> Result<Position, ParseError> {
    cells::whole_board(&lists(without_code(text))?, &terms.layouts(Layout::ALL), terms)
}

/// `text` from its list on, without `board =` or `np.array(` in front.
fn without_code(text: &str) -> &str {
    let is_name = |name: &str| !name.contains(['"', '\'', ',']);
    let value = text.split_once('=').filter(|(name, _)| is_name(name));
    let value = value.map_or(text, |(_, value)| value).trim_start();
    let call = value.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
    let argument = call.strip_prefix('(').filter(|_| call.len() < value.len());
    Some(argument.unwrap_or(value)).filter(|list| list.starts_with(OPENERS)).unwrap_or(text)
}

/// The innermost lists of `text`.
fn lists(text: &str) -> Result<Vec<Vec<String>>, ParseError> {
    if text.contains("\":") {
        return Err(ParseError::syntax(
            "a list of JSON objects is not read; list the columns alone",
        ));
    }
    if !text.starts_with(OPENERS) {
        return Ok([items(text).into_iter().map(symbol).collect()].into());
    }
    let (mut lists, mut cells) = (Vec::new(), Vec::new());
    let (mut depth, mut closed, mut rest) = (0, 0, text);
    while let Some(c) = rest.chars().next() {
        let after = &rest[c.len_utf8()..];
        if OPENERS.contains(&c) {
            if closed > 1 || !cells.is_empty() {
                return Err(ParseError::syntax(
                    "an array is a list of cells or of lists of cells; of a plane for each \
                     player, subtract one from the other",
                ));
            }
            (depth, closed, rest) = (depth + 1, 0, after);
        } else if CLOSERS.contains(&c) {
            lists.extend(Some(mem::take(&mut cells)).filter(|cells| !cells.is_empty()));
            (depth, closed, rest) = (depth - 1, closed + 1, after);
            if depth == 0 {
                return check_end(rest).map(|()| lists);
            }
        } else if is_separator(c) && !matches!(c, '"' | '\'') {
            rest = after;
        } else {
            let Some((value, after)) = value(rest) else { break };
            cells.push(symbol(value));
            rest = after;
        }
    }
    Err(ParseError::syntax("the array is cut short"))
}

/// The value that `text` begins with, such as `1`, `' '` or `np.int8(1)`, and the rest.
fn value(text: &str) -> Option<(&str, &str)> {
    if let Some(quote) = ['"', '\''].into_iter().find(|&quote| text.starts_with(quote)) {
        return text[1..].split_once(quote);
    }
    let (word, rest) = text.split_at(text.find(is_separator)?);
    rest.strip_prefix('(').map_or(Some((word, rest)), |argument| argument.split_once(')'))
}

/// Only the end of a statement may follow an array: `;`, or `, dtype=int8)`.
fn check_end(rest: &str) -> Result<(), ParseError> {
    let rest = rest.trim_start_matches([',', ';', ')', ' ']);
    if rest.is_empty() || rest.starts_with("dtype=") && !rest.contains(OPENERS) {
        return Ok(());
    }
    Err(ParseError::syntax("something follows the array"))
}
