//! Rules written as `9x7 connect 5`, on a line of their own or in front of a position.

use alloc::format;
use alloc::string::String;

use super::text::{after_word, fields, is_separator};
use crate::{Rules, RulesError};

/// The line that lets a board with other rules than the standard ones read back.
pub(crate) fn write(rules: Rules) -> String {
    if rules == Rules::STANDARD { String::new() } else { format!("{rules}\n") }
}

/// The rules that `text` states, or why they are not allowed; `None` if it is something else.
pub(crate) fn read(text: &str) -> Option<Result<Rules, RulesError>> {
    let mut words = fields(text);
    let (cols, rows) = size(words.next()?)?;
    words.next().filter(|word| word.eq_ignore_ascii_case("connect"))?;
    let connect = words.next()?.parse().ok()?;
    words.next().is_none().then(|| Rules::new(cols, rows, connect))
}

/// Takes `9x7 connect 5:` or `Moves:` off the front of a line.
pub(crate) fn split_label(line: &str) -> (Option<Result<Rules, RulesError>>, &str) {
    let Some((label, rest)) = line.split_once(':') else { return (None, line) };
    let label = label.trim_matches(is_separator);
    let rules = read(label);
    let names_moves = after_word(label, "moves") == Some("") && fields(rest).next().is_some();
    (rules, if rules.is_some() || names_moves { rest } else { line })
}

/// The columns and rows in `7x6`.
pub(crate) fn size(word: &str) -> Option<(usize, usize)> {
    let (cols, rows) = word.split_once(['x', 'X', '×'])?;
    Some((cols.parse().ok()?, rows.parse().ok()?))
}
