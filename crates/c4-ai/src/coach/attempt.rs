//! "Try again": the player looks for the right move.

use std::fmt;
use std::time::Duration;

use c4_core::{Column, MoveError, Position};

use super::{Answers, Coach, Grade, MoveReview, Verdict, Wording};
use crate::budget::{Budget, share_for_proof};
use crate::{GameOver, Limits};

const USUAL_TIME: Duration = Duration::from_secs(1);

/// The coach's answer to a move that a player tries.
///
/// [`Display`](fmt::Display) says whether it was right, and does not give the right move away:
/// `Right! It wins in 5.` or `Not that one: it loses in 2.`
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attempt(MoveReview);

impl Attempt {
    /// Whether the move keeps the best outcome that the position allows, and is no
    /// [`Slip`](super::Slip) either.
    #[must_use]
    pub const fn is_accepted(&self) -> bool {
        !self.0.is_fault()
    }

    /// What [`Display`](fmt::Display) writes, and then what is wrong with the move, as far as that
    /// does not give the right one away.
    #[must_use]
    pub fn describe(&self, wording: impl Into<Wording>) -> String {
        match self.0.why(wording, Answers::Withheld) {
            Some(why) => format!("{self} {why}"),
            None => self.to_string(),
        }
    }

    /// The whole judgement of the move, with the best columns.
    #[must_use]
    pub const fn review(&self) -> &MoveReview {
        &self.0
    }

    /// Who is winning once the move is made.
    #[must_use]
    pub fn standing(&self) -> super::Standing {
        super::Standing::after(self.0.color(), self.0.verdict())
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (right, wrong) = if self.0.is_rating_proven() {
            ("Right!", "Not that one:")
        } else {
            ("Probably right.", "Probably not:")
        };
        match (self.0.grade(), self.0.verdict()) {
            (Grade::Good, verdict @ Verdict::Win { .. }) if !self.is_accepted() => {
                write!(f, "Not quite: it {verdict}, but there is a quicker way.")
            }
            (Grade::Good, verdict) if !self.is_accepted() => write!(f, "{wrong} it {verdict}."),
            (Grade::Good, verdict @ Verdict::Win { .. }) if self.0.is_proven() => {
                write!(f, "{right} It {verdict}, though there is a quicker way.")
            }
            (Grade::Best | Grade::Good, verdict @ Verdict::Loss { .. }) if self.0.is_proven() => {
                write!(f, "{right} It {verdict}, but the game was already lost.")
            }
            (Grade::Best | Grade::Good, verdict) => write!(f, "{right} It {verdict}."),
            (_, Verdict::Draw) => write!(f, "{wrong} it only draws."),
            (_, verdict) => write!(f, "{wrong} it {verdict}."),
        }
    }
}

impl Coach {
    /// Judges `column` as a move in `position`.
    ///
    /// In a position of the coach's last review it starts from that review's findings, so the two
    /// agree even where both are estimates.
    ///
    /// # Errors
    ///
    /// [`MoveError`] if the move is illegal.
    pub fn attempt(
        &mut self,
        position: &Position,
        column: Column,
        limits: &Limits,
    ) -> Result<Attempt, MoveError> {
        position.after(column)?;
        let budget = Budget::start(limits, position.rules(), USUAL_TIME);
        let reviewed = self.reviewed.iter().find(|survey| survey.position() == position).cloned();
        let fresh = reviewed.is_none();
        let mut survey = match reviewed {
            Some(survey) => survey,
            None => Self::glance(position, &budget).map_err(|GameOver| MoveError::GameOver)?,
        };
        let proof = budget.part(share_for_proof(position));
        self.prove_best(&mut survey, &proof);
        self.prove_column(&mut survey, column, &proof.rest());
        if survey.bounds().exact().is_some() {
            self.prove_equals(&mut survey, &proof);
        } else if fresh {
            self.guess(&mut survey, &budget.share(0.8));
        }
        let mut judged = self.judge(&mut survey, column, &budget);
        self.explain(&mut judged, &survey, &budget);
        Ok(Attempt(judged))
    }
}
