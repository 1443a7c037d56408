//! How good one move was.

use std::fmt;

use super::Verdict;
use crate::Outcome;
use crate::survey::{Finding, Survey};

// A move's *drop* is how far its edge, the chance of a win less that of a loss, lies below the best
// move's. A proved mistake drops 100, and a blunder 200.

/// A smaller drop says nothing about which move is better.
const NO_DROP: i32 = 4;
/// A fifth of a point.
const MISTAKE_DROP: i32 = 40;
/// From a likely win to a likely loss.
const BLUNDER_DROP: i32 = 110;
/// The edge of a side that stands clearly worse.
const WORSE: i32 = -20;
/// The opponent's moves within which even a brief search sees a loss.
const QUICK_LOSS: usize = 4;

/// How a move compares with the best one. Grades are ordered from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// No move is better.
    Best,
    /// It keeps the outcome, but wins more slowly or loses sooner.
    Good,
    /// It turns a win into a draw, or a draw into a loss.
    Mistake,
    /// It turns a win into a loss.
    Blunder,
}

impl Grade {
    /// Every grade, the best first.
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Mistake, Self::Blunder];

    /// The name in lower case, as [`Display`](fmt::Display) writes it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// Whether the move made the outcome worse: a mistake or a blunder.
    #[must_use]
    pub const fn is_error(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }

    /// The grade of a move that is not the best, by the outcomes of both.
    fn by_outcomes(best: Outcome, played: Outcome) -> Self {
        match best.signum() - played.signum() {
            ..=0 => Self::Good,
            1 => Self::Mistake,
            2.. => Self::Blunder,
        }
    }

    /// The grade of `played`, proved or else estimated.
    pub(super) fn of(survey: &Survey, played: Finding) -> Self {
        let verdict = Verdict::of(played, survey.position());
        let best = Verdict::of(survey.best(), survey.position());
        match Self::proved(survey, played) {
            Some(grade) => grade,
            None if survey.best_columns().contains(&played.column) || verdict == best => Self::Best,
            None => Self::estimated(best, verdict),
        }
    }

    /// The grade of `played`, if the proofs in `survey` leave only one.
    pub(super) fn proved(survey: &Survey, played: Finding) -> Option<Self> {
        if survey.is_optimal(played) {
            return Some(Self::Best);
        }
        let best = survey.bounds();
        let grade = Self::by_outcomes(best.outcome()?, played.bounds.outcome()?);
        (played.bounds.upper() < best.lower()).then_some(grade)
    }

    /// The likely grade of a move that is not the search's favourite.
    fn estimated(best: Verdict, played: Verdict) -> Self {
        // A slow loss is often proved only in hindsight, while the other moves were not followed
        // as far. If those look worse too, the game was probably lost already.
        let slow_loss = matches!(played, Verdict::Loss { moves } if moves.is_none_or(|moves| moves > QUICK_LOSS));
        match best.edge() - played.edge() {
            ..NO_DROP if !played.is_proven() && !best.is_proven() => Self::Best,
            ..MISTAKE_DROP => Self::Good,
            _ if slow_loss && best.edge() <= WORSE => Self::Good,
            MISTAKE_DROP..BLUNDER_DROP => Self::Mistake,
            BLUNDER_DROP.. => Self::Blunder,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chances::UNIT;
    use crate::{Bounds, Chances, Score};

    #[test]
    fn estimated_grades_follow_the_chances_that_are_given_up() {
        let open = Bounds::new(Score::new(-9), Score::new(9));
        let about = |edge: i32| {
            let odds = (f64::from(100 + edge) / f64::from(100 - edge)).ln();
            Verdict::Estimate(Chances::new((odds * f64::from(UNIT)) as i32, 0, open))
        };
        let loss = |moves| Verdict::Loss { moves };
        let cases = [
            (about(11), about(10), Grade::Best),
            (about(52), about(45), Grade::Good),
            (about(60), about(15), Grade::Mistake),
            (about(30), about(-30), Grade::Mistake),
            (about(60), about(-60), Grade::Blunder),
            (Verdict::Win { moves: Some(3) }, about(75), Grade::Good),
            (about(0), loss(None), Grade::Mistake),
            (about(-39), loss(Some(1)), Grade::Mistake),
            (about(-39), loss(Some(16)), Grade::Good),
        ];
        for (best, played, grade) in cases {
            assert_eq!(Grade::estimated(best, played), grade, "{played} when another {best}");
        }
    }
}
