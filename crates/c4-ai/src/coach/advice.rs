//! A hint with its explanation.

use c4_core::notation::Numbering;
use c4_core::{Column, Position};

use super::{Coach, Explanation, Hint, Reason, hint};
use crate::budget::Budget;
use crate::survey::Survey;
use crate::{GameOver, Limits};

/// A [`Hint`], and what there is to see on the board.
///
/// ```
/// use c4_ai::Limits;
/// use c4_ai::coach::{Coach, Motif};
///
/// let advice = Coach::new().advise(&"4455".parse()?, &Limits::none())?;
/// let explanation = advice.explanation().expect("there is a short reason");
/// assert_eq!(explanation.motif(), Motif::OpenThree);
/// assert_eq!(explanation.diagram().threats().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advice {
    hint: Hint,
    explanation: Option<Box<Explanation>>,
}

impl Advice {
    /// The column, and what it achieves.
    #[must_use]
    pub const fn hint(&self) -> Hint {
        self.hint
    }

    /// The column to play.
    #[must_use]
    pub const fn column(&self) -> Column {
        self.hint.column()
    }

    /// How the move works, if there is a short reason.
    #[must_use]
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_deref()
    }

    /// The hint alone: `Column 4 wins in 5`.
    #[must_use]
    pub fn brief(&self, numbering: Numbering) -> String {
        format!("Column {} {}", numbering.number(self.column()), self.hint.reason())
    }

    /// The hint and its explanation, in sentences.
    #[must_use]
    pub fn describe(&self, numbering: Numbering) -> String {
        let Some(explanation) = self.explanation() else { return self.brief(numbering) + "." };
        let reason = match self.hint.reason() {
            // The explanation speaks of the threats.
            Reason::TwoThreats => Reason::Wins { moves: Some(2) },
            reason => reason,
        };
        let column = numbering.number(self.column());
        format!("Column {column} {reason}. {}", explanation.why(numbering))
    }
}

impl Coach {
    /// Like [`hint`](Self::hint), and explains how the move works where that can be put shortly.
    ///
    /// # Errors
    ///
    /// [`GameOver`] if the game has ended.
    pub fn advise(&mut self, position: &Position, limits: &Limits) -> Result<Advice, GameOver> {
        let budget = Budget::start(limits, position.rules(), hint::USUAL_TIME);
        let survey = self.survey_for_hint(position, &budget)?;
        Ok(self.advice(&survey, &budget))
    }

    /// The advice to play the best move of `survey`.
    pub(super) fn advice(&mut self, survey: &Survey, budget: &Budget) -> Advice {
        let explanation = Explanation::of_best_move(survey, &mut self.solver, budget);
        Advice { hint: Hint::of(survey), explanation: explanation.map(Box::new) }
    }
}
