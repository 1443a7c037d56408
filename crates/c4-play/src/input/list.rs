//! A stream with a position on each line, or in each row of a table.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::path::Path;

use c4_core::Position;
use c4_core::notation::strip_comment;

use super::header::{Header, Source, is_compact};
use super::heading::{Heading, gives_rules, is_plainly_title};
use super::opening::{Opening, Patience, Piece};
use super::scores::{Claims, spreadsheet_error};
use super::table::Table;
use super::{Entry, InputError, Item, ListOptions, Place, TableError};
use crate::text::{self, LineError, Lines, MAX_LINE};

/// The positions in a file or on standard input, as they arrive and in bounded memory.
///
/// On standard input a blank line is the empty board; in a named file it is skipped.
#[derive(Debug)]
pub struct List {
    source: Opening,
    /// Its reader has the rules that the titles so far have given.
    options: ListOptions,
    is_stdin: bool,
    /// The number of the last line that was read.
    number: usize,
    heading: Heading,
    /// The last title. Files that were joined have it again further down.
    title: Option<String>,
    possible_header: Option<PossibleHeader>,
    table: Option<Table>,
    /// The first position, or `Some(None)` if the first entry was none.
    first: Option<Option<Position>>,
    found: VecDeque<Item>,
    has_ended: bool,
}

/// Names that are a header if the next row fits them.
#[derive(Debug)]
struct PossibleHeader {
    header: Header,
    /// What they are otherwise, unless that is a comment.
    title: Option<String>,
    /// Their line.
    number: usize,
}

impl List {
    /// Opens a file, or standard input for `-`.
    ///
    /// # Errors
    ///
    /// If the file cannot be opened.
    pub fn open(path: &Path, options: ListOptions) -> Result<Self, InputError> {
        let source = text::open(path).map_err(|error| InputError::from(error).in_file(path))?;
        let is_stdin = text::is_stdin(path);
        let patience = if is_stdin && io::stdin().is_terminal() {
            Patience::Terminal
        } else if !is_stdin && path.is_file() {
            Patience::File
        } else {
            Patience::Pipe
        };
        Ok(Self::new(Lines::new(source), options, is_stdin, patience))
    }

    /// The list in the `lines` of a file, for which nobody waits.
    pub fn of_file(lines: Lines, options: ListOptions) -> Self {
        Self::new(lines, options, false, Patience::File)
    }

    pub(super) fn of_text(text: &str, options: ListOptions) -> Self {
        Self::of_file(Lines::new(io::Cursor::new(text.to_owned())), options)
    }

    fn new(lines: Lines, options: ListOptions, is_stdin: bool, patience: Patience) -> Self {
        // A position that is spread over lines has no place for a score.
        let is_list = options.line_by_line || options.claims != Claims::None;
        let patience = if is_list { Patience::None } else { patience };
        Self {
            source: Opening::new(lines, options.reader, options.column.clone(), patience),
            options,
            is_stdin,
            number: 0,
            heading: Heading::default(),
            title: None,
            possible_header: None,
            table: None,
            first: None,
            found: VecDeque::new(),
            has_ended: false,
        }
    }

    /// Reads one more piece of the input, and adds what it holds to `found`.
    fn advance(&mut self) -> Result<(), InputError> {
        self.number += 1;
        match self.source.next()? {
            Some(Piece::Line(line)) => return self.take_line(line),
            Some(Piece::TooLong) => {
                let (place, listed) = (Place::Line(self.number), Err(LineError::TooLong.into()));
                self.add_entry(Entry { place, text: String::new(), cells: Vec::new(), listed });
            }
            Some(Piece::Whole(text)) => {
                self.heading = Heading::default();
                let entry = Entry::read(Place::Whole, text, Claims::None, &self.options.reader);
                // The moves above a picture have had their answer before the picture came.
                let position = entry.listed.as_ref().ok().map(|listed| listed.game.position());
                if position.is_none() || position != self.first.as_ref().and_then(Option::as_ref) {
                    self.add_entry(entry);
                }
            }
            None => {
                self.has_ended = true;
                self.settle_header("")?;
                self.settle_heading()?;
            }
        }
        Ok(())
    }

    fn take_line(&mut self, line: String) -> Result<(), InputError> {
        let content = strip_comment(&line);
        let is_comment =
            content.is_empty() && line.contains(['#', '`']) && !self.is_hashed_row(&line);
        if is_comment {
            self.add_to_heading(&line, self.number)?;
            self.note_commented_header(&line);
        } else if !self.is_filler(&line) {
            self.settle_header(&line)?;
            if !self.take_header(&line)? && !self.take_title(content)? {
                return self.take_entry(line);
            }
        }
        self.found.push_back(Item::Skipped(Place::Line(self.number), line));
        Ok(())
    }

    /// NumPy writes a header as a comment: `# id,moves`.
    fn note_commented_header(&mut self, comment: &str) {
        let names = comment.trim_start_matches(['#', ' ']);
        if self.is_above_data()
            && self.possible_header.is_none()
            && let Some(header) = Header::split(names).filter(|header| header.is_sure(names))
        {
            self.possible_header =
                Some(PossibleHeader { header, title: None, number: self.number });
        }
    }

    const fn is_above_data(&self) -> bool {
        self.first.is_none() && self.table.is_none()
    }

    /// Whether a line that begins with `#` is a row or a header all the same.
    fn is_hashed_row(&self, line: &str) -> bool {
        let is_header =
            self.first.is_none() && ["#,", "#;"].iter().any(|start| line.starts_with(start));
        let is_row = self.table.as_ref().is_some_and(|table| table.is_row(line));
        let is_first_row =
            self.possible_header.as_ref().is_some_and(|PossibleHeader { header, .. }| {
                let source = header.source(self.options.column.as_deref());
                !matches!(source, Some(Ok(Source::Column(0))))
                    && !line.starts_with("# ")
                    && header.fits(line)
            });
        is_header || is_row || is_first_row || spreadsheet_error(line).is_some()
    }

    /// Whether `line` is a blank that means nothing, a rule under a title, or a title again.
    fn is_filler(&self, line: &str) -> bool {
        let consists_of =
            |signs: &str| line.chars().all(|c| c.is_whitespace() || signs.contains(c));
        let is_empty_board = self.is_stdin
            && self.table.is_none()
            && (self.options.claims == Claims::None || !consists_of(""));
        if consists_of(",;") {
            return !is_empty_board;
        }
        let is_rule = consists_of("-=+:|") && line.len() > 2;
        let is_empty_row = self.table.is_some() && consists_of(",;\"|");
        // Excel's way to name the delimiter.
        let is_preamble = self.first.is_none() && (is_rule || line.starts_with("sep="));
        is_empty_row || is_preamble || self.title.as_deref() == Some(strip_comment(line))
    }

    /// Takes `line` for a header if it is one, or may be one.
    fn take_header(&mut self, line: &str) -> Result<bool, InputError> {
        let is_above_data = self.is_above_data();
        let is_again = self.table.as_ref().is_some_and(|table| table.is_header_again(line));
        let is_words = || self.table.is_none() && self.options.reader.form(line).is_none();
        if !is_above_data && !is_again && !is_words() {
            return Ok(false);
        }
        let names =
            if line.starts_with('#') || !line.contains('#') { line } else { strip_comment(line) };
        let has_source = |header: &Header| header.source(self.options.column.as_deref()).is_some();
        // With `--check`, the last numbers of a line are scores whatever stands above it.
        let is_unchecked = is_above_data && self.options.claims == Claims::None;
        let spaced = || Header::of_moves_and_score(names).filter(|_| is_unchecked);
        let Some(header) = Header::split(names).filter(has_source).or_else(spaced) else {
            if is_above_data && Header::is_spaced(names) {
                return Err(InputError::from(TableError::NoDelimiter).at(Place::Line(self.number)));
            }
            return Ok(false);
        };
        if is_again || header.is_sure(line) {
            self.begin_table(header, self.number)?;
        } else if is_above_data {
            let title = Some(names.to_owned());
            self.possible_header = Some(PossibleHeader { header, title, number: self.number });
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Decides on the possible header above `row`.
    fn settle_header(&mut self, row: &str) -> Result<(), InputError> {
        let Some(PossibleHeader { header, title, number }) = self.possible_header.take() else {
            return Ok(());
        };
        match title {
            _ if header.fits(row) => self.begin_table(header, number),
            Some(title) => self.add_title(&title, number),
            None => Ok(()),
        }
    }

    fn begin_table(&mut self, header: Header, number: usize) -> Result<(), InputError> {
        let Some(source) = header.source(self.options.column.as_deref()) else { return Ok(()) };
        let source = source.map_err(|error| InputError::from(error).at(Place::Line(number)))?;
        if self.table.as_ref().is_none_or(|table| table.header.names != header.names) {
            self.found.push_back(Item::Header {
                names: header.names.clone(),
                delimiter: header.delimiter,
            });
            let warn = |doubt| Item::Warning(format!("{}: {doubt}", Place::Line(number)));
            self.found.extend(header.doubts(&source, &self.options.reader).into_iter().map(warn));
        }
        self.table = Some(Table::new(header, source, self.options.column.is_some()));
        Ok(())
    }

    /// Takes `line` for a title if it is words that give rules, or that stand above the data.
    fn take_title(&mut self, line: &str) -> Result<bool, InputError> {
        if line.is_empty() || self.heading.reader(&self.options.reader).form(line).is_some() {
            return Ok(false);
        }
        let is_above_data = self.is_above_data();
        let is_title = match &self.table {
            _ if is_above_data => {
                !self.is_stdin || is_plainly_title(line) || self.is_column_name(line)
            }
            Some(table) => !table.header.fits(line) && gives_rules(line),
            None => gives_rules(line),
        };
        if is_title {
            self.add_title(line, self.number)?;
        }
        Ok(is_title)
    }

    fn is_column_name(&self, line: &str) -> bool {
        let column = self.options.column.as_deref();
        column.is_some_and(|name| name.eq_ignore_ascii_case(line.trim_matches(['"', ',', ';'])))
    }

    fn add_title(&mut self, line: &str, number: usize) -> Result<(), InputError> {
        let has_names = Header::split(line).is_some();
        let is_plain = is_plainly_title(line) && !(has_names && is_compact(line));
        if !is_plain && !gives_rules(line) && !self.is_column_name(line) {
            let advice = if has_names { "; if it is a header, add --column" } else { "" };
            let place = Place::Line(number);
            self.found.push_back(Item::Warning(format!("{place}: skipped as a title{advice}")));
        }
        if self.is_column_name(line) {
            self.options.column = None;
        }
        self.title = Some(line.to_owned()).filter(|_| !gives_rules(line));
        self.add_to_heading(line, number)
    }

    /// Takes the rules from the heading, now that it is complete.
    fn settle_heading(&mut self) -> Result<(), InputError> {
        let (reader, warnings) = self.heading.settle(&self.options.reader, self.first.is_some())?;
        self.options.reader = reader;
        self.found.extend(warnings.into_iter().map(Item::Warning));
        Ok(())
    }

    fn add_to_heading(&mut self, line: &str, number: usize) -> Result<(), InputError> {
        if self.heading.is_full(number) {
            self.settle_heading()?;
        }
        self.heading.add(line, number);
        Ok(())
    }

    fn take_entry(&mut self, mut text: String) -> Result<(), InputError> {
        self.settle_heading()?;
        let ListOptions { reader, claims, .. } = self.options;
        let place = Place::Line(self.number);
        let Some(table) = &mut self.table else {
            if let Some(name) = &self.options.column {
                return Err(TableError::NoHeader(format!("{name:?}")).into());
            }
            self.add_entry(Entry::read(place, text, claims, &reader));
            return Ok(());
        };
        // A quoted cell may hold line breaks.
        let mut cells = table.split(&text);
        while cells.is_none() && !self.options.line_by_line && text.len() <= MAX_LINE {
            let Some(Piece::Line(line)) = self.source.next()? else { break };
            self.number += 1;
            text.extend(["\n", &line]);
            // The line begins within quotes, so it shows by itself whether the row ends on it.
            cells = table.split(&format!("\"{line}")).and_then(|_| table.split(&text));
        }
        let listed = match &cells {
            Some(cells) => table.read(&text, cells, claims, &reader),
            None => Err(TableError::OpenQuote.into()),
        };
        self.add_entry(Entry { place, text, cells: cells.unwrap_or_default(), listed });
        Ok(())
    }

    fn add_entry(&mut self, entry: Entry) {
        let position = || entry.listed.as_ref().ok().map(|listed| listed.game.position().clone());
        self.first.get_or_insert_with(position);
        self.found.push_back(Item::Entry(Box::new(entry)));
    }
}

impl Iterator for List {
    type Item = Result<Item, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.found.is_empty() && !self.has_ended {
            if let Err(error) = self.advance() {
                self.has_ended = true;
                return Some(Err(error));
            }
        }
        self.found.pop_front().map(Ok)
    }
}
