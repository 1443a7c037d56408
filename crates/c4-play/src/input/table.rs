//! The rows of a table, read as its header says.

use std::io::{Cursor, SeekFrom};

use c4_core::notation::{Form, Layout, ParseErrorKind, Reader, strip_comment};

use super::header::{Header, Source, csv_reader};
use super::scores::{Claims, Listed, spreadsheet_error, whole_number};
use super::{InputError, TableError};

/// A spreadsheet keeps this many digits of a number, and writes zeros for the rest.
const SPREADSHEET_DIGITS: usize = 15;

#[derive(Debug)]
pub(super) struct Table {
    pub(super) header: Header,
    source: Source,
    /// Kept from row to row, since it is slow to build.
    parser: csv::Reader<Cursor<Vec<u8>>>,
}

impl Table {
    pub(super) fn new(header: Header, source: Source) -> Self {
        Self { parser: csv_reader(Cursor::default(), header.delimiter), header, source }
    }

    /// The cells of `row`, or `None` if it ends within a quoted cell.
    pub(super) fn split(&mut self, row: &str) -> Option<Vec<String>> {
        *self.parser.get_mut() = Cursor::new([row, "\n\n"].concat().into_bytes());
        self.parser.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        let mut record = csv::StringRecord::new();
        self.parser.read_record(&mut record).ok()?;
        let is_open = record.iter().next_back().is_some_and(|cell| cell.ends_with("\n\n"));
        (!is_open).then(|| record.iter().map(str::to_owned).collect())
    }

    /// Whether `line`, which begins with `#`, is a row such as `#7,4453` and not a comment.
    pub(super) fn is_row(&self, line: &str) -> bool {
        !self.is_position_first() && !line.trim_start().starts_with("# ") && self.header.fits(line)
    }

    /// Whether `line` heads another table that was joined to this one, perhaps in another order.
    pub(super) fn is_header_again(&self, line: &str) -> bool {
        let name = &self.header.names[self.source.columns()[0]];
        let names = || line.split(char::from(self.header.delimiter));
        line.contains(name) && names().any(|cell| cell.trim_matches([' ', '"']) == name)
    }

    /// Reads the row with these `cells`, which was written as `line`.
    pub(super) fn read(
        &self,
        line: &str,
        cells: &[String],
        claims: Claims,
        reader: &Reader,
    ) -> Result<Listed, InputError> {
        let filled =
            cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        let width = self.header.names.len();
        if self.is_plain_line(line, cells.len(), filled, claims.count(reader)?, reader) {
            return Listed::read(line, claims.count(reader)?, reader);
        }
        if filled > width || (cells.len() < self.header.named_width() && !self.is_position_first())
        {
            return Err(TableError::CellCount { row: cells.len(), header: width }.into());
        }
        let cell = |index: usize| cells.get(index).map_or("", |cell| cell.trim());
        let reader = self.with_rules(reader, cell)?;
        let listed = self.position(line, cell, claims, &reader)?;
        let claimed = self.scores(cell, claims.count(&reader.with_rules(listed.game.rules()))?)?;
        Ok(Listed { claimed, ..listed })
    }

    /// Whether the row means what it would without the header: it is one cell, or its position
    /// comes first and has delimiters of its own.
    fn is_plain_line(
        &self,
        line: &str,
        cells: usize,
        filled: usize,
        scores: usize,
        reader: &Reader,
    ) -> bool {
        let width = self.header.named_width();
        let spills = || match reader.form(strip_comment(line)) {
            Some(Form::Uci) => filled != width,
            Some(Form::Json) => !line.starts_with('"'),
            _ => filled > width && scores > 0 && width == 1 + scores,
        };
        let is_damaged = spreadsheet_error(line).is_some();
        self.is_position_first()
            && !is_damaged
            && ((cells == 1 && (scores > 0 || !line.starts_with('"'))) || spills())
    }

    fn is_position_first(&self) -> bool {
        let first = self.header.names.iter().position(|name| !name.is_empty());
        let is_framed = self.header.delimiter == b'|';
        let start = self.source.columns().iter().copied().min();
        start == Some(0) || (is_framed && start == first)
    }

    fn position<'a>(
        &self,
        line: &str,
        cell: impl Fn(usize) -> &'a str,
        claims: Claims,
        reader: &Reader,
    ) -> Result<Listed, InputError> {
        let read_cells = |columns: &[usize], reader: Reader| {
            let symbol = |&index: &usize| match (cell(index), whole_number(cell(index))) {
                (_, Some(number @ -1..=2)) => Ok(number.to_string()),
                (letter @ ("x" | "o" | "b" | "X" | "O" | "B"), _) => Ok(letter.to_owned()),
                (other, _) => Err(self.bad_cell(index, other, "0, 1, 2, -1, x, o or b")),
            };
            let text = columns.iter().map(symbol).collect::<Result<Vec<_>, _>>()?.join(",");
            if reader.form(&text) == Some(Form::Moves) {
                return Err(TableError::NoBoard.into());
            }
            let listed = Listed::read_alone(&text, "", &reader)?;
            let written =
                if claims == Claims::None { strip_comment(line).to_owned() } else { text };
            Ok(Listed { written, ..listed })
        };
        match &self.source {
            Source::Column(index) => read_cell(cell(*index), claims, reader),
            Source::Moves(columns) => {
                let number = |cell: &'a str| cell.strip_suffix(".0").unwrap_or(cell);
                let moves: Vec<_> = columns.iter().map(|&index| number(cell(index))).collect();
                Listed::read_alone(&moves.join(","), "", reader)
            }
            Source::Cells(columns, layout) => {
                let layout = layout.filter(|_| reader.layout().is_none());
                let reader = layout.map_or(*reader, |layout| reader.with_layout(layout));
                read_cells(columns, reader)
            }
            Source::Squares(columns, [cols, rows]) => {
                let reader = reader.with_cols(*cols).with_rows(*rows).with_layout(Layout::Columns);
                read_cells(columns, reader)
            }
        }
    }

    /// `reader`, with the rules that the row gives.
    fn with_rules<'a>(
        &self,
        reader: &Reader,
        cell: impl Fn(usize) -> &'a str,
    ) -> Result<Reader, InputError> {
        let mut reader = match self.header.rules_in_words() {
            Some(index) => reader.under(cell(index))?.0,
            None => *reader,
        };
        let setters = [Reader::with_cols, Reader::with_rows, Reader::with_connect];
        for (index, set) in self.header.rules().into_iter().zip(setters) {
            if let Some(index) = index.filter(|&index| !cell(index).is_empty()) {
                let size = whole_number(cell(index)).and_then(|size| usize::try_from(size).ok());
                reader = set(
                    reader,
                    size.ok_or_else(|| self.bad_cell(index, cell(index), "a whole number"))?,
                );
            }
        }
        Ok(reader)
    }

    fn scores<'a>(
        &self,
        cell: impl Fn(usize) -> &'a str,
        count: usize,
    ) -> Result<Vec<i32>, TableError> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let columns = self.header.scores(&self.source, count);
        let columns = columns.ok_or(TableError::NoScoreColumn(count))?;
        let mut scores = Vec::new();
        for &index in &columns {
            let text = strip_comment(cell(index)).trim_start_matches('\'');
            let wrong = || self.bad_cell(index, cell(index), "a whole number");
            if columns.len() == count {
                scores.push(whole_number(text).ok_or_else(wrong)?);
            } else {
                let numbers = text.split([' ', ',', '[', ']']).filter(|number| !number.is_empty());
                scores = numbers.map(whole_number).collect::<Option<_>>().ok_or_else(wrong)?;
            }
        }
        Ok(scores)
    }

    fn bad_cell(&self, index: usize, cell: &str, expected: &'static str) -> TableError {
        let quoted = |text: &str| format!("{:?}", text.chars().take(24).collect::<String>());
        TableError::BadCell {
            cell: quoted(cell),
            column: quoted(&self.header.names[index]),
            expected,
        }
    }
}

/// Reads the cell that holds the position.
fn read_cell(cell: &str, claims: Claims, reader: &Reader) -> Result<Listed, InputError> {
    let text =
        if cell.starts_with('#') || cell.contains('\n') { cell } else { strip_comment(cell) };
    if text.starts_with('#') {
        return Err(InputError::Spreadsheet(crate::text::printable(text)));
    }
    // Only a score that is checked tells the empty board from a missing value.
    if text.is_empty() && claims == Claims::None {
        return Err(TableError::EmptyCell.into());
    }
    let comment = cell.split_once(text).map_or("", |(_, after)| after);
    let mut listed = Listed::read_alone(text, comment, reader).map_err(|error| {
        let lost = text.trim_end_matches(".0").get(SPREADSHEET_DIGITS..).unwrap_or_default();
        let is_rounded = !lost.is_empty() && lost.bytes().all(|digit| digit == b'0');
        if is_rounded && error.parse_kind() == Some(ParseErrorKind::ColumnZero) {
            TableError::Rounded.into()
        } else {
            error
        }
    })?;
    if text.contains('\n') {
        listed.written = listed.game.to_string();
    }
    Ok(listed)
}
