//! The player that errs only where the result lies far ahead.

use c4_core::{Column, Position};

use super::Capped;
use crate::appeal::natural_moves;
use crate::budget::{Budget, is_quickly_solved};
use crate::random::Random;
use crate::{Choice, GameOver, Limits, Player, Score, Solver};

/// It always sees a result that the winner reaches within so many moves.
const SURE_FORESIGHT: usize = 10;
/// On each move it sees up to so many more, by chance.
const LUCKY_FORESIGHT: u32 = 8;

/// A deep search, and on the standard board also the knowledge of someone who has studied it.
///
/// No search of a bearable size plays that board's openings much better than `hard`. So there it
/// checks its move with the solver, and notices an error unless that shows only beyond its
/// foresight. Since it uses nothing but exact scores, a seed still gives one game, unless a time
/// limit cuts it short.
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

    /// A best move, if `column` throws a result away and that shows within `foresight` moves.
    fn correction(
        &mut self,
        position: &Position,
        column: Column,
        foresight: usize,
        budget: &Budget,
    ) -> Option<Column> {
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
        self.solver.first_to_reach(position, &natural_moves(position), best, &budget.rest())
    }
}

impl Player for Expert {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver> {
        let budget = Budget::new(limits.clone());
        let choice = self.search.choose_within(position, budget.rest())?;
        if choice.is_proven() || !is_quickly_solved(position.rules()) {
            return Ok(choice);
        }
        let foresight = SURE_FORESIGHT + self.random.up_to(LUCKY_FORESIGHT) as usize;
        let correction = self.correction(position, choice.column(), foresight, &budget);
        Ok(correction.map_or(choice, Choice::proven))
    }
}
