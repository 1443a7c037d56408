//! A stream with a position on each line or in each row of a table, or with one that spans lines.

use std::collections::VecDeque;
use std::mem;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use c4_core::notation::{Form, is_rules, strip_comment};
use c4_play::input::InputError;
use c4_play::text::{self, LineError, Lines, MAX_FILE, TextError};

use super::entry::{Claims, Entry, Options, Place, spreadsheet_error};
use super::header::{Header, Splitter, key};
use super::table;

/// How many lines the quoted cells of a row may take.
const MOST_LINES_IN_ROW: usize = 100;

/// What a [`List`] found.
pub(crate) enum Item {
    Entry(Box<Entry>),
    /// A line that holds no position: a comment, a title or a blank.
    Skipped(String),
    /// The entries from here on are the rows of a table.
    Header(Header),
}

/// The positions in a file or on standard input, as they arrive and in bounded memory.
pub(crate) struct List {
    lines: Lines,
    /// Lines that have been looked at, but not yet taken.
    ahead: VecDeque<Result<Vec<u8>, LineError>>,
    /// The number of the last line that was taken.
    number: usize,
    /// Its reader has taken in the titles and comments so far.
    options: Options,
    /// The text so far and the options before it, while it may all be one position.
    opening: Option<(String, Options)>,
    table: Option<(Header, Splitter)>,
    /// The first title, unless a position has come after it.
    title: Option<(usize, String)>,
    has_entries: bool,
    /// Whether the last line that was not blank was an entry.
    is_under_entry: bool,
    has_ended: bool,
}

impl List {
    /// Opens a file, or standard input for `-`.
    pub(crate) fn open(path: &Path, options: Options) -> Result<Self> {
        let source = text::open(path).with_context(|| text::file_name(path))?;
        Ok(Self::new(Lines::new(source), options))
    }

    pub(crate) fn new(lines: Lines, options: Options) -> Self {
        // A position that spans lines has no place for a score.
        let may_span = !options.line_by_line && options.claims == Claims::None;
        Self {
            lines,
            ahead: VecDeque::new(),
            number: 0,
            opening: may_span.then(|| (String::new(), options.clone())),
            options,
            table: None,
            title: None,
            has_entries: false,
            is_under_entry: false,
            has_ended: false,
        }
    }

    fn next_line(&mut self) -> Option<Result<Vec<u8>, LineError>> {
        self.number += 1;
        self.ahead.pop_front().or_else(|| self.lines.next_bytes())
    }

    fn advance(&mut self) -> Result<Option<Item>> {
        match self.next_line() {
            Some(Ok(line)) => self.take(line).map(Some),
            Some(Err(error @ LineError::TooLong)) => {
                let (place, listed) = (Place::Line(self.number), Err(error.into()));
                Ok(Some(self.entry(Entry {
                    place,
                    text: String::new(),
                    cells: Vec::new(),
                    listed,
                })))
            }
            Some(Err(error)) => Err(error.into()),
            None => {
                self.has_ended = true;
                Ok(self.leftover())
            }
        }
    }

    /// What an input without entries is after all: words that are no position, or the lone line
    /// break that the empty board's moves are written as.
    fn leftover(&mut self) -> Option<Item> {
        let is_break = self.opening.as_ref().is_some_and(|(text, _)| text == "\n");
        let blank = (is_break && !self.options.blank_is_board).then(|| (1, String::new()));
        let (number, text) = self.title.take().filter(|_| !self.options.line_by_line).or(blank)?;
        Some(self.entry(Entry::read(Place::Line(number), text, &self.options)))
    }

    fn take(&mut self, bytes: Vec<u8>) -> Result<Item> {
        let line = String::from_utf8_lossy(&bytes).into_owned();
        let place = Place::Line(self.number);
        self.opening.take_if(|(text, _)| text.len() > MAX_FILE);
        if let Some((text, _)) = &mut self.opening {
            text.extend([&line, "\n"]);
        }
        let content = strip_comment(&line);
        let is_comment =
            content.is_empty() && line.contains(['#', '/']) && !self.is_hashed_row(&line);
        if line.trim().is_empty() {
            let is_board = self.options.blank_is_board && self.options.claims == Claims::None;
            return Ok(if is_board && self.table.is_none() && self.title.is_none() {
                Item::Entry(Entry::read(place, line, &self.options).into())
            } else {
                Item::Skipped(line)
            });
        }
        let form = self.options.reader.form(&line);
        if !content.is_empty() && self.spans_lines(&line) {
            return self.take_whole(form == Some(Form::Moves));
        }
        if let Some(header) = self.header(&bytes, form).context(place)? {
            (self.opening, self.title) = (None, None);
            let before = self.table.replace((header.clone(), Splitter::new(header.delimiter)));
            let is_again = before.is_some_and(|(before, _)| before.keys == header.keys);
            return Ok(if is_again { Item::Skipped(line) } else { Item::Header(header) });
        }
        let is_padding = content.is_empty() && !line.contains('#')
            || self.table.is_some() && line.chars().all(|c| "\",;| \t".contains(c));
        let is_above_data = !self.has_entries && self.table.is_none();
        let is_title =
            form.is_none() && !content.is_empty() && (is_above_data || is_rules(content));
        if is_comment || is_title {
            self.note(&line, is_title).context(place)?;
        } else if !is_padding {
            let entry = self.take_entry(bytes, line)?;
            // Words among the data are an error, but may still be a title for the lines below.
            let is_alone = entry.cells.iter().skip(1).all(Vec::is_empty);
            if form.is_none() && entry.listed.is_err() && is_alone {
                self.options.reader.note(&entry.text).map_err(InputError::from).context(place)?;
            }
            return Ok(self.entry(entry));
        }
        Ok(Item::Skipped(line))
    }

    /// Whether a line that begins with `#` is data all the same.
    fn is_hashed_row(&self, line: &str) -> bool {
        let is_row = |(header, _): &(Header, _)| {
            !line.starts_with("# ") && line.contains(char::from(header.delimiter))
        };
        spreadsheet_error(line).is_some() || self.table.as_ref().is_some_and(is_row)
    }

    /// The header that `line` is. Within a table that is only the same names again, as in files
    /// that were joined, since a row may hold any word.
    fn header(&self, line: &[u8], form: Option<Form>) -> Result<Option<Header>> {
        let column = self.options.column.as_deref();
        let Some((current, _)) = &self.table else {
            // `a1,a2` and `0,moves` begin like moves.
            let is_names = form.is_none()
                || !self.has_entries && matches!(form, Some(Form::Letters | Form::Moves));
            return if is_names { Header::find(line, column) } else { Ok(None) };
        };
        let text = key(&String::from_utf8_lossy(line));
        let has_names = current.keys.iter().all(|name| text.contains(name));
        if has_names { Header::find(line, column) } else { Ok(None) }
    }

    fn note(&mut self, line: &str, is_title: bool) -> Result<()> {
        if self.options.column.take_if(|column| key(column) == key(line)).is_none()
            && is_title
            && !is_rules(line)
        {
            self.title.get_or_insert_with(|| (self.number, line.to_owned()));
        }
        if mem::take(&mut self.is_under_entry) {
            self.options.reader.begin_section();
        }
        Ok(self.options.reader.note(line).map_err(InputError::from)?)
    }

    /// Whether `line` begins a position that spans lines. It looks ahead only if it must, so that
    /// a program that waits for its answer gets one.
    fn spans_lines(&mut self, line: &str) -> bool {
        let (mut text, mut seen) = (line.to_owned(), 0);
        while self.opening.is_some() && seen < MOST_LINES_IN_ROW {
            if let Some(spans) = self.options.reader.spans_lines(&text) {
                return spans;
            }
            if seen == self.ahead.len() {
                self.ahead.extend(self.lines.next_bytes());
            }
            let Some(Ok(next)) = self.ahead.get(seen) else { break };
            text.extend(["\n", &String::from_utf8_lossy(next)]);
            seen += 1;
        }
        false
    }

    fn take_whole(&mut self, begins_like_moves: bool) -> Result<Item> {
        let (mut text, options) = self.opening.take().unwrap_or_default();
        for line in mem::take(&mut self.ahead) {
            text.extend([&String::from_utf8_lossy(&line?), "\n"]);
        }
        text.push_str(&self.lines.rest()?);
        ensure!(text.len() <= MAX_FILE, TextError::TooLarge(MAX_FILE));
        let mut entry = Entry::read(Place::Whole, text, &options);
        if let Some(error) = entry.listed.as_mut().err().filter(|_| begins_like_moves) {
            *error = anyhow!("{error}; if each line is a list of moves, add --from moves");
        }
        Ok(self.entry(entry))
    }

    fn take_entry(&mut self, mut row: Vec<u8>, line: String) -> Result<Entry> {
        let place = Place::Line(self.number);
        let Some((header, mut splitter)) = self.table.take() else {
            if let Some(name) = &self.options.column {
                bail!("--column is given, but no header names the column {name:?}");
            }
            return Ok(Entry::read(place, line, &self.options));
        };
        // A quoted cell may hold line breaks.
        let mut cells = splitter.split(&row);
        for _ in 1..if self.options.line_by_line { 1 } else { MOST_LINES_IN_ROW } {
            let Some(next) = cells.is_none().then(|| self.next_line()).flatten() else { break };
            row.push(b'\n');
            row.extend(next?);
            cells = splitter.split(&row);
        }
        let listed = match &cells {
            Some(cells) => table::read_row(&header, cells, &self.options),
            None => Err(anyhow!("a quotation mark opens a cell that never ends")),
        };
        self.table = Some((header, splitter));
        let text = String::from_utf8_lossy(&row).into_owned();
        Ok(Entry { place, text, cells: cells.unwrap_or_else(|| vec![row]), listed })
    }

    fn entry(&mut self, entry: Entry) -> Item {
        (self.opening, self.title) = (None, None);
        (self.has_entries, self.is_under_entry) = (true, true);
        Item::Entry(entry.into())
    }
}

/// An error ends the list. One that concerns only a position is in its [`Entry`].
impl Iterator for List {
    type Item = Result<Item>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let item = self.advance();
        self.has_ended |= item.is_err();
        item.transpose()
    }
}
