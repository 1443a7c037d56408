//! A coach: hints, verdicts in plain words, and the review of a game.
//!
//! Everything that the coach says is either proved or marked as an estimate. A move that is a
//! [`Slip`], a mistake or a blunder is a *fault*, and gets an [`Explanation`]. A [`Caution`] needs
//! no search, and so no [`Coach`].
//!
//! ```
//! use c4_ai::Limits;
//! use c4_ai::coach::{Coach, Grade};
//! use c4_core::{Game, Rules};
//!
//! let mut coach = Coach::new();
//! let hint = coach.hint(&"12121".parse()?, &Limits::none())?;
//! assert_eq!(hint.reason().to_string(), "blocks a four");
//!
//! let mut game = Game::from_start("4455".parse()?);
//! game.play(Rules::STANDARD.columns().nth(5).unwrap())?;
//! let review = coach.review(&game, &Limits::none())?;
//! assert_eq!(review.moves()[0].grade(), Grade::Best);
//! assert_eq!(review.moves()[0].comment(), "It wins in 2.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod analysis;
mod attempt;
mod branches;
mod caution;
pub(crate) mod explain;
mod grade;
mod hint;
mod moments;
mod move_review;
mod rating;
mod review;
#[cfg(feature = "serde")]
mod serialize;
pub(crate) mod slip;
mod standing;
#[cfg(test)]
mod tests;
mod threat;
mod traps;
mod upshot;
mod verdict;
pub(crate) mod wording;

use c4_core::{Column, Position, Rules};

pub use accuracy::Accuracy;
pub use analysis::{Analysis, Line};
pub use attempt::Attempt;
pub use branches::Branch;
pub use caution::Caution;
pub use explain::{Diagram, Explanation, Motif};
pub use grade::Grade;
pub use hint::{Hint, Reason};
pub use move_review::{Answers, MoveReview};
pub use rating::{Rating, Totals};
pub use review::{Progress, Review};
pub use slip::Slip;
pub use standing::Standing;
pub use threat::describe_threats;
pub use upshot::describe_move;
pub use verdict::Verdict;
pub use wording::Wording;

use crate::budget::{Budget, at_most_nodes};
use crate::guided::Guide;
use crate::network::shipped;
use crate::search::Focus;
use crate::survey::{Finding, Survey};
use crate::{Bounds, GameOver, Limits, Score, Solver, search};

/// Enough to see the short tactics, in about a millisecond.
const GLANCE_NODES: u64 = 2_000;

/// Gives hints, verdicts and reviews, on any board. Keep one: each answer speeds up the next.
///
/// # Limits
///
/// A time limit bounds a whole call, and a node limit each search within it. What cannot be proved
/// within them is estimated. With neither, the standard board is solved exactly (given the `book`
/// feature), and on others a call takes one to three seconds at most.
#[derive(Debug)]
pub struct Coach {
    solver: Solver,
    guide: Guide,
    /// What the last review found in each of its positions.
    reviewed: Vec<Survey>,
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

impl Coach {
    /// A coach with a default [`Solver`].
    #[must_use]
    pub fn new() -> Self {
        Self::with_solver(Solver::new())
    }

    /// A coach with a solver of your own, to set its memory and threads.
    #[must_use]
    pub fn with_solver(solver: Solver) -> Self {
        Self { guide: Guide::beside(&solver), solver, reviewed: Vec::new() }
    }

    /// Starts a survey with a brief search, which often settles several columns.
    fn glance(position: &Position, budget: &Budget) -> Result<Survey, GameOver> {
        search::every_column(position, &at_most_nodes(budget.rest(), GLANCE_NODES))
    }

    /// Improves the guesses of `survey` with a search as deep as `limits` allow.
    fn guess(&mut self, survey: &mut Survey, limits: &Limits) {
        if shipped(survey.position().rules()).is_some() {
            self.guide.search(survey, Focus::Every, &[0; Rules::MAX_SIDE], limits);
        } else if let Ok(deeper) = search::every_column(survey.position(), limits) {
            survey.deepen(deeper);
        }
    }

    /// Tries to prove the position's score, and a move that reaches it.
    fn prove_best(&mut self, survey: &mut Survey, budget: &Budget) {
        if survey.bounds().exact().is_none()
            && let Ok(best) = self.solver.best_moves(survey.position(), &budget.rest())
        {
            survey.learn_best(&best);
        }
    }

    /// Tries to prove which other moves are as good as the best.
    fn prove_equals(&mut self, survey: &mut Survey, budget: &Budget) {
        let score = survey.bounds().lower();
        for finding in survey.findings().to_vec() {
            self.prove_reaches(survey, finding, score, budget);
        }
    }

    /// Whether the move of `finding` gets `score` or better, if that can be proved.
    fn prove_reaches(
        &mut self,
        survey: &mut Survey,
        finding: Finding,
        score: Score,
        budget: &Budget,
    ) -> Option<bool> {
        finding.bounds.reaches(score).or_else(|| {
            let (position, window) =
                (survey.position(), Bounds::new(Score::new(score.get() - 1), score));
            let bounds = self
                .solver
                .column_score_between(position, finding.column, window, &budget.rest())
                .expect("a survey has only legal moves");
            survey.learn(finding.column, bounds);
            bounds.reaches(score)
        })
    }

    /// Tries to prove the exact score of one move.
    fn prove_column(&mut self, survey: &mut Survey, column: Column, limits: &Limits) {
        if survey.get(column).is_some_and(|finding| finding.bounds.exact().is_none())
            && let Ok(bounds) = self.solver.column_score(survey.position(), column, limits)
        {
            survey.learn(column, bounds);
        }
    }
}
