//! The rows of a table, read as its header says.

use std::io::{Cursor, SeekFrom};

use c4_core::notation::{Form, Layout, ParseErrorKind, Reader, WarningKind, strip_comment};

use super::header::{Header, Source, Turn, csv_reader};
use super::scores::{Claims, Listed, spreadsheet_error, whole_number};
use super::{InputError, TableError, error};
use crate::text::{printable, shortened};

/// A spreadsheet keeps this many digits of a number, and writes zeros for the rest.
pub const SPREADSHEET_DIGITS: usize = 15;
/// The most digits in a count of moves.
const LONGEST_COUNT: usize = 2;
/// What begins a row that sums up the others. A sum of moves can pass for moves.
const TOTALS: [&str; 4] = ["total", "totals", "grand total", "sum"];

#[derive(Debug)]
pub(super) struct Table {
    pub(super) header: Header,
    source: Source,
    /// The columns with a number of the rules, with the rules in words, and with the side to move.
    rules: Vec<usize>,
    rules_in_words: Option<usize>,
    turn: Option<Turn>,
    /// The columns that could hold the position instead, unless the user has chosen one.
    rivals: Vec<usize>,
    /// Kept from row to row, since it is slow to build.
    parser: csv::Reader<Cursor<Vec<u8>>>,
}

impl Table {
    pub(super) fn new(header: Header, source: Source, is_chosen: bool) -> Self {
        Self {
            rules: header.rules(),
            rules_in_words: header.rules_in_words(),
            turn: header.turn(),
            rivals: if is_chosen { Vec::new() } else { header.rivals(&source) },
            parser: csv_reader(Cursor::default(), header.delimiter),
            header,
            source,
        }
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
        if TOTALS.iter().any(|word| word.eq_ignore_ascii_case(cell(0).trim_end_matches(':'))) {
            return Err(TableError::Total.into());
        }
        let (reader, warnings) = self.with_rules(reader, cell)?;
        self.refuse_rival(cell, &reader)?;
        let mut listed =
            self.with_turn(cell, |turn| self.position(line, cell, turn, claims, &reader))?;
        listed.warnings.extend(warnings);
        let reader = reader.with_rules(listed.game.rules());
        listed.warnings.extend(self.rules_in_notes(cells, &reader));
        let claimed = self.scores(cell, claims.count(&reader)?)?;
        Ok(Listed { claimed, ..listed })
    }

    /// Warnings about words in the unread cells that speak of other rules, or of counting from 0.
    fn rules_in_notes(&self, cells: &[String], reader: &Reader) -> Vec<String> {
        let is_read =
            |index| self.source.columns().contains(&index) || self.rules_in_words == Some(index);
        let is_doubtful = |cell| {
            reader.under(cell).map_or(true, |(_, warnings)| {
                warnings.iter().any(|warning| warning.kind() != WarningKind::Unread)
            })
        };
        let notes = cells.iter().enumerate().filter(|&(index, cell)| {
            cell.contains(|c: char| c.is_alphabetic() || c == '×')
                && !is_read(index)
                && is_doubtful(cell.as_str())
        });
        let warn = |(index, _)| {
            let name = self.header.list([index]);
            format!("the column {name} may give other rules or numbering, and was not read")
        };
        notes.map(warn).collect()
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

    /// Under `game,moves`, the row `4455,4` may be a game and its length.
    fn refuse_rival<'a>(
        &self,
        cell: impl Fn(usize) -> &'a str,
        reader: &Reader,
    ) -> Result<(), TableError> {
        let Source::Column(chosen) = self.source else { return Ok(()) };
        let is_game = |&&index: &&usize| {
            cell(index).len() > LONGEST_COUNT && reader.read(cell(index)).is_ok()
        };
        let may_be_count = (1..=LONGEST_COUNT).contains(&cell(chosen).len());
        match self.rivals.iter().filter(|_| may_be_count).find(is_game) {
            Some(&rival) => Err(TableError::Doubt(self.header.list([chosen, rival]))),
            None => Ok(()),
        }
    }

    fn is_position_first(&self) -> bool {
        let first = self.header.names.iter().position(|name| !name.is_empty());
        let is_framed = self.header.delimiter == b'|';
        let start = self.source.columns().iter().copied().min();
        start == Some(0) || (is_framed && start == first)
    }

    /// Calls `read` with a comment that tells the side to move, which the reader then checks.
    fn with_turn<'a>(
        &self,
        cell: impl Fn(usize) -> &'a str,
        read: impl Fn(&str) -> Result<Listed, InputError>,
    ) -> Result<Listed, InputError> {
        let Some(turn @ (Turn::Sure(index) | Turn::Vague(index))) = self.turn else {
            return read("");
        };
        let side = Some(cell(index)).filter(|side| !side.contains(' ')).unwrap_or_default();
        match (read(&format!(" # to move: {}", printable(side))), turn) {
            (Err(error), Turn::Vague(_)) => {
                let mut listed = read("")?;
                listed.warnings.push(error.to_string());
                Ok(listed)
            }
            (listed, _) => listed,
        }
    }

    fn position<'a>(
        &self,
        line: &str,
        cell: impl Fn(usize) -> &'a str,
        turn: &str,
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
            let listed = Listed::read_alone(&text, turn, &reader)?;
            let written =
                if claims == Claims::None { strip_comment(line).to_owned() } else { text };
            Ok(Listed { written, ..listed })
        };
        match &self.source {
            Source::Column(index) => read_cell(cell(*index), turn, claims, reader),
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

    /// `reader`, with the rules that the row gives, and the warnings about them.
    fn with_rules<'a>(
        &self,
        reader: &Reader,
        cell: impl Fn(usize) -> &'a str,
    ) -> Result<(Reader, Vec<String>), InputError> {
        let (mut reader, warnings) = match self.rules_in_words.map(&cell) {
            Some(words) => match words.parse() {
                Ok(rules) => (reader.with_rules(rules), Vec::new()),
                Err(_) => reader.under(words)?,
            },
            None => (*reader, Vec::new()),
        };
        for &index in self.rules.iter().filter(|&&index| !cell(index).is_empty()) {
            let size = whole_number(cell(index)).and_then(|size| usize::try_from(size).ok());
            let sized = size.and_then(|size| reader.with_named(&self.header.names[index], size));
            reader = sized.ok_or_else(|| self.bad_cell(index, cell(index), "a whole number"))?;
        }
        Ok((reader, warnings.iter().map(|warning| error::describe(warning, None)).collect()))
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
        let quoted = |text: &str| format!("{:?}", shortened(text, 24));
        TableError::BadCell {
            cell: quoted(cell),
            column: quoted(&self.header.names[index]),
            expected,
        }
    }
}

/// Reads the cell that holds the position. `turn` is a comment on it, or empty.
fn read_cell(
    cell: &str,
    turn: &str,
    claims: Claims,
    reader: &Reader,
) -> Result<Listed, InputError> {
    let text =
        if cell.starts_with('#') || cell.contains('\n') { cell } else { strip_comment(cell) };
    if text.starts_with('#') {
        return Err(InputError::Spreadsheet(printable(text)));
    }
    // Only a score that is checked tells the empty board from a missing value.
    if text.is_empty() && claims == Claims::None {
        return Err(TableError::EmptyCell.into());
    }
    let comment = cell.split_once(text).map_or("", |(_, after)| after);
    let mut listed =
        Listed::read_alone(text, &[comment, turn].concat(), reader).map_err(|error| {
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
