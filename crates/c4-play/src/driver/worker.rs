//! Does a session's thinking.

use std::collections::HashMap;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Duration;

use c4_ai::coach::{Analysis, Coach, MoveReview};
use c4_ai::{Level, Limits, Player, Puzzle, PuzzleMaker, Solver, SolverBuilder};
use c4_core::{Game, Rules};
use c4_online::computer::{balanced_opening, decide, within_clock};

use crate::progress::OwnGame;
use crate::session::{Answer, EngineError, Job, PuzzleOrder};

/// The time in which a game that is not on the standard board is searched for mistakes. What is not
/// proved by then is left out.
const EXAMINATION: Duration = Duration::from_millis(250);

/// The most discs that fall before the point shows, in a mistake that comes back as a puzzle.
const LONGEST_REASON: usize = 4;

/// Does [`Job`]s, keeping its players and its coach (and so their tables) from one to the next.
pub struct Worker {
    seed: u64,
    /// For the choices of a fair opening.
    random: fastrand::Rng,
    solver: SolverBuilder,
    players: HashMap<Level, Box<dyn Player + Send>>,
    coach: Option<Coach>,
    puzzle_solver: Option<Solver>,
}

impl Worker {
    /// A worker whose random choices follow from `seed`, and whose solvers have these settings.
    pub fn new(seed: u64, solver: SolverBuilder) -> Self {
        let random = fastrand::Rng::with_seed(seed);
        Self { seed, random, solver, players: HashMap::new(), coach: None, puzzle_solver: None }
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
                *self = Self::new(self.seed, self.solver.clone());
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
            Job::Move(position, level, terms)
                if let Some(decision) = decide(*level, position, *terms, &mut self.random) =>
            {
                Answer::Decision(decision)
            }
            Job::Move(position, level, terms) => {
                let player = self.players.entry(*level).or_insert_with(|| {
                    let player = level.player_with(self.seed, self.solver.clone());
                    player.unwrap_or_else(|_| level.player(self.seed))
                });
                Answer::Move(player.choose(position, &within_clock(limits, position, *terms))?)
            }
            Job::Balance(rules) => Answer::Opening(balanced_opening(*rules, &mut self.random)),
            Job::Hint(position) => Answer::Hint(self.coach().hint(position, limits)?),
            Job::Analyze(position) => {
                let on_verdict = |column, verdict| report(Answer::Verdict(column, verdict));
                Answer::Analysis(self.coach().analyze_with(position, limits, on_verdict)?)
            }
            Job::Ponder(position) => {
                let on_analysis = |analysis: &Analysis| report(Answer::Deeper(analysis.clone()));
                Answer::Analysis(self.coach().ponder(position, limits, on_analysis)?)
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
            Job::FindMistakes(games) => {
                let found = games.iter().map(|game| self.mistakes(game, limits));
                Answer::Mistakes(found.collect::<Result<Vec<_>, _>>()?.concat())
            }
            Job::MakePuzzle(order) => Answer::Puzzle(self.puzzle(order)?.map(Arc::new)),
            Job::JudgePuzzle(puzzle, played, column) => {
                Answer::PuzzleStep(puzzle.judge(self.puzzle_solver(), played, *column)?)
            }
            Job::AnswerPuzzle(puzzle, played) => {
                Answer::PuzzleMove(puzzle.answer(self.puzzle_solver(), played)?)
            }
        })
    }

    fn puzzle(&mut self, order: &PuzzleOrder) -> Result<Option<Puzzle>, EngineError> {
        match *order {
            PuzzleOrder::Fresh { seed, theme, difficulty } => {
                let maker = PuzzleMaker::new(seed).difficulty(difficulty);
                let mut maker = if let Some(theme) = theme { maker.theme(theme) } else { maker };
                Ok(Some(maker.make(self.puzzle_solver())?))
            }
            PuzzleOrder::Mistake(ref game) => Ok(Puzzle::from_mistake(self.puzzle_solver(), game)?),
            PuzzleOrder::Given(ref game) => {
                let puzzle = Puzzle::from_mistake(self.puzzle_solver(), game)?;
                puzzle.map(Some).ok_or(EngineError::NoPuzzle)
            }
        }
    }

    /// The game up to each fault of the player's that a person could have seen.
    fn mistakes(&mut self, own: &OwnGame, limits: &Limits) -> Result<Vec<Game>, EngineError> {
        let time = limits.time().map_or(EXAMINATION, |given| given.min(EXAMINATION));
        let hurried = limits.clone().with_time(time);
        let limits = if own.game.rules() == Rules::STANDARD { limits } else { &hurried };
        let review = self.coach().review(&own.game, limits)?;
        let is_telling = |fault: &&MoveReview| {
            let has_short_reason = fault.explanation().is_some_and(|why| {
                why.motif().is_concrete() && why.diagram().moves().len() <= LONGEST_REASON
            });
            let is_visible = fault.slip().is_some() || fault.is_proven() && has_short_reason;
            fault.color() == own.color && is_visible
        };
        let before = |fault: &MoveReview| {
            let mut game = own.game.clone();
            while game.position().ply() >= fault.number() && game.undo().is_some() {}
            game
        };
        Ok(review.faults().filter(is_telling).map(before).collect())
    }

    fn puzzle_solver(&mut self) -> &mut Solver {
        self.puzzle_solver.get_or_insert_with(|| build(&self.solver))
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
