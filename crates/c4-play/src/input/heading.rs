//! The titles and comments above some positions of a list, which may give their rules.

use std::{iter, mem};

use c4_core::notation::Reader;

use super::{InputError, Place, error, header};

/// Words that begin like these show a line above the data to be a title, rather than a slip.
const TITLE_WORDS: [&str; 10] = [
    "move", "position", "score", "connect", "game", "endgame", "midgame", "opening", "puzzle",
    "board",
];
/// A longer heading is taken in parts, which bounds the memory.
const MOST_BYTES: usize = 4 << 10;

#[derive(Debug, Default)]
pub(super) struct Heading {
    /// The lines, with blank ones where the input has others.
    text: String,
    /// The numbers of the first line and of the last.
    first: usize,
    last: usize,
}

impl Heading {
    pub(super) fn is_full(&self, next_line: usize) -> bool {
        self.text.len() + next_line.saturating_sub(self.last) > MOST_BYTES
    }

    pub(super) fn add(&mut self, line: &str, number: usize) {
        if self.text.is_empty() {
            self.first = number;
        } else {
            self.text.extend(iter::repeat_n('\n', number.saturating_sub(self.last + 1)));
        }
        self.text.extend([line, "\n"]);
        self.last = number;
    }

    /// `reader`, with the rules that the heading has given so far.
    pub(super) fn reader(&self, reader: &Reader) -> Reader {
        reader.under(&self.text).map_or(*reader, |(reader, _)| reader)
    }

    /// Empties the heading, and gives the reader for what follows it, with the warnings.
    pub(super) fn settle(
        &mut self,
        before: &Reader,
        is_amid_positions: bool,
    ) -> Result<(Reader, Vec<String>), InputError> {
        let place = Place::Line(self.first);
        let under = before.under(&mem::take(&mut self.text));
        let (reader, warnings) = under.map_err(|error| InputError::from(error).at(place))?;
        let mut messages = Vec::new();
        for warning in warnings {
            messages
                .push(error::describe(&warning, warning.line().map(|line| self.first + line - 1)));
        }
        if let Ok(rules) = reader.rules()
            && is_amid_positions
            && before.rules() != Ok(rules)
        {
            messages.push(format!("{place}: from here on the game is {rules}"));
        }
        Ok((reader, messages))
    }
}

/// Whether words above the data are surely a title or a header, and not a position with a slip.
pub(super) fn is_plainly_title(line: &str) -> bool {
    let is_known =
        |word: &String| word == "pos" || TITLE_WORDS.iter().any(|known| word.starts_with(known));
    let has_known_word = header::words(line).iter().any(is_known) && !line.contains("://");
    has_known_word || line.starts_with("a1,") || gives_rules(line)
}

pub(super) fn gives_rules(line: &str) -> bool {
    !Reader::new().under(line).is_ok_and(|(reader, _)| reader == Reader::new())
}
