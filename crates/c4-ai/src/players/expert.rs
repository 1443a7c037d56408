//! The player that errs only where the result lies far ahead.

use c4_core::{Column, Position};

use super::Capped;
use crate::appeal::natural_moves;
use crate::budget::{Budget, at_most_nodes, is_quickly_solved};
use crate::chances::UNIT;
use crate::guided::Guide;
use crate::network::shipped;
use crate::random::Random;
use crate::search::Focus;
use crate::{Choice, GameOver, Limits, Opinion, Player, Score, Solver};

/// It always sees a result that the winner reaches within so many moves.
const SURE_FORESIGHT: usize = 10;
/// On each move it sees up to so many more, by chance.
const LUCKY_FORESIGHT: u32 = 8;
/// On a board with a learned evaluation, it evaluates so many positions for a move.
const LEARNED_NODES: u64 = 2_000;
/// And chance adds up to this to the value of each move.
const LEARNED_NOISE: u32 = UNIT as u32;

/// A deep search, and on the standard board also the knowledge of someone who has studied it.
///
/// No search of a bearable size plays that board's openings much better than `hard`. So there it
/// checks its move with the solver, and notices an error unless that shows only beyond its
/// foresight. Since it uses nothing but exact scores, a seed still gives one game, unless a time
/// limit cuts it short.
///
/// On a board with a learned evaluation it has that judgement instead, blurred by noise.
#[derive(Debug)]
pub(crate) struct Expert {
    search: Capped,
    solver: Solver,
    random: Random,
}

impl Expert {
    pub(crate) fn new(solver: Solver, seed: u64) -> Self {
        // The search draws from `seed` itself.
        Self { search: Capped::expert(seed), solver, random: Random::new(!seed) }
    }

    /// Its own search finds the forced results, and the guided one judges the other moves.
    fn choose_by_network(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Choice, GameOver> {
        let mut survey = self.search.survey(position, budget.share(0.8).without_monitor())?;
        let bonuses = self.random.several_up_to(position.rules().cols(), LEARNED_NOISE);
        let limits = at_most_nodes(budget.rest(), LEARNED_NODES);
        // A table that was kept would make a move depend on searches that were cancelled.
        Guide::new(1, 1).search(&mut survey, Focus::Best, &bonuses, &limits);
        survey.report(&limits);
        Ok(survey.choice())
    }

    /// A best move, if `column` throws a result away and that shows within `foresight` moves.
    fn correction(
        &mut self,
        position: &Position,
        column: Column,
        foresight: usize,
        budget: &Budget,
    ) -> Option<Choice> {
        let best =
            self.solver.score(position, &budget.rest()).expect("the game has a move").exact()?;
        let played = self
            .solver
            .column_score(position, column, &budget.rest())
            .expect("the move is legal")
            .exact()?;
        let shows =
            |score: Score| score.moves_to_win(position).is_some_and(|moves| moves <= foresight);
        if played.outcome() == best.outcome() || !(shows(best) || shows(played)) {
            return None;
        }
        let better =
            self.solver.first_to_reach(position, &natural_moves(position), best, &budget.rest())?;
        Some(Choice::of(Opinion::solved(position, best, better), true))
    }
}

impl Player for Expert {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver> {
        let budget = Budget::new(limits.clone());
        if shipped(position.rules()).is_some() {
            return self.choose_by_network(position, &budget);
        }
        let choice = self.search.survey(position, budget.rest())?.choice();
        if choice.is_proven() || !is_quickly_solved(position.rules()) {
            return Ok(choice);
        }
        let foresight = SURE_FORESIGHT + self.random.up_to(LUCKY_FORESIGHT) as usize;
        let correction = self.correction(position, choice.column(), foresight, &budget);
        Ok(correction.unwrap_or(choice))
    }
}
