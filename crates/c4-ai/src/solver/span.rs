//! Scores and their ranges as plain numbers, for the search's arithmetic.

use std::ops::Neg;

use crate::{Bounds, Score};

/// The scores from `lower` to `upper`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) lower: i32,
    pub(crate) upper: i32,
}

impl Span {
    /// Beyond every score on every board.
    pub(crate) const ANY: Self = Self { lower: -1000, upper: 1000 };

    pub(crate) const fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    /// What a search proved by returning `value` for the threshold `beta`.
    #[inline(always)]
    pub(crate) const fn proved(value: i32, beta: i32) -> Self {
        if value >= beta {
            Self { lower: value, ..Self::ANY }
        } else {
            Self { upper: value, ..Self::ANY }
        }
    }

    /// The scores that lie in both.
    #[inline(always)]
    pub(crate) fn intersect(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The value that a search for the threshold `beta` may return, if this already decides it.
    #[inline(always)]
    pub(crate) const fn decides(self, beta: i32) -> Option<i32> {
        if self.lower >= beta {
            Some(self.lower)
        } else if self.upper < beta {
            Some(self.upper)
        } else {
            None
        }
    }
}

impl Neg for Span {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}

impl From<Span> for Bounds {
    fn from(span: Span) -> Self {
        Self::new(Score::new(span.lower), Score::new(span.upper))
    }
}
