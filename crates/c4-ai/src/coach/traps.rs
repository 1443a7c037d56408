//! The best try in a lost position: the move that gives the winner the most ways to go wrong.

use c4_core::{Column, Position};

use super::Coach;
use crate::appeal::{natural_moves, sensible_moves};
use crate::budget::Budget;
use crate::survey::Survey;
use crate::{Outcome, Score};

/// How the winner can go wrong after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Traps {
    pub(super) column: Column,
    /// How many sensible answers there are.
    pub(super) answers: usize,
    /// How many of those let the win go.
    pub(super) wrong: usize,
    /// The most natural of them.
    pub(super) tempting: Column,
    /// Whether other moves hold out as long.
    pub(super) has_equals: bool,
}

impl Coach {
    /// If the position of `survey` is lost, has it prefer the longest defence with the most traps,
    /// and gives those. There are none where no such defence sets any.
    pub(super) fn prefer_traps(&mut self, survey: &mut Survey, budget: &Budget) -> Option<Traps> {
        survey.bounds().exact().filter(|score| score.outcome() == Outcome::Loss)?;
        self.prove_equals(survey, budget);
        let (position, longest) = (survey.position(), survey.best_columns());
        // Of equals the last is taken, and that should be the most natural.
        let defences = natural_moves(position).into_iter().rev().filter(|it| longest.contains(it));
        let traps = defences.filter_map(|column| self.traps(position, column, budget));
        let most = traps.max_by_key(|traps| traps.wrong)?;
        survey.prefer(most.column);
        (survey.best().column == most.column)
            .then_some(Traps { has_equals: longest.len() > 1, ..most })
    }

    fn traps(&mut self, position: &Position, column: Column, budget: &Budget) -> Option<Traps> {
        let next = position.after(column).ok()?;
        let (answers, mut wrong) = (sensible_moves(&next), Vec::new());
        for &answer in &answers {
            if !self.solver.reaches(&next, answer, Score::new(1), &budget.rest())? {
                wrong.push(answer);
            }
        }
        let (tempting, answers) = (*wrong.first()?, answers.len());
        Some(Traps { column, answers, wrong: wrong.len(), tempting, has_equals: false })
    }
}
