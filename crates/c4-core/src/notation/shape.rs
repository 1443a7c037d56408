//! Recognising how a text is laid out: as one position spread over lines, or a position a line.

use alloc::vec::Vec;

use super::text::{self, SourceLine, fields};
use super::{Form, Reader, array, board, caption, form, grid, letters, picture, words};

/// What a whole text is taken for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    Json,
    Picture,
    Words,
    /// An array in brackets, over several lines.
    Array,
    /// Rows of digits.
    Grid,
    /// Titles, and lines that are each in a [`Form`].
    Lines,
}

impl Shape {
    pub(crate) fn of(reader: &Reader, lines: &[SourceLine<'_>]) -> Self {
        if lines.iter().any(|line| form::opens_object(line.text)) {
            Self::Json
        } else if picture::is_among(lines) {
            Self::Picture
        } else if lines.iter().any(|line| words::sentence(line.text).is_some()) {
            Self::Words
        } else if array::is_spread(reader, lines) {
            Self::Array
        } else if grid::is_among(reader, lines) {
            Self::Grid
        } else {
            Self::Lines
        }
    }
}

/// What the first lines of an input show it to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extent {
    /// One position that is spread over lines, such as a picture.
    Spread,
    /// A position a line.
    Lines,
    /// The last line may belong to a position that is spread over lines: the next will tell.
    Undecided,
}

impl Reader {
    /// Whether `beginning`, the first lines of an input, is one position or a list of them.
    ///
    /// ```
    /// use c4_core::notation::{Extent, Reader};
    ///
    /// let reader = Reader::new();
    /// assert_eq!(reader.extent("4453\n"), Extent::Lines);
    /// assert_eq!(reader.extent("Puzzle 1\n.......\n"), Extent::Undecided);
    /// assert_eq!(reader.extent("Puzzle 1\n.......\n.......\n"), Extent::Spread);
    /// ```
    pub fn extent(&self, beginning: &str) -> Extent {
        let reader = self.under(beginning).map_or(*self, |(reader, _)| reader);
        let all: Vec<_> = text::lines(beginning).collect();
        let is_caption = |line: &SourceLine<'_>| caption::read(line.text).is_some();
        let lines: Vec<_> = all.iter().copied().filter(|line| !is_caption(line)).collect();
        let sentences = lines.iter().filter(|line| words::sentence(line.text).is_some());
        match Shape::of(&reader, &lines) {
            Shape::Json => object_extent(&reader, &lines),
            Shape::Picture | Shape::Array | Shape::Grid => Extent::Spread,
            Shape::Words if sentences.count() >= 2 => Extent::Spread,
            _ if lines.windows(2).any(|pair| letters::continues(pair[0].text, pair[1].text)) => {
                Extent::Spread
            }
            _ if array::is_open(&lines) => Extent::Undecided,
            _ if all.last().is_some_and(|line| is_whole(&reader, line.text)) => Extent::Lines,
            _ => Extent::Undecided,
        }
    }
}

/// Whether `text`, or its beginning, is one position spread over lines (a picture, words, an array
/// or indented JSON) rather than a position a line. [`Reader::extent`] also tells when it is too
/// soon to say.
pub fn spans_lines(text: &str) -> bool {
    match Reader::new().extent(text) {
        Extent::Spread => true,
        Extent::Lines => false,
        Extent::Undecided => text::lines(text).any(|line| form::opens_object(line.text)),
    }
}

/// An object is spread if it stays open at the end of its line, and is not one line of a list.
fn object_extent(reader: &Reader, lines: &[SourceLine<'_>]) -> Extent {
    let start = lines.iter().take_while(|line| !form::opens_object(line.text)).count();
    let (above, first) = (&lines[..start], lines[start].text);
    let is_open = first.matches('{').count() > first.matches('}').count();
    if !is_open || above.iter().filter(|line| reader.form(line.text).is_some()).count() > 1 {
        return Extent::Lines;
    }
    match lines.get(start + 1) {
        None => Extent::Undecided,
        Some(next) if next.text.starts_with('{') => Extent::Lines,
        Some(_) => Extent::Spread,
    }
}

/// Whether `line` is meant as a whole position, and could be no title and no part of a board.
fn is_whole(reader: &Reader, line: &str) -> bool {
    match reader.form(line) {
        None => false,
        Some(Form::Moves | Form::Letters) => {
            let spaced = fields(line).count();
            let is_labels = board::is_column_labels(line, reader.cols())
                || (spaced > 3 && board::is_column_labels(line, spaced));
            !is_labels
                && !picture::is_row(line)
                && !grid::may_be_row(reader, line)
                && letters::move_number(line).is_none()
        }
        Some(_) => true,
    }
}
