//! Rows of the UCI Connect-4 data set.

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
    let cells: usize = fields(line).filter(|field| is_cells(field)).map(str::len).sum();
    cells >= Rules::MIN_SIDE * Rules::MIN_SIDE && !line.contains('/')
}

pub(crate) fn read(reader: &Reader, line: &str) -> Result<Position, ParseError> {
    let mut fields: Vec<&str> = fields(line).collect();
    let _label = fields.pop_if(|last| !is_cells(last));
    if let Some(index) = fields.iter().position(|field| !is_cells(field)) {
        let (number, found) = (index + 1, Excerpt(fields[index]));
        return Err(ParseError::syntax(format_args!("cell {number} is {found}, not x, o or b")));
    }
    let (cells, rules) = (fields.concat().into_bytes(), reader.rules()?);
    if cells.len() != rules.cells() {
        let (expected, found) = (rules.cells(), cells.len());
        let message = format_args!("a data set row has {expected} cells of x, o or b, not {found}");
        return Err(ParseError::syntax(message));
    }
    reader.set_up(|cell| match cells[cell.column().index() * rules.rows() + cell.row().index()] {
        b'x' | b'X' => Some(Color::Red),
        b'o' | b'O' => Some(Color::Yellow),
        _ => None,
    })
}

fn is_cells(field: &str) -> bool {
    field.bytes().all(|byte| b"xob".contains(&byte.to_ascii_lowercase()))
}
