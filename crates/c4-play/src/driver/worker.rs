//! Does a session's thinking.

use std::collections::HashMap;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};

use c4_ai::coach::Coach;
use c4_ai::{Level, Limits, Perfect, Player, Solver, SolverBuilder};

use crate::session::{Answer, EngineError, Job};

/// Does [`Job`]s, keeping its players and its coach (and so their tables) from one to the next.
pub struct Worker {
    seed: u64,
    solver: SolverBuilder,
    players: HashMap<Level, Box<dyn Player + Send>>,
    coach: Option<Coach>,
}

impl Worker {
    /// A worker whose random choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_solver(seed, Solver::builder())
    }

    /// The same, with these settings for the solvers of the coach and of the perfect player.
    pub fn with_solver(seed: u64, solver: SolverBuilder) -> Self {
        Self { seed, solver, players: HashMap::new(), coach: None }
    }

    /// Has `player` make the moves of `level`.
    #[cfg(test)]
    pub(crate) fn seat(&mut self, level: Level, player: impl Player + Send + 'static) {
        self.players.insert(level, Box::new(player));
    }

    /// Does `job` on this thread, passing each partial answer to `report`.
    ///
    /// # Errors
    ///
    /// If the job is stopped or impossible, or the engine panics. The worker can go on after that.
    pub fn work(
        &mut self,
        job: &Job,
        limits: &Limits,
        report: impl FnMut(Answer),
    ) -> Result<Answer, EngineError> {
        panic::catch_unwind(AssertUnwindSafe(|| self.think(job, limits, report))).unwrap_or_else(
            |_| {
                // Whatever panicked may have been left half changed.
                *self = Self::with_solver(self.seed, self.solver.clone());
                Err(EngineError::Panicked)
            },
        )
    }

    fn think(
        &mut self,
        job: &Job,
        limits: &Limits,
        mut report: impl FnMut(Answer),
    ) -> Result<Answer, EngineError> {
        Ok(match job {
            Job::Move(position, level) => {
                let player = self.players.entry(*level).or_insert_with(|| match level {
                    Level::Perfect => {
                        Box::new(Perfect::with_solver(build(&self.solver), self.seed))
                    }
                    _ => level.player(self.seed),
                });
                Answer::Move(player.choose(position, limits)?)
            }
            Job::Hint(position) => Answer::Hint(self.coach().advise(position, limits)?),
            Job::Analyze(position) => {
                let on_verdict = |column, verdict| report(Answer::Verdict(column, verdict));
                Answer::Analysis(self.coach().analyze_with(position, limits, on_verdict)?)
            }
            Job::Review(game) => {
                let review = self.coach().review_with(game, limits, |progress| {
                    report(Answer::Progress(progress.fraction()));
                })?;
                Answer::Review(review.into())
            }
            Job::Judge(position, column) => {
                Answer::Attempt(self.coach().attempt(position, *column, limits)?)
            }
        })
    }

    fn coach(&mut self) -> &mut Coach {
        self.coach.get_or_insert_with(|| Coach::with_solver(build(&self.solver)))
    }
}

/// A game goes on even if the memory that was asked for has gone since it began.
fn build(solver: &SolverBuilder) -> Solver {
    solver.clone().build().unwrap_or_else(|_| Solver::new())
}

impl fmt::Debug for Worker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worker").field("seed", &self.seed).finish_non_exhaustive()
    }
}
