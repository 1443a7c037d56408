//! A verdict on every column, and the best line.

use std::time::Duration;

use c4_core::{Column, Position};

use super::{Coach, Hint, Verdict};
use crate::budget::{Budget, share_for_proof};
use crate::survey::Survey;
use crate::{GameOver, Limits};

const USUAL_TIME: Duration = Duration::from_secs(2);

/// The verdict on every legal move of a position, and the best line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Analysis {
    verdicts: Vec<(Column, Verdict)>,
    best_columns: Vec<Column>,
    best_line: Vec<Column>,
    line_proven: bool,
    hint: Hint,
}

impl Analysis {
    /// Each legal column and its verdict, from left to right.
    #[must_use]
    pub fn verdicts(&self) -> &[(Column, Verdict)] {
        &self.verdicts
    }

    /// The verdict on `column`, unless it is full or missing.
    #[must_use]
    pub fn verdict(&self, column: Column) -> Option<Verdict> {
        self.verdicts.iter().find(|(other, _)| *other == column).map(|&(_, verdict)| verdict)
    }

    /// The columns with the best verdict, from left to right. There is at least one.
    #[must_use]
    pub fn best_columns(&self) -> &[Column] {
        &self.best_columns
    }

    /// The best play of both sides, starting with one of the best columns. It stops short of the
    /// game's end where the limits did.
    #[must_use]
    pub fn best_line(&self) -> &[Column] {
        &self.best_line
    }

    /// Why to play the first move of the best line.
    #[must_use]
    pub const fn hint(&self) -> &Hint {
        &self.hint
    }

    /// Whether the best line is proved, and not just the play that the search expects.
    #[must_use]
    pub const fn is_line_proven(&self) -> bool {
        self.line_proven
    }

    /// Whether every verdict and the best line are proved.
    #[must_use]
    pub fn is_proven(&self) -> bool {
        self.line_proven && self.verdicts.iter().all(|(_, verdict)| verdict.is_proven())
    }
}

impl Coach {
    /// Gives a verdict on every legal move, and finds the best line.
    ///
    /// # Errors
    ///
    /// [`GameOver`] if the game has ended.
    pub fn analyze(&mut self, position: &Position, limits: &Limits) -> Result<Analysis, GameOver> {
        self.analyze_with(position, limits, |_, _| {})
    }

    /// Like [`analyze`](Self::analyze), and calls `on_verdict` once for each legal column: as soon
    /// as its verdict is exact, or else at the end.
    ///
    /// # Errors
    ///
    /// [`GameOver`] if the game has ended.
    pub fn analyze_with(
        &mut self,
        position: &Position,
        limits: &Limits,
        mut on_verdict: impl FnMut(Column, Verdict),
    ) -> Result<Analysis, GameOver> {
        let budget = Budget::start(limits, position.rules(), USUAL_TIME);
        let mut survey = Self::glance(position, &budget)?;
        let proof = budget.part(share_for_proof(position));
        let open = self.prove_columns(&mut survey, &proof, &mut on_verdict);
        if !open.is_empty() {
            Self::estimate(&mut survey, &budget.share(0.9));
        }
        let verdict = |column| Some((column, Verdict::of(survey.get(column)?, position)));
        for (column, verdict) in open.into_iter().filter_map(verdict) {
            on_verdict(column, verdict);
        }
        let line_proven = survey.bounds().exact().is_some();
        Ok(Analysis {
            verdicts: position.legal_columns().iter().filter_map(verdict).collect(),
            best_columns: survey.best_columns(),
            best_line: self.best_line(&survey, line_proven, &budget),
            line_proven,
            hint: self.hint_from(&survey, &budget),
        })
    }

    /// Solves each column, reports those that come out exact, and returns the rest.
    fn prove_columns(
        &mut self,
        survey: &mut Survey,
        budget: &Budget,
        on_verdict: &mut impl FnMut(Column, Verdict),
    ) -> Vec<Column> {
        let position = survey.position().clone();
        let mut open: Vec<Column> = position.legal_columns().iter().collect();
        // The first round reports what a glance has settled. The last gives the time that easy
        // columns left over to the hard ones, whose work so far is still in the table.
        for solve in [false, true, true] {
            let mut waiting = open.len();
            open.retain(|&column| {
                if solve {
                    self.prove_column(survey, column, &budget.share(1.0 / waiting as f64));
                    waiting -= 1;
                }
                let exact = survey.get(column).filter(|finding| finding.bounds.exact().is_some());
                exact.map(|finding| on_verdict(column, Verdict::of(finding, &position))).is_none()
            });
        }
        open
    }

    fn best_line(&mut self, survey: &Survey, proven: bool, budget: &Budget) -> Vec<Column> {
        let first = survey.best().column;
        let mut line = vec![first];
        if proven && let Ok(next) = survey.position().after(first) {
            line.extend(self.solver.best_line(&next, &budget.rest()).unwrap_or_default());
        } else if survey.line().first() == Some(&first) {
            line.extend(&survey.line()[1..]);
        }
        line
    }
}
