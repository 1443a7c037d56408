//! What the coach calls columns, cells and lines.

use std::fmt::Display;

use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Column, WinningLine};

/// Names places on the board, counting columns as the reader does.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wording(Numbering);

impl Wording {
    pub(super) const fn new(numbering: Numbering) -> Self {
        Self(numbering)
    }

    /// `column 4`.
    pub(super) fn column(self, column: Column) -> String {
        format!("column {}", self.0.number(column))
    }

    /// `column 2 or 6`.
    pub(super) fn any_of(self, columns: impl IntoIterator<Item = Column>) -> String {
        format!("column {}", list(self.numbers(columns), "or"))
    }

    /// `columns 2, 3 and 6`, for two or more.
    pub(super) fn all_of(self, columns: impl IntoIterator<Item = Column>) -> String {
        format!("columns {}", list(self.numbers(columns), "and"))
    }

    /// `columns 4, 4, 3` for moves in the order of play, or `column 4` for one.
    pub(super) fn in_order(self, moves: &[Column]) -> String {
        let numbers: Vec<String> =
            self.numbers(moves.iter().copied()).map(|number| number.to_string()).collect();
        format!("column{} {}", if moves.len() == 1 { "" } else { "s" }, numbers.join(", "))
    }

    /// `column 4, row 3`.
    pub(super) fn cell(self, cell: Cell) -> String {
        format!("{}, row {}", self.column(cell.column()), cell.row())
    }

    /// `Red 4, Yellow 3, Red 3`, if red is `first`.
    pub(super) fn turns(self, first: Color, moves: &[Column]) -> String {
        let turns = [first, first.opponent()].into_iter().cycle().zip(moves);
        let named = turns.map(|(color, &column)| format!("{color} {}", self.0.number(column)));
        named.collect::<Vec<_>>().join(", ")
    }

    /// `a four along row 2 (columns 3 to 6)`.
    pub(super) fn line(self, line: WinningLine) -> String {
        let (length, [first, last]) = (line.cells().count(), line.ends());
        if first.column() == last.column() {
            format!("a vertical {}", line_of(length))
        } else if first.row() == last.row() {
            let [left, right] = [first, last].map(|cell| self.0.number(cell.column()));
            format!("{} along row {} (columns {left} to {right})", a_line_of(length), first.row())
        } else {
            let (from, to) = (self.cell(first), self.cell(last));
            format!("a diagonal {} (from {from} to {to})", line_of(length))
        }
    }

    fn numbers(self, columns: impl IntoIterator<Item = Column>) -> impl Iterator<Item = usize> {
        columns.into_iter().map(move |column| self.0.number(column))
    }
}

/// `2, 3 or 6`, if `conjunction` is "or".
pub(crate) fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

/// `four`: what so many discs in a line are called.
pub(crate) fn line_of(discs: usize) -> &'static str {
    const NAMES: [&str; 9] =
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    NAMES.get(discs.wrapping_sub(2)).unwrap_or(&"line")
}

/// `a four`.
pub(crate) fn a_line_of(discs: usize) -> String {
    format!("{} {}", if discs == 8 { "an" } else { "a" }, line_of(discs))
}
