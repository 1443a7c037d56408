//! The empty cells in which a side would win.

use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Position};

use super::wording::Wording;
use crate::lines::WinningLine;

/// An empty cell that would complete a line for one side, whether or not it can be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Threat {
    color: Color,
    cell: Cell,
    line: WinningLine,
    playable: bool,
    timely: bool,
}

impl Threat {
    /// The threat of `color` in `cell`, if it has one there.
    pub(super) fn at(position: &Position, cell: Cell, color: Color) -> Option<Self> {
        let rules = position.rules();
        if position.get(cell).is_some() {
            return None;
        }
        let line = WinningLine::through(rules, cell).find(|line| {
            line.cells().all(|other| other == cell || position.get(other) == Some(color))
        })?;
        let discs_before = rules.cells() - rules.rows() + cell.row().index();
        Some(Self {
            color,
            cell,
            line,
            playable: position.landing(cell.column()) == Some(cell),
            timely: discs_before % 2 == color.index(),
        })
    }

    /// The threats that `color` could play if it were its turn, from left to right.
    pub(super) fn playable(position: &Position, color: Color) -> Vec<Self> {
        let wins =
            position.legal_columns().iter().filter(|&column| position.would_win(column, color));
        wins.filter_map(|column| Self::at(position, position.landing(column)?, color)).collect()
    }

    /// The side that would win there.
    #[must_use]
    pub const fn color(self) -> Color {
        self.color
    }

    /// The empty cell.
    #[must_use]
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// A line that the cell would complete.
    #[must_use]
    pub const fn line(self) -> WinningLine {
        self.line
    }

    /// Whether its row is odd, counting from 1 at the bottom.
    #[must_use]
    pub const fn is_odd(self) -> bool {
        self.cell.row().number() % 2 == 1
    }

    /// `"odd"` or `"even"`.
    #[must_use]
    pub const fn parity(self) -> &'static str {
        if self.is_odd() { "odd" } else { "even" }
    }

    /// Whether the next disc in its column would land on it.
    #[must_use]
    pub const fn is_playable(self) -> bool {
        self.playable
    }

    /// Whether the cell falls to its owner if every other column fills first. On 7×6 that is true
    /// of red's odd threats and yellow's even ones.
    #[must_use]
    pub const fn is_timely(self) -> bool {
        self.timely
    }
}

/// Both sides' threats, by column and then by row. A finished game has none.
///
/// ```
/// use c4_core::Color;
///
/// let threats = c4_ai::coach::threats(&"12121".parse()?);
/// assert_eq!(threats[0].color(), Color::Red);
/// assert_eq!(threats[0].cell().to_string(), "column 1, row 4");
/// assert!(threats[0].is_playable() && !threats[0].is_odd());
/// # Ok::<(), c4_core::notation::ParseError>(())
/// ```
#[must_use]
pub fn threats(position: &Position) -> Vec<Threat> {
    if position.status().is_over() {
        return Vec::new();
    }
    let in_cell = |cell| Color::ALL.map(|color| Threat::at(position, cell, color));
    position.rules().all_cells().flat_map(in_cell).flatten().collect()
}

/// The [`threats`] in words, with a line for each side:
/// `Red threatens column 1, row 4 (even, playable now).`
#[must_use]
pub fn describe_threats(position: &Position, numbering: Numbering) -> String {
    let (all, wording) = (threats(position), Wording::new(numbering));
    let describe = |threat: &Threat| {
        let now = if threat.playable { ", playable now" } else { "" };
        format!("{} ({}{now})", wording.cell(threat.cell), threat.parity())
    };
    let sentence = |color| {
        let own: Vec<_> = all.iter().filter(|threat| threat.color == color).map(describe).collect();
        if own.is_empty() {
            format!("{color} has no threats.")
        } else {
            format!("{color} threatens {}.", own.join("; "))
        }
    };
    Color::ALL.map(sentence).join("\n")
}
