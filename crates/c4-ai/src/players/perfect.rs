//! The player that asks the solver.

use std::time::Duration;

use c4_core::{Column, Position};

use super::alpha_beta::SLIGHT_NOISE;
use crate::budget::{Budget, at_most_nodes, share_for_proof};
use crate::random::Random;
use crate::tactics::loses_at_once;
use crate::{Bounds, Choice, GameOver, Limits, Opinion, Outcome, Player, Solver, search};

/// The time for a move that cannot be solved, unless the caller sets one.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// The nodes spent on looking for traps behind each of several equal moves.
const TRAP_NODES: u64 = 3_000;
/// How much more often a move is chosen for each trap that it sets.
const TRAP_WEIGHT: usize = 4;

/// The strongest player: [`Level::Perfect`](crate::Level::Perfect).
///
/// It takes the quickest win or the longest defence, and among moves known to be equal it varies,
/// leaning to those that set traps. If its limits allow no proof, it plays the move of its deepest
/// search. [`Choice::is_proven`] says which.
///
/// Given no time or node limit, it is exact on the standard board (with the `book` feature), and
/// takes up to a second on others.
#[derive(Debug)]
pub struct Perfect {
    solver: Solver,
    random: Random,
}

impl Perfect {
    /// A player with a default [`Solver`], whose choice between equal moves follows from `seed`.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self::with_solver(Solver::new(), seed)
    }

    /// A player with a solver of your own, to set its memory and threads.
    #[must_use]
    pub fn with_solver(solver: Solver, seed: u64) -> Self {
        Self { solver, random: Random::new(seed) }
    }

    /// One of the equally good `columns`, the likelier the more traps it sets.
    fn vary(&mut self, position: &Position, columns: &[Column], budget: &Budget) -> Option<Column> {
        if let [only] = *columns {
            return Some(only);
        }
        let tickets = |&column: &Column| {
            let limits = at_most_nodes(budget.rest(), TRAP_NODES);
            std::iter::repeat_n(column, 1 + TRAP_WEIGHT * traps(position, column, &limits))
        };
        self.random.pick(&columns.iter().flat_map(tickets).collect::<Vec<_>>())
    }
}

impl Player for Perfect {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver> {
        let budget = Budget::start(limits, position.rules(), USUAL_TIME);

        // A win, a forced move or a hopeless block needs no solver.
        let glance = limits.clone().with_depth(1);
        let mut survey = search::best_column(position, &glance, SLIGHT_NOISE, &mut self.random)?;
        if survey.is_optimal(survey.best()) {
            return Ok(survey.choice());
        }
        let best = self.solver.best_moves(position, &budget.share(share_for_proof(position)))?;
        if let Some(score) = best.bounds().exact()
            && let Some(column) = self.vary(position, best.columns(), &budget)
        {
            if let Some(monitor) = limits.monitor() {
                monitor.offer(position, Opinion::solved(position, score, column));
            }
            return Ok(Choice::proven(column));
        }
        survey = search::best_column(position, &budget.rest(), SLIGHT_NOISE, &mut self.random)?;
        survey.learn_best(&best);
        Ok(survey.choice())
    }
}

/// How many replies to `column` look safe but lose by force, while another does not.
fn traps(position: &Position, column: Column, limits: &Limits) -> usize {
    let Ok(next) = position.after(column) else { return 0 };
    let Ok(replies) = search::every_column(&next, limits) else { return 0 };
    let looks_safe = |reply: Column| !loses_at_once(&next, reply);
    let lost = |bounds: Bounds| bounds.outcome() == Some(Outcome::Loss);
    if lost(replies.bounds()) {
        return 0;
    }
    replies.findings().iter().filter(|reply| lost(reply.bounds) && looks_safe(reply.column)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn among_equal_moves_it_varies_and_leans_to_traps() {
        // After 44, column 5 threatens an open three, which most replies fail to prevent.
        let position: Position = "44".parse().unwrap();
        let [quiet, sly] = [1, 5].map(|number| Column::from_number(number).unwrap());
        let limits = Limits::none().with_nodes(TRAP_NODES);
        assert!(traps(&position, sly, &limits) >= 4);
        assert_eq!(traps(&position, Column::from_number(4).unwrap(), &limits), 0);

        let budget = Budget::start(&limits, position.rules(), USUAL_TIME);
        let mut player = Perfect::with_solver(Solver::builder().table_mb(1).build().unwrap(), 1);
        let picks = (0..100).map(|_| player.vary(&position, &[quiet, sly], &budget));
        assert!((60..100).contains(&picks.filter(|&pick| pick == Some(sly)).count()));
    }
}
