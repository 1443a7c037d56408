//! How good one move was.

use std::fmt;

use c4_core::notation::Numbering;
use c4_core::{Color, Column};

use super::{Estimate, Verdict};
use crate::Outcome;
use crate::survey::{Finding, Survey};

/// A smaller drop in the estimate says nothing about which move is better.
const NO_DROP: i32 = 3;
/// A smaller drop in the estimate is too uncertain to call a mistake.
const SLIGHT_DROP: i32 = 15;
/// A drop in the estimate from which a move counts as a mistake even in an undecided game.
const STEEP_DROP: i32 = 40;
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
        let expected = |verdict: Verdict| match verdict.points() {
            points if points >= Estimate::WINNING => Outcome::Win,
            points if points <= -Estimate::WINNING => Outcome::Loss,
            _ => Outcome::Draw,
        };
        let grade = Self::by_outcomes(expected(best), expected(played));
        // A slow loss is often proved only in hindsight, while the other moves were not followed
        // as far. If those look worse too, the game was probably lost already.
        let slow_loss =
            matches!(played, Verdict::Loss { moves } if moves.is_none_or(|it| it > QUICK_LOSS));
        match best.points() - played.points() {
            ..NO_DROP if !played.is_proven() && !best.is_proven() => Self::Best,
            ..SLIGHT_DROP => Self::Good,
            _ if slow_loss && best.points() <= -Estimate::BETTER => Self::Good,
            STEEP_DROP.. if expected(played) < Outcome::Win && expected(best) > Outcome::Loss => {
                grade.max(Self::Mistake)
            }
            _ => grade,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The judgement of one move.
///
/// [`Display`](fmt::Display) writes `Yellow played column 3: a mistake. It loses in 5; column 4
/// draws.`
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveReview {
    number: usize,
    column: Column,
    grade: Grade,
    proven: bool,
    verdict: Verdict,
    best: Vec<Column>,
    best_verdict: Verdict,
}

impl MoveReview {
    pub(super) fn of(survey: &Survey, played: Finding) -> Self {
        let position = survey.position();
        let verdict = Verdict::of(played, position);
        let best_verdict = Verdict::of(survey.best(), position);
        let proved = Grade::proved(survey, played);
        let mut best = survey.best_columns();
        let grade = match proved {
            Some(grade) => grade,
            None if best.contains(&played.column) || verdict == best_verdict => Grade::Best,
            None => Grade::estimated(best_verdict, verdict),
        };
        if grade == Grade::Best
            && let Err(place) = best.binary_search(&played.column)
        {
            best.insert(place, played.column);
        }
        let (number, column) = (position.ply() + 1, played.column);
        Self { number, column, grade, proven: proved.is_some(), verdict, best, best_verdict }
    }

    /// The move's number, counting from 1 at the first disc on the board.
    #[must_use]
    pub const fn number(&self) -> usize {
        self.number
    }

    /// Who made the move.
    #[must_use]
    pub const fn color(&self) -> Color {
        Color::ALL[(self.number - 1) % 2]
    }

    /// The column played.
    #[must_use]
    pub const fn column(&self) -> Column {
        self.column
    }

    /// How the move compares with the best one.
    #[must_use]
    pub const fn grade(&self) -> Grade {
        self.grade
    }

    /// Whether the grade is proved, and not an estimate.
    #[must_use]
    pub const fn is_proven(&self) -> bool {
        self.proven
    }

    /// What the move led to.
    #[must_use]
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The best columns, from left to right. The one played is among them if its grade is
    /// [`Grade::Best`].
    #[must_use]
    pub fn best(&self) -> &[Column] {
        &self.best
    }

    /// What the best columns lead to.
    #[must_use]
    pub const fn best_verdict(&self) -> Verdict {
        self.best_verdict
    }

    /// The reason for the grade, as a sentence: `It loses in 5; column 4 draws.`
    #[must_use]
    pub fn comment(&self) -> String {
        self.explanation(Numbering::FromOne)
    }

    /// What [`Display`](fmt::Display) writes, with the columns counted as `numbering` says.
    #[must_use]
    pub fn describe(&self, numbering: Numbering) -> String {
        let (color, column) = (self.color(), numbering.number(self.column));
        let probably = if self.proven { "" } else { "probably " };
        let noun = match self.grade {
            Grade::Best => "the best move",
            Grade::Good => "a good move",
            Grade::Mistake => "a mistake",
            Grade::Blunder => "a blunder",
        };
        format!("{color} played column {column}: {probably}{noun}. {}", self.explanation(numbering))
    }

    fn explanation(&self, numbering: Numbering) -> String {
        let best: Vec<_> = self.best.iter().map(|&it| numbering.number(it).to_string()).collect();
        match best.split_last() {
            Some((last, others)) if self.grade != Grade::Best => {
                let or = if others.is_empty() { String::new() } else { others.join(", ") + " or " };
                format!("It {}; column {or}{last} {}.", self.verdict, self.best_verdict)
            }
            _ => format!("It {}.", self.verdict),
        }
    }
}

impl fmt::Display for MoveReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Numbering::FromOne))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn estimated_grades_follow_the_expected_outcome() {
        let about = |value| Verdict::Estimate(Estimate(value));
        let loss = |moves| Verdict::Loss { moves };
        let cases = [
            (about(11), about(10), Grade::Best),
            (about(52), about(45), Grade::Good),
            (about(60), about(20), Grade::Mistake),
            (about(30), about(-30), Grade::Mistake),
            (about(60), about(-60), Grade::Blunder),
            (Verdict::Win { moves: Some(3) }, about(55), Grade::Good),
            (about(0), loss(None), Grade::Mistake),
            (about(-39), loss(Some(1)), Grade::Mistake),
            (about(-39), loss(Some(16)), Grade::Good),
        ];
        for (best, played, grade) in cases {
            assert_eq!(Grade::estimated(best, played), grade, "{played} when another {best}");
        }
    }
}
