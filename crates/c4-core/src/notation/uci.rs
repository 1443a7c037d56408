//! Rows of the UCI Connect-4 data set.

use alloc::string::String;
use alloc::vec::Vec;

use super::cells;
use super::error::ParseError;
use super::note::Part;
use super::terms::{Layout, Terms};
use super::text::{OPENERS, characters, fields};
use crate::Position;

/// The position as a row of the UCI Connect-4 data set, without a label: `x` for red, `o` for
/// yellow and `b` for a blank, column by column from the bottom left.
pub fn uci(position: &Position) -> String {
    let letter = |cell| position.get(cell).map_or("b", |color| ["x", "o"][color.index()]);
    position.rules().all_cells().map(letter).collect::<Vec<_>>().join(",")
}

/// Whether `line` has more of these cells than a row of a picture, and enough for three columns.
pub(super) fn begins(line: &str, terms: &Terms) -> bool {
    let count = cells(line).len();
    !line.starts_with(OPENERS)
        && count > terms.get(Part::Cols)
        && count / 3 >= terms.get(Part::Rows)
}

pub(super) fn read(line: &str, terms: &mut Terms) -> Result<Position, ParseError> {
    cells::board(&[cells(line)], &[Layout::Columns], terms)
        .map_err(|error| error.in_form("the data set row"))
}

/// The cells that `line` begins with. Whatever follows them is the label.
fn cells(line: &str) -> Vec<String> {
    let fields = fields(line).map(|field| {
        let mut labels = ["win", "loss", "draw"].into_iter();
        let packed = labels.find_map(|label| field.strip_suffix(label));
        packed.filter(|cells| !cells.is_empty()).unwrap_or(field)
    });
    let is_cells = |field: &&str| field.chars().all(|c| "xobXOB".contains(c));
    fields.take_while(is_cells).flat_map(characters).map(str::to_lowercase).collect()
}
