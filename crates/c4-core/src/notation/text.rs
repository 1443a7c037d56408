//! Lines, comments and fields.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

pub(super) const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSERS: [char; 3] = [']', ')', '}'];

/// A line of the input.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// From 1; `None` if the text has no line break.
    pub(super) number: Option<usize>,
    /// What stands before any comment, trimmed. It is empty if that is only padding.
    pub(super) text: &'a str,
    pub(super) comment: &'a str,
}

/// The lines of `text`, whichever way they end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_numbered = text.contains(['\n', '\r']);
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.zip(1..).map(move |(line, number)| Line {
        number: is_numbered.then_some(number),
        text: strip_comment(line),
        comment: line[comment_start(line)..].trim_end(),
    })
}

/// `line` without its `#` comment and the spaces around it. Nothing is left of a Markdown fence,
/// a ruled line or a spreadsheet's empty row.
///
/// ```
/// assert_eq!(c4_core::notation::strip_comment(" 4453 # even"), "4453");
/// ```
pub fn strip_comment(line: &str) -> &str {
    let text = line[..comment_start(line)].trim_matches(is_space);
    let is_padding = text.chars().all(|c| is_space(c) || matches!(c, ',' | ';'));
    if is_padding || text.starts_with("```") || is_ruled(text) { "" } else { text }
}

/// A comment is a line that begins with `//`, or begins with a `#` that begins a word and is
/// not within quotes.
fn comment_start(line: &str) -> usize {
    if line.trim_start().starts_with("//") {
        return 0;
    }
    let mut symbols = unquoted(line);
    let begins_word = |at: usize| line[..at].chars().next_back().is_none_or(is_space);
    symbols.find(|&(at, c)| c == '#' && begins_word(at)).map_or(line.len(), |(at, _)| at)
}

/// The characters of `text` that are outside double quotes, with their places.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    text.char_indices().filter(move |&(_, c)| {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        !is_quoted
    })
}

/// Whether `text` is a line such as `+---+---+`, `|---|` or `└───┘`, which cannot be a row of cells.
fn is_ruled(text: &str) -> bool {
    let is_stroke = |c| matches!(c, '+' | '=' | '─'..='╿') && !"│┃║".contains(c);
    let is_markdown = text.contains('|') && text.contains("--") && text.matches('|').count() != 2;
    text.chars().all(|c| is_stroke(c) || "-|│┃║:,; ".contains(c))
        && (text.contains(is_stroke) || is_markdown)
}

/// Whether `text` leaves a bracket open.
pub(super) fn is_open(text: &str) -> bool {
    let count = |brackets: [char; 3]| unquoted(text).filter(|(_, c)| brackets.contains(c)).count();
    count(OPENERS) > count(CLOSERS)
}

pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Whether `c` may stand between the items of a list.
pub(super) fn is_separator(c: char) -> bool {
    is_space(c) || ",;<>[](){}".contains(c) || QUOTES.contains(&c)
}

/// The items of a list, however they are separated.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// The fields of `text`, or the characters of its only field.
pub(super) fn items(text: &str) -> Vec<&str> {
    match fields(text).collect::<Vec<_>>()[..] {
        [run] => characters(run).collect(),
        ref fields => fields.to_vec(),
    }
}

pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits that begin `text`, and the rest.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// What follows `prefix`, in either case, at the start of `text`.
pub(super) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// A cell in the one spelling that is compared: `X` is `x`, and `1.0` is `1`.
pub(super) fn symbol(cell: &str) -> String {
    let cell = cell.trim().replace('−', "-").replace('\u{fe0f}', "");
    match cell.parse::<f64>() {
        Ok(number) if number == f64::from(number as i8) => (number as i8).to_string(),
        _ => cell.to_lowercase(),
    }
}

/// The different values among `cells`, in their order, up to `most` of them.
pub(super) fn distinct<T: PartialEq>(cells: impl IntoIterator<Item = T>, most: usize) -> Vec<T> {
    let mut found = Vec::new();
    for cell in cells {
        if found.len() < most && !found.contains(&cell) {
            found.push(cell);
        }
    }
    found
}

/// How often the commonest of the first few symbols in `cells` occurs.
pub(super) fn most_alike<T: PartialEq>(cells: &[T]) -> usize {
    let count = |symbol: &T| cells.iter().filter(|&cell| cell == symbol).count();
    distinct(cells, 3).into_iter().map(count).max().unwrap_or(0)
}
