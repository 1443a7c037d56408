//! Rows of the UCI Connect-4 data set.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::Excerpt;
use super::text::fields;
use super::{ParseError, Reader};
use crate::{Color, Position, Rules};

/// The position as a row of the UCI Connect-4 data set, without a label: `x` for red, `o` for
/// yellow and `b` for a blank, column by column from the bottom left.
pub fn uci(position: &Position) -> String {
    let letter = |cell| position.get(cell).map_or("b", |color| ["x", "o"][color.index()]);
    position.rules().all_cells().map(letter).collect::<Vec<_>>().join(",")
}

/// Whether `line` has enough cells to be meant as a row.
pub(crate) fn is_row(line: &str) -> bool {
    let cells: usize = labelled_fields(line).filter(|field| is_cells(field)).map(str::len).sum();
    cells >= Rules::MIN_SIDE * Rules::MIN_SIDE
}

pub(crate) fn read(reader: &Reader, line: &str) -> Result<Position, ParseError> {
    let rules = reader.rules()?;
    // Whatever follows the cells is the label.
    let cells: Vec<u8> =
        labelled_fields(line).take_while(|field| is_cells(field)).flat_map(str::bytes).collect();
    let (expected, found) = (rules.cells(), cells.len());
    if found != expected {
        let mut rest = labelled_fields(line).skip_while(|field| is_cells(field));
        return Err(ParseError::syntax(match (rest.next().map(Excerpt), rest.any(is_cells)) {
            (Some(bad), true) => format!("cell {} is {bad}, not x, o or b", found + 1),
            _ => format!("a data set row has {expected} cells of x, o or b, not {found}"),
        }));
    }
    reader.set_up(|cell| match cells[cell.column().index() * rules.rows() + cell.row().index()] {
        b'x' | b'X' => Some(Color::Red),
        b'o' | b'O' => Some(Color::Yellow),
        _ => None,
    })
}

/// The fields of `line`, with a label parted from cells that it was run together with.
fn labelled_fields(line: &str) -> impl Iterator<Item = &str> {
    fields(line).flat_map(|field| {
        let labels = ["win", "loss", "draw"].into_iter();
        let cells =
            labels.filter_map(|label| field.strip_suffix(label)).find(|rest| is_cells(rest));
        let (cells, label) = field.split_at(cells.map_or(field.len(), str::len));
        [cells, label].into_iter().filter(|part| !part.is_empty())
    })
}

fn is_cells(field: &str) -> bool {
    field.bytes().all(|byte| b"xob".contains(&byte.to_ascii_lowercase()))
}
