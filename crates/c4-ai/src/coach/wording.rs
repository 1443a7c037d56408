//! What the coach calls columns, cells and lines.

use std::fmt::Display;

use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Column, Threat, WinningLine};

/// The most column numbers that a sentence holds.
const MOST_NUMBERS: usize = 3;

/// How the coach speaks to its reader. A [`Numbering`] alone is the usual wording.
///
/// ```
/// use c4_ai::Limits;
/// use c4_ai::coach::{Coach, Wording};
/// use c4_core::notation::Numbering;
///
/// let hint = Coach::new().hint(&"12121".parse()?, &Limits::none())?;
/// let for_a_child = Wording::new(Numbering::FromOne).simple(true);
/// assert_eq!(hint.explanation().unwrap().why(for_a_child), "Otherwise Red wins there.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    numbering: Numbering,
    pub(super) is_simple: bool,
}

impl From<Numbering> for Wording {
    fn from(numbering: Numbering) -> Self {
        Self::new(numbering)
    }
}

impl Wording {
    /// The usual wording, with columns counted as `numbering` says.
    #[must_use]
    pub const fn new(numbering: Numbering) -> Self {
        Self { numbering, is_simple: false }
    }

    /// If it `is_simple`, each reason is one short sentence, for a child.
    #[must_use]
    pub const fn simple(self, is_simple: bool) -> Self {
        Self { is_simple, ..self }
    }

    /// Whether it is the short one.
    #[must_use]
    pub const fn is_simple(self) -> bool {
        self.is_simple
    }

    /// How it counts columns.
    #[must_use]
    pub const fn numbering(self) -> Numbering {
        self.numbering
    }

    /// `column 4`.
    pub(super) fn column(self, column: Column) -> String {
        format!("column {}", self.numbering.number(column))
    }

    /// `column 2 or 6`, or `any of 5 columns`.
    pub(super) fn any_of(self, columns: impl IntoIterator<Item = Column>) -> String {
        match self.numbers(columns) {
            Ok(numbers) => format!("column {}", list(numbers, "or")),
            Err(count) => format!("any of {count} columns"),
        }
    }

    /// `columns 2, 3 and 6`, for two or more; or `5 columns`.
    pub(super) fn all_of(self, columns: impl IntoIterator<Item = Column>) -> String {
        match self.numbers(columns) {
            Ok(numbers) => format!("columns {}", list(numbers, "and")),
            Err(count) => format!("{count} columns"),
        }
    }

    /// `column 4, row 3`.
    pub(super) fn cell(self, cell: Cell) -> String {
        format!("{}, row {}", self.column(cell.column()), cell.row())
    }

    /// `Red 4, Yellow 3. Red 3`, if red is `first`. A long line has a sentence for each turn.
    pub(super) fn turns(self, first: Color, moves: &[Column]) -> String {
        let turns = [first, first.opponent()].into_iter().cycle().zip(moves);
        let named =
            turns.map(|(color, &column)| format!("{color} {}", self.numbering.number(column)));
        let named: Vec<String> = named.collect();
        let at_once = if moves.len() > MOST_NUMBERS { 2 } else { MOST_NUMBERS };
        named.chunks(at_once).map(|turn| turn.join(", ")).collect::<Vec<_>>().join(". ")
    }

    /// `line along row 2`, `diagonal` or `vertical line`.
    pub(super) fn kind(line: WinningLine) -> String {
        match line.ends() {
            [first, last] if first.column() == last.column() => "vertical line".to_owned(),
            [first, last] if first.row() == last.row() => format!("line along row {}", first.row()),
            _ => "diagonal".to_owned(),
        }
    }

    /// `a four along row 2 (columns 3 to 6)`.
    pub(super) fn line(self, line: WinningLine) -> String {
        let (length, [first, last]) = (line.cells().count(), line.ends());
        if first.column() == last.column() {
            format!("a vertical {}", line_of(length))
        } else if first.row() == last.row() {
            let [left, right] = [first, last].map(|cell| self.numbering.number(cell.column()));
            format!("{} along row {} (columns {left} to {right})", a_line_of(length), first.row())
        } else {
            let (from, to) = (self.cell(first), self.cell(last));
            format!("a diagonal {} (from {from} to {to})", line_of(length))
        }
    }

    /// Their numbers, or if those are too many for a sentence, their count.
    fn numbers(self, columns: impl IntoIterator<Item = Column>) -> Result<Vec<usize>, usize> {
        let numbers: Vec<_> =
            columns.into_iter().map(|column| self.numbering.number(column)).collect();
        if numbers.len() <= MOST_NUMBERS { Ok(numbers) } else { Err(numbers.len()) }
    }
}

/// Why the row of `threat` is its owner's, if it is.
pub(super) fn whose_rows(threat: Threat) -> Option<String> {
    let (color, rows) = (threat.color(), if threat.is_odd() { "Odd" } else { "Even" });
    threat.is_timely().then(|| {
        let other = color.opponent();
        format!("{rows} rows are {color}'s: once the other columns are full, {other} has to play under them.")
    })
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
