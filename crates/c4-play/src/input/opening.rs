//! The first lines of a stream, which show whether it is a list or one position spread over lines.
//!
//! The decision is made line by line, so it does not depend on how the bytes arrive.

use std::collections::VecDeque;
use std::io;

use c4_core::notation::{self, Extent, Reader, strip_comment};

use super::InputError;
use super::header::Header;
use crate::text::{LineError, Lines, MAX_LINE};

/// The most lines that are looked at, blank lines and comments aside: more than any board has.
const MOST_LINES: usize = 100;

/// How long a line may be held back to see what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Patience {
    /// Not at all: every line stands alone.
    None,
    /// Only if it could be part of a board, since a person waits for every answer.
    Terminal,
    /// Also if it could be a title above one, since a program waits only for scores.
    Pipe,
    /// As long as is useful, since all of a file is there.
    File,
}

/// What comes next in a stream.
#[derive(Debug)]
pub(super) enum Piece {
    Line(String),
    TooLong,
    /// All of the input, from its first line.
    Whole(String),
}

#[derive(Debug)]
pub(super) struct Opening {
    lines: Lines,
    reader: Reader,
    column: Option<String>,
    /// It becomes `None` once the stream is known to be a list.
    patience: Patience,
    /// Every line so far, while that is open.
    text: String,
    /// The lines so far that are neither blank nor comments, and the last of them.
    count: usize,
    previous: String,
    /// Whether a position has been let through. One may still be the moves above a picture.
    has_position: bool,
    held: VecDeque<Piece>,
    released: VecDeque<Piece>,
}

impl Opening {
    pub(super) fn new(
        lines: Lines,
        reader: Reader,
        column: Option<String>,
        patience: Patience,
    ) -> Self {
        Self {
            lines,
            reader,
            column,
            patience,
            text: String::new(),
            count: 0,
            previous: String::new(),
            has_position: false,
            held: VecDeque::new(),
            released: VecDeque::new(),
        }
    }

    pub(super) fn next(&mut self) -> Result<Option<Piece>, InputError> {
        while self.released.is_empty() {
            let piece = self.read()?;
            if self.patience == Patience::None {
                return Ok(piece);
            }
            match piece {
                Some(Piece::Line(line)) => self.weigh(line)?,
                Some(too_long) => {
                    self.held.push_back(too_long);
                    self.take_for_list();
                }
                None => self.decide()?,
            }
        }
        Ok(self.released.pop_front())
    }

    fn read(&mut self) -> io::Result<Option<Piece>> {
        match self.lines.next() {
            None => Ok(None),
            Some(Ok(line)) => Ok(Some(Piece::Line(line))),
            Some(Err(LineError::TooLong)) => Ok(Some(Piece::TooLong)),
            Some(Err(LineError::Io(error))) => Err(error),
        }
    }

    fn weigh(&mut self, line: String) -> Result<(), InputError> {
        let content = strip_comment(&line).to_owned();
        let is_empty_board = self.held.is_empty() && line.trim().is_empty();
        self.text.extend([&line, "\n"]);
        self.held.push_back(Piece::Line(line));
        if !content.is_empty() {
            self.count += 1;
            let above = std::mem::replace(&mut self.previous, content.clone());
            if Header::heads(&above, &content, self.column.as_deref()) {
                self.take_for_list();
                return Ok(());
            }
        }
        if self.count > MOST_LINES || self.text.len() > MAX_LINE {
            return self.decide();
        }
        if self.patience == Patience::File {
            return Ok(());
        }
        if content.is_empty() {
            if is_empty_board {
                self.release();
            }
            return Ok(());
        }
        let is_second_game = self.has_position && content.bytes().all(|byte| byte.is_ascii_digit());
        match self.reader.extent(&self.text) {
            Extent::Spread => return self.take_whole(),
            Extent::Lines if !self.has_position => {
                self.has_position = true;
                self.release();
            }
            Extent::Lines => self.take_for_list(),
            Extent::Undecided if is_second_game => self.take_for_list(),
            Extent::Undecided if self.is_typed_slip(&content) => self.release(),
            Extent::Undecided => {}
        }
        Ok(())
    }

    /// Whether a person has typed words, which no repetition would make a board.
    fn is_typed_slip(&self, line: &str) -> bool {
        self.patience == Patience::Terminal
            && self.held.len() == 1
            && self.reader.form(line).is_none()
            && !notation::spans_lines(&[line; 3].join("\n"))
    }

    /// Settles the matter with the lines that there are.
    fn decide(&mut self) -> Result<(), InputError> {
        if !self.held.is_empty() && self.reader.extent(&self.text) == Extent::Spread {
            return self.take_whole();
        }
        self.take_for_list();
        Ok(())
    }

    fn take_whole(&mut self) -> Result<(), InputError> {
        self.patience = Patience::None;
        let whole = std::mem::take(&mut self.text) + &self.lines.rest()?;
        self.released.push_back(Piece::Whole(whole));
        Ok(())
    }

    fn take_for_list(&mut self) {
        self.patience = Patience::None;
        self.release();
    }

    fn release(&mut self) {
        self.released.append(&mut self.held);
    }
}
