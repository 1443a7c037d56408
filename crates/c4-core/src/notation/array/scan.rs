//! From the text of an array to its lists of numbers.

use alloc::vec::Vec;

use super::FEWEST_CELLS;
use super::numbers::{digits, is_unplayable, mark, number, symbol};
use crate::Rules;
use crate::notation::Reader;
use crate::notation::text::{fields, is_separator};

/// What the text of an array holds.
pub(super) struct Scan<'a> {
    /// The innermost lists.
    pub(super) lists: Vec<Vec<i32>>,
    /// What stands before and after the brackets, such as `array(` and `, dtype=int8)`.
    pub(super) outside: [&'a str; 2],
    pub(super) is_closed: bool,
    /// Whether it has a third dimension.
    pub(super) has_planes: bool,
}

impl Scan<'_> {
    /// Whether the numbers are meant as cells, even with a wrong one among them, and not as moves.
    pub(super) fn is_board(&self, reader: &Reader) -> bool {
        let numbers = self.lists.concat();
        let count = |wanted| numbers.iter().filter(|&&number| number == wanted).count();
        let marks = numbers.iter().filter(|&&number| mark(number).is_some()).count();
        if numbers.len() < FEWEST_CELLS || numbers.len() - marks > 1 {
            return false;
        }
        let is_nested =
            self.lists.len() >= Rules::MIN_SIDE && self.lists[0].len() >= Rules::MIN_SIDE;
        let fits = is_nested || numbers.len() == reader.cells();
        let is_all_marks = marks == numbers.len();
        (fits && is_all_marks && is_unplayable(reader, &numbers))
            || count(-1) > 1
            || count(0) > reader.rows()
    }
}

/// The lists in `text`, or `None` if anything but numbers is in them.
pub(super) fn scan(text: &str) -> Option<Scan<'_>> {
    // Braces come first, since square brackets are then part of a type: `int[][] board = {{`.
    let brackets = [['{', '}'], ['[', ']']].into_iter().find(|[open, _]| text.contains(*open));
    let [open, close] = brackets.unwrap_or(['(', ')']);
    let start = text.find(open).unwrap_or(0);
    let mut scan = Scan {
        lists: Vec::new(),
        outside: [&text[..start], ""],
        is_closed: true,
        has_planes: false,
    };
    // How many lists there are at each depth.
    let mut lists_at_depth = Vec::new();
    let (mut depth, mut end) = (0, start);
    for piece in text[start..].split_inclusive([open, close]) {
        end += piece.len();
        let between_rows: &[char] = if is_split_in_rows(piece) { &[';', '/'] } else { &[] };
        for row in piece.split(between_rows) {
            let row = row.trim_end_matches(['{', '}']);
            scan.lists.push(strings(row).or_else(|| list(row))?);
        }
        if piece.ends_with(open) {
            depth += 1;
            lists_at_depth.resize(lists_at_depth.len().max(depth), 0);
            lists_at_depth[depth - 1] += 1;
        } else if piece.ends_with(close) {
            depth = depth.checked_sub(1)?;
            let goes_on = text[end..].trim_start_matches([' ', ',']).starts_with(open);
            if depth == 0 && !goes_on {
                scan.outside[1] = &text[end..];
                break;
            }
        }
    }
    scan.is_closed = depth == 0;
    scan.lists.retain(|list| !list.is_empty());
    if scan.lists.iter().all(|list| list.len() == 1) {
        scan.lists = [scan.lists.concat()].into();
    } else {
        lists_at_depth.dedup();
        scan.has_planes = lists_at_depth.iter().filter(|&&lists| lists > 1).count() > 1;
    }
    Some(scan)
}

/// Whether `;` or `/` stands between rows, rather than between all the cells.
fn is_split_in_rows(text: &str) -> bool {
    let first = text.split([';', '/']).next().unwrap_or_default();
    text.contains('/') || first.matches(|c: char| c.is_ascii_digit()).count() >= Rules::MIN_SIDE
}

/// The numbers for a list of strings such as `' ', 'X', 'O'`.
fn strings(text: &str) -> Option<Vec<i32>> {
    let quote = text.chars().find(|sign| matches!(sign, '\'' | '"'))?;
    // The odd pieces are those within quotes.
    let pieces = || text.split(quote);
    let has_only_strings = pieces().step_by(2).all(|between| fields(between).next().is_none());
    has_only_strings.then(|| pieces().skip(1).step_by(2).map(symbol).collect())?
}

fn list(text: &str) -> Option<Vec<i32>> {
    // The name of a call, as in `np.int8(1)`, says nothing about the cell.
    let is_name = |c: char| !is_separator(c);
    let arguments = text.split_inclusive('(').map(|piece| match piece.strip_suffix('(') {
        Some(before) => before.trim_end_matches(is_name),
        None => piece,
    });
    let fields: Vec<_> = arguments.flat_map(fields).collect();
    let run_together = match fields[..] {
        [field] => digits(field),
        _ => None,
    };
    run_together.or_else(|| fields.into_iter().map(number).collect())
}
