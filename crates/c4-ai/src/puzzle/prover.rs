//! The questions that puzzles put to the solver and the coach.

use std::time::Duration;

use c4_core::{Column, Position, Rules};

use super::aim::Aim;
use crate::appeal::natural_moves;
use crate::budget::{Budget, is_quickly_solved};
use crate::coach::Explanation;
use crate::survey::Survey;
use crate::{Bounds, Limits, Score, Solver};

/// The nodes of one call, times the cells of the board: a node costs more on a larger one.
const WORK: u64 = 100_000_000;

/// A solver with an allowance of nodes. An answer is `None` if that ran out before the proof.
#[derive(Debug)]
pub(super) struct Prover<'a> {
    solver: &'a mut Solver,
    /// The solver's count of nodes at which to give up.
    last_node: u64,
}

impl<'a> Prover<'a> {
    /// A prover that never gives up, so that no answer depends on what the table holds.
    pub(super) const fn exact(solver: &'a mut Solver) -> Self {
        Self { solver, last_node: u64::MAX }
    }

    /// A prover that soon gives up, unless every position under `rules` is quickly solved.
    pub(super) fn bounded(solver: &'a mut Solver, rules: Rules) -> Self {
        if is_quickly_solved(rules) {
            return Self::exact(solver);
        }
        Self { last_node: solver.nodes() + WORK / rules.cells() as u64, solver }
    }

    /// Half of what is left, so that a search which fails leaves some for the next.
    fn limits(&self) -> Limits {
        Limits::none().with_nodes(self.last_node.saturating_sub(self.solver.nodes()) / 2)
    }

    /// The score of an unfinished position.
    pub(super) fn score(&mut self, position: &Position) -> Option<Score> {
        self.solver.score(position, &self.limits()).expect("the game is not over").exact()
    }

    /// What can be proved of the score of the legal move `column`.
    pub(super) fn bounds(&mut self, position: &Position, column: Column) -> Bounds {
        self.solver.column_score(position, column, &self.limits()).expect("the move is legal")
    }

    /// The same for a move that is known to miss `aim`.
    pub(super) fn bounds_of_miss(
        &mut self,
        position: &Position,
        column: Column,
        aim: Aim,
    ) -> Bounds {
        let (bounds, mark) = (self.bounds(position, column), aim.mark(position));
        Bounds::new(bounds.lower(), bounds.upper().min(Score::new(mark.get() - 1)))
    }

    /// Whether the legal move `column` gets `score` or better.
    pub(super) fn reaches(
        &mut self,
        position: &Position,
        column: Column,
        score: Score,
    ) -> Option<bool> {
        self.solver.reaches(position, column, score, &self.limits())
    }

    /// The moves that achieve `aim`, from left to right.
    pub(super) fn right_moves(&mut self, position: &Position, aim: Aim) -> Option<Vec<Column>> {
        let (mark, mut right) = (aim.mark(position), Vec::new());
        for column in position.legal_columns() {
            if self.reaches(position, column, mark)? {
                right.push(column);
            }
        }
        Some(right)
    }

    /// The most natural move that gets `score` or better.
    pub(super) fn natural_move(&mut self, position: &Position, score: Score) -> Option<Column> {
        self.solver.first_to_reach(position, &natural_moves(position), score, &self.limits())
    }

    /// The coach's short reason for `column`, a right move that is worth `bounds`.
    pub(super) fn praise(
        &mut self,
        position: &Position,
        column: Column,
        bounds: Bounds,
    ) -> Option<Explanation> {
        let (survey, budget) =
            (Survey::of_one_move(position, column, bounds), self.budget(position));
        Explanation::of_best_move(&survey, self.solver, &budget)
    }

    /// The coach's short account of what the wrong move `column`, worth `bounds`, allows.
    pub(super) fn refute(
        &mut self,
        position: &Position,
        column: Column,
        bounds: Bounds,
    ) -> Option<Explanation> {
        let (survey, budget) =
            (Survey::of_one_move(position, column, bounds), self.budget(position));
        let explanation = Explanation::of_fault(&survey, survey.best(), None, self.solver, &budget);
        let follows_the_move = explanation.refutation().starts_with(&[column]);
        (follows_the_move && explanation.motif().is_concrete()).then_some(explanation)
    }

    /// A budget without a time, since its limits count nodes.
    fn budget(&self, position: &Position) -> Budget {
        Budget::start(&self.limits(), position.rules(), Duration::MAX)
    }
}
