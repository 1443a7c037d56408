//! `--csv`: the rows of the input, written back with their scores.

use std::io::{self, Write};

use c4_core::Rules;
use c4_play::input::SPREADSHEET_DIGITS;
use c4_play::text::printable;

pub(super) struct TableWriter {
    /// Whether there is a score for each column of the board.
    all: bool,
    delimiter: u8,
    /// How many columns the input has, once a header is written, and how many are added to them.
    widths: Option<[usize; 2]>,
    /// Whether the input has a header. If not, the one column is the moves.
    is_table: bool,
}

impl TableWriter {
    pub(super) const fn new(all: bool) -> Self {
        Self { all, delimiter: b',', widths: None, is_table: false }
    }

    /// Writes a row, under the `header` of a table that has just begun. The row was written as `line`,
    /// and gets an empty cell for each of its `scores` that is missing.
    pub(super) fn write(
        &mut self,
        header: Option<(Vec<String>, u8)>,
        cells: Vec<String>,
        line: &str,
        moves: &str,
        rules: Rules,
        scores: &[Option<i32>],
    ) -> io::Result<()> {
        self.is_table |= header.is_some();
        let [width, added] = match (header, self.widths) {
            (Some((names, delimiter)), _) => self.write_header(names, delimiter, rules)?,
            (None, None) => self.write_header(vec!["moves".to_owned()], b',', rules)?,
            (None, Some(widths)) => widths,
        };
        // Cells beyond the header would push the scores out of their column.
        let fits = cells.get(width..).is_none_or(|surplus| surplus.concat().trim().is_empty());
        let mut row = match (self.is_table, fits && !cells.is_empty()) {
            (false, _) => vec![as_no_number(moves)],
            (true, false) => vec![line.to_owned()],
            (true, true) => cells,
        };
        row.resize(width, String::new());
        row.extend(
            scores.iter().map(|score| score.map(|score| score.to_string()).unwrap_or_default()),
        );
        row.resize(row.len().max(width + added), String::new());
        self.write_row(&row)
    }

    fn write_header(
        &mut self,
        mut names: Vec<String>,
        delimiter: u8,
        rules: Rules,
    ) -> io::Result<[usize; 2]> {
        let columns = rules.columns().map(|column| format!("score_{column}"));
        let mut added: Vec<_> = if self.all { columns.collect() } else { vec!["score".to_owned()] };
        while added.iter().any(|new| names.iter().any(|name| name.eq_ignore_ascii_case(new))) {
            added = added.iter().map(|name| format!("c4_{name}")).collect();
        }
        let widths = [names.len(), added.len()];
        self.widths = Some(widths);
        self.delimiter = if matches!(delimiter, b'|' | b' ') { b',' } else { delimiter };
        names.extend(added);
        self.write_row(&names)?;
        Ok(widths)
    }

    fn write_row(&self, cells: &[String]) -> io::Result<()> {
        // Written to memory first, so that a closed pipe stays the `io::Error` that it is.
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.delimiter).from_writer(Vec::new());
        writer.write_record(cells.iter().map(|cell| as_text(cell)))?;
        io::stdout().write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}

/// `cell`, such that no terminal obeys it and no spreadsheet takes it for a formula.
fn as_text(cell: &str) -> String {
    let lines =
        cell.split('\n').map(|line| line.split('\t').map(printable).collect::<Vec<_>>().join("\t"));
    let text = lines.collect::<Vec<_>>().join("\n");
    let is_number = text.trim().replacen(',', ".", 1).parse::<f64>().is_ok_and(f64::is_finite);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number;
    if is_formula { format!("'{text}") } else { text }
}

/// `moves`, with spaces between them if a spreadsheet would drop a digit from them as a number.
/// The empty board is `[]`, since an empty cell is a missing value.
fn as_no_number(moves: &str) -> String {
    let is_digits = moves.bytes().all(|byte| byte.is_ascii_digit());
    if moves.is_empty() {
        "[]".to_owned()
    } else if is_digits && (moves.len() > SPREADSHEET_DIGITS || moves.starts_with('0')) {
        moves.chars().map(String::from).collect::<Vec<_>>().join(" ")
    } else {
        moves.to_owned()
    }
}
