//! A word of warning before a move that loses at once.

use c4_core::notation::Numbering;
use c4_core::{Column, Position, Threat};

use super::Slip;
use super::threat::threat_left;
use super::wording::Wording;

/// A move that is about to lose at once, and need not.
///
/// ```
/// use c4_ai::coach::Caution;
/// use c4_core::Column;
/// use c4_core::notation::Numbering;
///
/// let caution = Caution::of(&"12121".parse()?, Column::from_number(5).unwrap()).unwrap();
/// assert_eq!(
///     caution.question(Numbering::FromOne),
///     "Careful! Red can then win in column 1. Play column 5 anyway?"
/// );
/// # Ok::<(), c4_core::notation::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Caution {
    column: Column,
    slip: Slip,
    threat: Threat,
}

impl Caution {
    /// The warning against `column`, if that is a legal move, a slip, and lets the opponent win at
    /// once. It searches nothing.
    #[must_use]
    pub fn of(position: &Position, column: Column) -> Option<Self> {
        let threat = threat_left(position, column)?;
        Some(Self { column, slip: Slip::at_a_glance(position, column)?, threat })
    }

    /// The kind of slip.
    #[must_use]
    pub const fn slip(self) -> Slip {
        self.slip
    }

    /// Where the opponent would win, after the move.
    #[must_use]
    pub const fn threat(self) -> Threat {
        self.threat
    }

    /// The question to ask, in words for a child.
    #[must_use]
    pub fn question(self, numbering: Numbering) -> String {
        let wording = Wording::new(numbering);
        let (opponent, column) = (self.threat.color(), self.threat.cell().column());
        let place = if column == self.column {
            "on top of your disc".to_owned()
        } else {
            format!("in {}", wording.column(column))
        };
        let played = wording.column(self.column);
        format!("Careful! {opponent} can then win {place}. Play {played} anyway?")
    }
}
