//! A number for each cell, flat or nested, as JSON, Python and NumPy print them.

mod layout;
pub(crate) mod numbers;
mod scan;

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

pub(crate) use self::layout::Array;
pub use self::layout::Layout;
use self::scan::scan;
use super::error::Excerpt;
use super::notes::Note;
use super::text::{SourceLine, fields};
use super::{ParseError, Reader};
use crate::{Position, Rules};

const FEWEST_CELLS: usize = Rules::MIN_SIDE * Rules::MIN_SIDE;

/// Whether `line` is meant as an array, and not as moves in the first three columns.
pub(crate) fn is_array(reader: &Reader, line: &str) -> bool {
    line.len() >= FEWEST_CELLS && scan(line).is_some_and(|scan| scan.is_board(reader))
}

/// Whether `line` is an array with a list for each row or column.
pub(crate) fn is_nested(reader: &Reader, line: &str) -> bool {
    line.matches('[').count() > Rules::MIN_SIDE && is_array(reader, line)
}

/// Whether `lines` hold an array whose brackets span several of them.
pub(crate) fn is_spread(reader: &Reader, lines: &[SourceLine<'_>]) -> bool {
    bracketed(lines).is_some_and(|span| span.len() > 1 && is_array(reader, &join(&lines[span])))
}

/// Whether a bracket is still open at the end of `lines`.
pub(crate) fn is_open(lines: &[SourceLine<'_>]) -> bool {
    lines.iter().map(|line| depth_change(line.text)).sum::<isize>() > 0
}

pub(crate) fn read(reader: &Reader, text: &str) -> Result<Position, ParseError> {
    let scan = scan(text).ok_or_else(|| ParseError::syntax("an array holds only numbers"))?;
    let is_number = |field: &&str| field.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    if let Some(extra) = scan.outside.into_iter().flat_map(fields).find(is_number) {
        return Err(ParseError::syntax(format_args!("{} is outside the array", Excerpt(extra))));
    }
    if !scan.is_closed {
        return Err(ParseError::syntax("the array is cut short: a bracket stays open"));
    }
    if scan.has_planes {
        return Err(ParseError::syntax(
            "the array has three dimensions; take one side's plane from the other's, so that each \
             cell is 0, 1 or -1",
        ));
    }
    Array(scan.lists).read(reader)
}

/// Reads the array that [`is_spread`] found, and hands back the other lines.
pub(crate) fn read_spread(
    reader: &Reader,
    lines: &[SourceLine<'_>],
) -> Result<(Position, Vec<Note>), ParseError> {
    let span = bracketed(lines).unwrap_or_default();
    let others = || lines[..span.start].iter().chain(&lines[span.end..]);
    if is_spread(reader, &lines[span.end..]) {
        return Err(ParseError::several_positions());
    }
    let board = read(reader, &join(&lines[span.clone()]))?;
    Ok((board, others().copied().map(Note::from).collect()))
}

/// The lines from the first bracket that stays open to the one that closes it, or to the end.
fn bracketed(lines: &[SourceLine<'_>]) -> Option<Range<usize>> {
    let start = lines.iter().position(|line| depth_change(line.text) > 0)?;
    let mut depth = 0;
    let last = lines[start..].iter().position(|line| {
        depth += depth_change(line.text);
        depth <= 0
    });
    Some(start..last.map_or(lines.len(), |last| start + last + 1))
}

fn depth_change(line: &str) -> isize {
    line.matches('[').count().cast_signed() - line.matches(']').count().cast_signed()
}

fn join(lines: &[SourceLine<'_>]) -> String {
    lines.iter().map(|line| line.text).collect::<Vec<_>>().join(" ")
}
