//! `--csv`: the rows of the input, written back with their scores.

use std::io::{self, Write};

use c4_core::Rules;
use c4_play::text::printable;

use crate::input::{Header, SPREADSHEET_DIGITS};

pub(super) struct TableWriter {
    /// Whether there is a score for each column of the board.
    all: bool,
    delimiter: u8,
    /// How many columns the input has, once a header is written, and how many are added to them.
    widths: Option<[usize; 2]>,
}

impl TableWriter {
    pub(super) const fn new(all: bool) -> Self {
        Self { all, delimiter: b',', widths: None }
    }

    /// Writes a row, under the `header` of a table that has just begun. A line of a list has no
    /// `cells`, only its `moves`. Each of the `scores` that is missing gets an empty cell.
    pub(super) fn write(
        &mut self,
        header: Option<Header>,
        mut cells: Vec<Vec<u8>>,
        moves: &str,
        rules: Rules,
        scores: &[Option<i32>],
    ) -> io::Result<()> {
        let [width, added] = match (header, self.widths) {
            (Some(header), _) => self.write_header(header.cells, header.delimiter, rules)?,
            (None, None) => self.write_header(vec!["moves".into()], b',', rules)?,
            (None, Some(widths)) => widths,
        };
        if cells.is_empty() {
            cells.push(as_no_number(moves).into());
        } else if cells.iter().skip(width).any(|surplus| !surplus.trim_ascii().is_empty()) {
            // Cells beyond the header would push the scores out of their column.
            cells = vec![cells.join(&self.delimiter)];
        }
        cells.resize(width, Vec::new());
        let written = |score: &Option<i32>| score.map_or(Vec::new(), |it| it.to_string().into());
        cells.extend(scores.iter().map(written));
        cells.resize(cells.len().max(width + added), Vec::new());
        self.write_row(&cells)
    }

    fn write_header(
        &mut self,
        mut names: Vec<Vec<u8>>,
        delimiter: u8,
        rules: Rules,
    ) -> io::Result<[usize; 2]> {
        let columns = rules.columns().map(|column| format!("score_{column}"));
        let mut added: Vec<_> = if self.all { columns.collect() } else { vec!["score".to_owned()] };
        while added
            .iter()
            .any(|new| names.iter().any(|name| name.eq_ignore_ascii_case(new.as_bytes())))
        {
            added = added.iter().map(|name| format!("c4_{name}")).collect();
        }
        let widths = [names.len(), added.len()];
        self.widths = Some(widths);
        self.delimiter = if matches!(delimiter, b'|' | b' ') { b',' } else { delimiter };
        names.extend(added.into_iter().map(String::into_bytes));
        self.write_row(&names)?;
        Ok(widths)
    }

    fn write_row(&self, cells: &[Vec<u8>]) -> io::Result<()> {
        // Written to memory first, so that a closed pipe stays the `io::Error` that it is.
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.delimiter).from_writer(Vec::new());
        writer.write_record(cells.iter().map(|cell| as_text(cell)))?;
        io::stdout().write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}

/// `cell`, such that no terminal obeys it and no spreadsheet takes it for a formula. Bytes that are
/// not UTF-8 stay as they are, so a Windows-1252 file keeps its accents.
fn as_text(cell: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(cell);
    let is_number = text.trim().replacen(',', ".", 1).parse::<f64>().is_ok_and(f64::is_finite);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number;
    let mut bytes = Vec::from(if is_formula { "'" } else { "" });
    for chunk in cell.utf8_chunks() {
        for piece in chunk.valid().split_inclusive(['\n', '\t']) {
            let visible = piece.trim_end_matches(['\n', '\t']);
            bytes.extend(printable(visible).bytes().chain(piece[visible.len()..].bytes()));
        }
        bytes.extend(chunk.invalid());
    }
    bytes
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
