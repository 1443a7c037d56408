//! A verdict on every column, and the best lines.

use std::cmp::Reverse;
use std::time::Duration;

use c4_core::{Column, Position};

use super::{Coach, Hint, Verdict};
use crate::budget::{Budget, is_quickly_solved, share_for_proof};
use crate::survey::{Finding, Survey};
use crate::{GameOver, Limits};

const USUAL_TIME: Duration = Duration::from_secs(2);
/// The time for the first round of pondering. Each is half as long again as the last.
const FIRST_ROUND: Duration = Duration::from_millis(100);
/// How many lines an analysis has, if there are so many moves.
const LINES: usize = 3;

/// The verdict on every legal move of a position, and the best lines.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Analysis {
    verdicts: Vec<(Column, Verdict)>,
    best_columns: Vec<Column>,
    lines: Vec<Line>,
    depth: Option<usize>,
    line_proven: bool,
    hint: Hint,
}

/// A move, and the play that is expected after it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    verdict: Verdict,
    moves: Vec<Column>,
}

impl Line {
    /// The verdict on the first move.
    #[must_use]
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The moves of both sides. There is at least one.
    #[must_use]
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }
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
        self.lines[0].moves()
    }

    /// The lines of the three best moves, the best first.
    #[must_use]
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// How many plies ahead the estimates have looked along the best line, if there are any.
    #[must_use]
    pub const fn depth(&self) -> Option<usize> {
        self.depth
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

    /// Whether it knows as much as `other`, which is of the same position: more is proved, or as
    /// much and the rest is estimated no less deeply.
    #[must_use]
    pub fn is_as_deep_as(&self, other: &Self) -> bool {
        let rank = |analysis: &Self| {
            let proved = analysis.verdicts.iter().filter(|(_, verdict)| verdict.is_proven());
            (proved.count(), analysis.line_proven, analysis.depth)
        };
        rank(self) >= rank(other)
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
        Ok(self.improve(&mut survey, &budget, &mut on_verdict))
    }

    /// Like the verdicts of [`analyze`](Self::analyze), but without the solver, so all that the
    /// search does not see to the end is an estimate. With a limit of a few nodes it is the
    /// evaluation alone: the learned one, on a board that has a network.
    ///
    /// ```
    /// use c4_ai::Limits;
    /// use c4_ai::coach::Coach;
    ///
    /// let position = "9x9 connect 4: 55".parse()?;
    /// let verdicts = Coach::new().estimate(&position, &Limits::none().with_nodes(100))?;
    /// let points = |index: usize| verdicts[index].1.chances().unwrap().points();
    /// assert!(points(4) > points(0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`GameOver`] if the game has ended.
    pub fn estimate(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Vec<(Column, Verdict)>, GameOver> {
        let ends = limits.nodes().is_some() || limits.time().is_some();
        let budget =
            Budget::new(if ends { limits.clone() } else { limits.clone().with_time(USUAL_TIME) });
        let mut survey = Self::glance(position, &budget)?;
        self.guess(&mut survey, &budget.rest());
        Ok(verdicts(&survey))
    }

    /// Analyses ever more deeply, until all is proved or a limit is reached, and returns the
    /// deepest analysis. Until then it calls `on_analysis` with the deepest yet, first within a moment.
    ///
    /// With no time or node limit and no [`Stop`](crate::Stop), it may never end.
    ///
    /// ```
    /// use c4_ai::coach::Coach;
    /// use c4_ai::{Limits, Stop};
    ///
    /// let (position, stop) = ("9x9 connect 4: 55".parse()?, Stop::new());
    /// let mut first = None;
    /// let last = Coach::new().ponder(&position, &Limits::none().with_stop(stop.clone()), |analysis| {
    ///     first = Some(analysis.clone());
    ///     stop.stop();
    /// })?;
    /// assert_eq!(last.lines().len(), 3);
    /// assert!(last.is_as_deep_as(&first.unwrap()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`GameOver`] if the game has ended.
    pub fn ponder(
        &mut self,
        position: &Position,
        limits: &Limits,
        mut on_analysis: impl FnMut(&Analysis),
    ) -> Result<Analysis, GameOver> {
        if is_quickly_solved(position.rules()) || limits.nodes().is_some() {
            return self.analyze(position, limits);
        }
        let budget = Budget::new(limits.clone());
        let mut survey = Self::glance(position, &budget)?;
        let mut round = FIRST_ROUND;
        let mut deepest = self.improve(&mut survey, &budget.at_most(round), &mut |_, _| {});
        while !deepest.is_proven() && !budget.is_spent() {
            on_analysis(&deepest);
            round = round.saturating_add(round / 2);
            let analysis = self.improve(&mut survey, &budget.at_most(round), &mut |_, _| {});
            // A round that a limit cuts short may not get as far as the one before.
            if analysis.is_as_deep_as(&deepest) {
                deepest = analysis;
            }
        }
        Ok(deepest)
    }

    /// Proves what it can of every column of `survey`, and estimates the rest.
    fn improve(
        &mut self,
        survey: &mut Survey,
        budget: &Budget,
        on_verdict: &mut impl FnMut(Column, Verdict),
    ) -> Analysis {
        let position = &survey.position().clone();
        let open = self.prove_columns(survey, &budget.part(share_for_proof(position)), on_verdict);
        if !open.is_empty() {
            self.guess(survey, &budget.share(0.9));
        }
        let verdicts = verdicts(survey);
        for &(column, verdict) in verdicts.iter().filter(|(column, _)| open.contains(column)) {
            on_verdict(column, verdict);
        }
        let has_estimates = verdicts.iter().any(|(_, verdict)| !verdict.is_proven());
        let traps = self.prefer_traps(survey, &budget.part(0.5));
        let mut ranked: Vec<_> = survey.others(survey.best()).copied().collect();
        ranked.sort_by_key(|finding| Reverse(finding.worth()));
        ranked.insert(0, survey.best());
        Analysis {
            verdicts,
            best_columns: survey.best_columns(),
            hint: self.hint_from(survey, traps, budget),
            lines: ranked
                .into_iter()
                .take(LINES)
                .map(|found| self.line(survey, found, budget))
                .collect(),
            depth: has_estimates.then_some(survey.depth()),
            line_proven: survey.bounds().exact().is_some(),
        }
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

    /// Best play if the move of `finding` is solved, and otherwise what the search expects.
    fn line(&mut self, survey: &Survey, finding: Finding, budget: &Budget) -> Line {
        let (position, mut moves) = (survey.position(), vec![finding.column]);
        if finding.bounds.exact().is_some()
            && let Ok(next) = position.after(finding.column)
        {
            moves.extend(self.solver.best_line(&next, &budget.rest()).unwrap_or_default());
        } else if finding.bounds.outcome().is_none() {
            moves = survey.line(finding.column).to_vec();
        }
        Line { verdict: Verdict::of(finding, position), moves }
    }
}

/// Each legal column and its verdict, from left to right.
fn verdicts(survey: &Survey) -> Vec<(Column, Verdict)> {
    let position = survey.position();
    let verdict = |column| Some((column, Verdict::of(survey.get(column)?, position)));
    position.legal_columns().iter().filter_map(verdict).collect()
}
