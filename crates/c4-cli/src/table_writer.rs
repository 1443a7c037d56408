//! `--csv`: the cells of the input, written back with those that a command adds.

use std::io::{self, Write};

use c4_play::text::printable;

use crate::input::SPREADSHEET_DIGITS;

/// A table on standard output, whose header has been written.
pub(crate) struct TableWriter {
    delimiter: u8,
    /// How many columns are the input's.
    given: usize,
    added: usize,
}

impl TableWriter {
    /// Writes the input's `names`, and then the `added` ones, changed if need be to differ from them.
    pub(crate) fn begin(
        names: Vec<Vec<u8>>,
        delimiter: u8,
        mut added: Vec<String>,
    ) -> io::Result<Self> {
        let is_taken =
            |new: &String| names.iter().any(|name| name.eq_ignore_ascii_case(new.as_bytes()));
        while added.iter().any(is_taken) {
            added = added.iter().map(|name| format!("c4_{name}")).collect();
        }
        let delimiter = if matches!(delimiter, b'|' | b' ') { b',' } else { delimiter };
        let table = Self { delimiter, given: names.len(), added: added.len() };
        table.write(names, added)?;
        Ok(table)
    }

    /// Writes a row. A cell that is missing is written empty.
    pub(crate) fn write(
        &self,
        mut cells: Vec<Vec<u8>>,
        added: impl IntoIterator<Item = String>,
    ) -> io::Result<()> {
        if cells.iter().skip(self.given).any(|surplus| !surplus.trim_ascii().is_empty()) {
            // Cells beyond the header would push the added ones out of their columns.
            cells = vec![cells.join(&self.delimiter)];
        }
        cells.resize(self.given, Vec::new());
        cells.extend(added.into_iter().map(String::into_bytes));
        cells.resize(cells.len().max(self.given + self.added), Vec::new());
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
pub(crate) fn as_no_number(moves: &str) -> String {
    let is_digits = moves.bytes().all(|byte| byte.is_ascii_digit());
    if moves.is_empty() {
        "[]".to_owned()
    } else if is_digits && (moves.len() > SPREADSHEET_DIGITS || moves.starts_with('0')) {
        moves.chars().map(String::from).collect::<Vec<_>>().join(" ")
    } else {
        moves.to_owned()
    }
}
