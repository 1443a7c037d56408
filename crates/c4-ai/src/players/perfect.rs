//! The player that asks the solver.

use std::time::Duration;

use c4_core::{Column, Position};

use super::alpha_beta::SLIGHT_NOISE;
use crate::budget::{Budget, at_most_nodes, is_quickly_solved, share_for_proof};
use crate::chances::MAX_LEAD;
use crate::guided::Guide;
use crate::network::shipped;
use crate::random::Random;
use crate::search::Focus;
use crate::survey::Survey;
use crate::tactics::loses_at_once;
use crate::{Bounds, Choice, GameOver, Limits, Opinion, Outcome, Player, Solver, search};

/// The time for a move that cannot be solved, unless the caller sets one.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// The nodes spent on looking for traps behind each of several equal moves.
const TRAP_NODES: u64 = 3_000;
/// How much more often a move is chosen for each trap that it sets.
const TRAP_WEIGHT: usize = 4;

/// The most that chance adds to a move's learned value, which varies the games: a third of a
/// percent of a point.
const VARIETY: u32 = 3;
/// On a board with a network, the solver has the first try once so few cells are empty.
const SOLVER_REACH: usize = 40;
/// The share of the time for that try.
const SOLVER_SHARE: f64 = 0.4;

/// The strongest player: [`Level::Perfect`](crate::Level::Perfect).
///
/// It takes the quickest win or the longest defence, and among moves known to be equal it varies,
/// leaning to those that set traps. If its limits allow no proof, it plays the move of its deepest
/// search, which on the usual large boards is guided by an evaluation learned from self-play.
/// [`Choice::is_proven`] says which.
///
/// Given no time or node limit, it is exact on the standard board (with the `book` feature), and
/// takes up to a second on others.
#[derive(Debug)]
pub struct Perfect {
    solver: Solver,
    guide: Guide,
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
        Self { guide: Guide::beside(&solver), solver, random: Random::new(seed) }
    }

    /// Fills in `survey` on a board that has a network, unless the solver settles the move.
    fn search_guided(
        &mut self,
        survey: &mut Survey,
        budget: &Budget,
        may_solve: bool,
    ) -> Option<Choice> {
        let rules = survey.position().rules();
        if may_solve
            && rules.cells() - survey.position().ply() <= SOLVER_REACH
            && let Some(choice) = self.solve(survey, budget, SOLVER_SHARE)
        {
            return Some(choice);
        }
        let bonuses = self.random.several_up_to(rules.cols(), VARIETY);
        self.guide.search(survey, Focus::Best, &bonuses, &budget.rest());
        // It ends early when it sees how the game ends, which the solver may then prove.
        let sees_the_end = survey.best().guess.abs() > MAX_LEAD;
        if may_solve && sees_the_end { self.solve(survey, budget, 1.0) } else { None }
    }

    /// The same on any other board.
    fn search_plainly(
        &mut self,
        survey: &mut Survey,
        budget: &Budget,
        may_solve: bool,
    ) -> Option<Choice> {
        if may_solve
            && let Some(choice) = self.solve(survey, budget, share_for_proof(survey.position()))
        {
            return Some(choice);
        }
        let deeper =
            search::best_column(survey.position(), &budget.rest(), SLIGHT_NOISE, &mut self.random);
        survey.deepen(deeper.expect("a survey's game is not over"));
        None
    }

    /// A move with the best score, if the solver finds one in `share` of the time that is left.
    /// Whatever less it proves goes into `survey`.
    fn solve(&mut self, survey: &mut Survey, budget: &Budget, share: f64) -> Option<Choice> {
        let limits = budget.share(share);
        let best = self.solver.best_moves(survey.position(), &limits).ok()?;
        survey.learn_best(&best);
        let (position, score) = (survey.position(), best.bounds().exact()?);
        let column = self.vary(position, best.columns(), budget)?;
        let opinion = Opinion::solved(position, score, column);
        if let Some(monitor) = limits.monitor() {
            monitor.offer(position, opinion.clone());
        }
        Some(Choice::of(opinion, true))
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
        let rules = position.rules();
        // The solver knows no depth, and would never end on a large board.
        let may_solve = limits.depth().is_none() || is_quickly_solved(rules);
        let budget = if may_solve {
            Budget::start(limits, rules, USUAL_TIME)
        } else {
            Budget::new(limits.clone())
        };

        // A win, a forced move or a hopeless block needs no solver.
        let glance = limits.clone().with_depth(1);
        let mut survey = search::best_column(position, &glance, SLIGHT_NOISE, &mut self.random)?;
        if survey.is_optimal(survey.best()) {
            return Ok(survey.choice());
        }
        let solved = if shipped(rules).is_some() {
            self.search_guided(&mut survey, &budget, may_solve)
        } else {
            self.search_plainly(&mut survey, &budget, may_solve)
        };
        if let Some(choice) = solved {
            return Ok(choice);
        }
        survey.report(limits);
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
