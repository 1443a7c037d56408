//! What to call a move, and how many of each kind a player made.

use std::fmt;

use super::{Grade, Slip};

/// What to call a move in front of a person: its [`Grade`], except that a [`Slip`] is never good.
///
/// Ratings are ordered from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rating {
    /// No move is better.
    Best,
    /// It keeps the outcome, and overlooks nothing.
    Good,
    /// It keeps the outcome, but is a [`Slip`].
    Slip,
    /// It turns a win into a draw, or a draw into a loss.
    Mistake,
    /// It turns a win into a loss.
    Blunder,
}

impl Rating {
    /// Every rating, the best first.
    pub const ALL: [Self; 5] = [Self::Best, Self::Good, Self::Slip, Self::Mistake, Self::Blunder];

    pub(super) const fn of(grade: Grade, slip: Option<Slip>) -> Self {
        match grade {
            Grade::Best => Self::Best,
            Grade::Good if slip.is_some() => Self::Slip,
            Grade::Good => Self::Good,
            Grade::Mistake => Self::Mistake,
            Grade::Blunder => Self::Blunder,
        }
    }

    /// The name in lower case, as [`Display`](fmt::Display) writes it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Slip => "slip",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// Whether there is something to learn from the move: a slip, a mistake or a blunder.
    #[must_use]
    pub const fn is_fault(self) -> bool {
        matches!(self, Self::Slip | Self::Mistake | Self::Blunder)
    }

    /// `3 good` or `2 slips`.
    pub(super) fn counted(self, count: usize) -> String {
        format!("{count} {self}{}", if self.is_fault() && count != 1 { "s" } else { "" })
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How many moves of each [`Grade`] and each [`Rating`] one player made.
///
/// [`Display`](fmt::Display) writes the grades: `12 best, 3 good, 1 mistake, 0 blunders`.
/// [`Review::describe_totals`](super::Review::describe_totals) tells the slips apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Totals {
    grades: [usize; Grade::ALL.len()],
    ratings: [usize; Rating::ALL.len()],
    slips: usize,
}

impl Totals {
    pub(super) fn add(&mut self, grade: Grade, slip: Option<Slip>) {
        self.grades[grade as usize] += 1;
        self.ratings[Rating::of(grade, slip) as usize] += 1;
        self.slips += usize::from(slip.is_some());
    }

    /// The moves that were a [`Slip`], whatever their grade.
    #[must_use]
    pub const fn slips(self) -> usize {
        self.slips
    }

    /// The moves that got `grade`, slips included.
    #[must_use]
    pub const fn count(self, grade: Grade) -> usize {
        self.grades[grade as usize]
    }

    /// The moves that are called `rating`. Each move has one, so these add up to all.
    #[must_use]
    pub const fn rated(self, rating: Rating) -> usize {
        self.ratings[rating as usize]
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = Grade::ALL.map(|grade| Rating::of(grade, None).counted(self.count(grade)));
        f.pad(&counted.join(", "))
    }
}
