//! Signs that a position, though it could be read, was meant otherwise.

use alloc::format;
use alloc::vec::Vec;

use super::error::Excerpt;
use super::text::{SourceLine, fields, is_separator, is_space, lines_with_comments};
use super::{Numbering, Reader, Warning, WarningKind, caption};
use crate::Rules;

const FROM_ZERO: [&str; 9] = [
    "zero based",
    "zerobased",
    "zero index",
    "zeroindex",
    "0 based",
    "0 index",
    "count from 0",
    "numbered from 0",
    "columns 0 ",
];

/// A warning if the numbers of a move list are not separated alike, as in `1;4,4,5,3`, where one
/// may be no move. Moves in pairs, as in `4 4, 5 3`, are alike enough without brackets.
pub(crate) fn uneven_moves(line: SourceLine<'_>) -> Option<Warning> {
    let list = caption::split_label(line.text).1.trim_matches(is_separator);
    fields(list).nth(2)?;
    let gaps = list.split(|symbol| !is_separator(symbol)).filter(|gap| !gap.is_empty());
    let gaps: Vec<_> = gaps.map(signs).collect();
    let is_even = gaps.iter().all(|gap| *gap == gaps[0]);
    let is_paired = gaps.windows(3).all(|three| three[0] == three[2])
        && gaps.iter().all(|gap| gap.len() <= 1)
        && (gaps[0].is_empty() || gaps[0] == [',']);
    (!is_even && !is_paired).then(|| {
        let text = Excerpt(line.text);
        let message = format!("{text} is not separated evenly, but all its numbers were played");
        Warning::new(WarningKind::Doubtful, line.number, message)
    })
}

/// What tells one gap from another: not its spaces, and a tab only if there is nothing else.
fn signs(gap: &str) -> Vec<char> {
    let signs: Vec<_> = gap.chars().filter(|&sign| !is_space(sign)).collect();
    if signs.is_empty() && gap.contains('\t') { ['\t'].into() } else { signs }
}

/// A warning if a drawing is the board that `reader` expects, less some rows or some columns, and
/// nothing confirms its size. People leave out empty rows, and blank cells at the edge vanish.
pub(crate) fn cropped_board(reader: &Reader, drawn: Rules) -> Option<Warning> {
    let told = reader.told();
    let (cols, rows) = (reader.cols(), reader.rows());
    let lacks_rows = told.rows.is_none() && drawn.rows() < rows && drawn.cols() == cols;
    let lacks_cols = told.cols.is_none() && drawn.cols() < cols && drawn.rows() == rows;
    (lacks_rows || lacks_cols).then(|| {
        let size = format!("{}x{}", drawn.cols(), drawn.rows());
        let message = format!(
            "the board is read as {size}, not {cols}x{rows}: draw every empty cell, or confirm the \
             size with a title such as \"{size}\""
        );
        Warning::new(WarningKind::Doubtful, None, message)
    })
}

/// A warning if `text` says that columns count from 0, and `reader` counts them from 1.
pub(crate) fn zero_based(reader: &Reader, text: &str) -> Option<Warning> {
    if reader.numbering == Numbering::FromZero || !text.contains(char::is_alphabetic) {
        return None;
    }
    let line = lines_with_comments(text).find(|line| says_zero_based(line.text))?;
    let message = format!("{} is not followed: columns count from 1", Excerpt(line.text.trim()));
    Some(Warning::new(WarningKind::ZeroBased, line.number, message))
}

pub(crate) fn says_zero_based(words: &str) -> bool {
    let words = words.to_lowercase().replace(['-', '_'], " ");
    // In "top 10 based on", the zero is part of a number.
    let is_apart = |(start, phrase): (usize, &str)| {
        !(phrase.starts_with('0') && words[..start].ends_with(|sign: char| sign.is_ascii_digit()))
    };
    FROM_ZERO.iter().any(|phrase| words.match_indices(phrase).any(is_apart))
}
