//! A stream with a position on each line.

use std::mem;
use std::path::Path;

use c4_core::notation::{self, Form};

use super::InputError;
use crate::text::{self, LineError, Lines};

/// Words that show a line above the data to be a header or a title, rather than a slip.
const HEADER_WORDS: [&str; 9] =
    ["move", "pos", "score", "connect", "game", "opening", "puzzle", "board", "a1"];

/// What the first column of a table of positions is called.
const FIRST_COLUMNS: [&str; 4] = ["moves", "position", "pos", "a1"];

/// What a [`List`] found. Each has its line number, from 1.
#[derive(Debug, PartialEq, Eq)]
pub enum Item {
    /// A line that should hold a position, as it was written.
    Line(usize, String),
    /// A line above the data that was taken for a title, though it may be a slip.
    Title(usize),
    /// A line longer than [`MAX_LINE`](text::MAX_LINE).
    TooLong(usize),
    /// The whole input, because it is one position spread over lines, such as a picture or a save.
    Whole(String),
}

/// The positions in a file or on standard input, without comments and headers, as they arrive.
///
/// On standard input a blank line is the empty board; in a named file it is skipped.
#[derive(Debug)]
pub struct List {
    lines: Lines,
    is_stdin: bool,
    number: usize,
    is_new: bool,
    has_data: bool,
    /// The last line of the heading, which files that were joined have again further down.
    header: Option<String>,
}

impl List {
    /// Opens a file, or standard input for `-`.
    ///
    /// # Errors
    ///
    /// If the file cannot be opened.
    pub fn open(path: &Path) -> Result<Self, InputError> {
        let source = text::open(path).map_err(|error| InputError::from(error).in_file(path))?;
        Ok(Self::new(Lines::new(source), text::is_stdin(path)))
    }

    fn new(lines: Lines, is_stdin: bool) -> Self {
        Self { lines, is_stdin, number: 0, is_new: true, has_data: false, header: None }
    }

    fn read(&mut self) -> Result<Option<Item>, InputError> {
        if mem::take(&mut self.is_new) && notation::spans_lines(&self.lines.peek()?) {
            return Ok(Some(Item::Whole(self.lines.rest()?)));
        }
        while let Some(line) = self.lines.next() {
            self.number += 1;
            let item = match line {
                Ok(line) => self.classify(line),
                Err(LineError::TooLong) => Some(Item::TooLong(self.number)),
                Err(LineError::Io(error)) => return Err(error.into()),
            };
            if item.is_some() {
                return Ok(item);
            }
        }
        Ok(None)
    }

    fn classify(&mut self, line: String) -> Option<Item> {
        let text = notation::strip_comment(&line);
        let is_comment = text.is_empty() && line.contains(['#', '`']);
        let is_blank = text.chars().all(|c| c.is_whitespace() || ",;".contains(c));
        if is_comment || (is_blank && !self.is_stdin) || self.header.as_deref() == Some(text) {
            return None;
        }
        if !self.has_data && Form::of(text).is_none() {
            let lower = text.to_lowercase();
            let is_known =
                HEADER_WORDS.iter().any(|word| lower.contains(word)) && !lower.contains("://");
            // The rules belong in the flags: to skip them would score another game.
            let is_rules = text.parse::<c4_core::Rules>().is_ok();
            if !is_rules && (is_known || !self.is_stdin) {
                // Under the names of the columns, words can only be a damaged row.
                let first =
                    lower.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
                self.has_data = first.is_some_and(|word| FIRST_COLUMNS.contains(&word))
                    && lower.contains([',', ';', '\t']);
                self.header = Some(text.to_owned());
                return (!is_known).then_some(Item::Title(self.number));
            }
        }
        self.has_data = true;
        Some(Item::Line(self.number, line))
    }
}

impl Iterator for List {
    type Item = Result<Item, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(text: &'static str, is_stdin: bool) -> Vec<Item> {
        List::new(Lines::new(text.as_bytes()), is_stdin).map(Result::unwrap).collect()
    }

    fn line(number: usize, text: &str) -> Item {
        Item::Line(number, text.to_owned())
    }

    #[test]
    fn a_blank_line_is_a_position_only_on_standard_input() {
        assert_eq!(items("# note\n\n44\n", true), [line(2, ""), line(3, "44")]);
        assert_eq!(items("# note\n\n44\n,,\n", false), [line(3, "44")]);
    }

    #[test]
    fn words_are_skipped_only_above_the_data() {
        let text = "Tuesday\nmoves,score\n44\nmoves,score\noops\n";
        assert_eq!(items(text, false), [Item::Title(1), line(3, "44"), line(5, "oops")]);
        assert_eq!(items("moves,score\nNaN,1", false), [line(2, "NaN,1")]);
        assert_eq!(items("https://connect4.org", true), [line(1, "https://connect4.org")]);
        assert_eq!(items("moves\noops\n44", true), [line(2, "oops"), line(3, "44")]);
    }

    #[test]
    fn a_picture_or_a_save_is_one_position() {
        for text in ["1 2 3 4\n....\n....\n.x..\n", "{\n\"version\": 1,\n\"seats\": {}\n}\n"] {
            assert_eq!(items(text, true), [Item::Whole(text.to_owned())]);
        }
        assert_eq!(items("{\"board\"\n{}\n", false), [line(1, "{\"board\""), line(2, "{}")]);
    }
}
