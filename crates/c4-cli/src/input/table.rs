//! The rows of a table.

use std::borrow::Cow;

use anyhow::{Context, Result, ensure};
use c4_core::notation::{Form, Layout, Reader};
use c4_play::input::InputError;

use super::entry::{Claims, Listed, Options, score};
use super::header::{Header, Source, key, numbered};

/// The position in the row with these `cells`, and the scores that are to be checked.
pub(super) fn read_row(header: &Header, cells: &[Vec<u8>], options: &Options) -> Result<Listed> {
    let mut cells: Vec<_> = cells.iter().map(|cell| String::from_utf8_lossy(cell)).collect();
    let filled = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |at| at + 1);
    let named = header.keys.iter().rposition(|key| !key.is_empty()).map_or(0, |at| at + 1);
    ensure!(
        filled <= named,
        "the row has {filled} cells, but the header names {named}; quote moves that have separators"
    );
    cells.resize(header.keys.len(), Cow::default());
    let cells: Vec<_> = cells.iter().map(|cell| cell.trim()).collect();
    ensure!(!matches!(&*key(cells[0]), "total" | "sum"), "the row is a total, and no position");

    let (text, reader) = position(header, &cells, options)?;
    let listed = Listed::read_alone(&text, &reader)?;
    let columns = match options.claims {
        Claims::None => return Ok(listed),
        Claims::One => {
            header.column(&["score", "value", "eval", "evaluation"]).into_iter().collect()
        }
        Claims::EachColumn => numbered(&header.keys, "score"),
    };
    let wanted = if options.claims == Claims::One { 1 } else { listed.game.rules().cols() };
    ensure!(
        columns.len() == wanted,
        "--check needs {wanted} column(s) called score, or score_1, …"
    );
    let claim =
        |at: usize| score(cells[at]).with_context(|| format!("{:?} is not a score", cells[at]));
    Ok(Listed { claimed: columns.into_iter().map(claim).collect::<Result<_>>()?, ..listed })
}

/// The text of the position, and a reader that has taken in the other cells.
fn position(header: &Header, cells: &[&str], options: &Options) -> Result<(String, Reader)> {
    let reader = options.reader.clone();
    let (columns, mut reader) = match &header.source {
        Source::Column(column) => (std::slice::from_ref(column), reader),
        Source::Moves(columns) => (&columns[..], reader),
        // Kaggle's data set, whose order is known.
        Source::Cells(columns) if header.keys[columns[0]] == "pos01" => {
            let layout = reader.layout().unwrap_or(Layout::TopDown);
            (&columns[..], reader.with_form(Form::Array).with_layout(layout))
        }
        Source::Cells(columns) => (&columns[..], reader.with_form(Form::Array)),
        Source::Squares { cells: columns, cols } => {
            let mut reader = reader.with_form(Form::Array).with_layout(Layout::Columns);
            reader
                .note(&format!("cols={cols} rows={}", columns.len() / cols))
                .map_err(InputError::from)?;
            (&columns[..], reader)
        }
    };
    // To the reader, `rows` above `4` is the comment `# rows: 4`, which may give rules or the turn.
    for (column, name) in header.cells.iter().enumerate() {
        let value = if columns.contains(&column) { "" } else { cells[column] };
        let note = format!("# {}: {value}", String::from_utf8_lossy(name));
        reader.note(&note.replace(['\n', '\r'], " ")).map_err(InputError::from)?;
    }
    let parts = columns.iter().map(|&column| cells[column]);
    let text = match header.source {
        Source::Column(column) => cells[column].to_owned(),
        _ => parts.map(|part| part.trim_end_matches(".0")).collect::<Vec<_>>().join(","),
    };
    let is_missing = text.trim_matches(',').is_empty() && options.claims == Claims::None;
    ensure!(!is_missing, "the position's cell is empty; for the empty board, write []");
    Ok((text, reader))
}
