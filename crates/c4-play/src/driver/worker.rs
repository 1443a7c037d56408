//! Does a session's thinking.

use std::collections::HashMap;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Duration;

use c4_ai::coach::{Analysis, Coach, MoveReview};
use c4_ai::{
    Level, Limits, Matched, Outcome, Player, Puzzle, PuzzleMaker, Solver, SolverBuilder, Theme,
};
use c4_core::{Column, Game, Position, Rules};
use c4_online::computer::{balanced_opening, decide, within_clock};

use crate::progress::{Ending, Findings, OwnGame, is_diagonal};
use crate::seat::Seat;
use crate::session::{Answer, EngineError, Job, PuzzleOrder};

/// The time in which a game that is not on the standard board is reviewed for the player's
/// progress. What is not proved by then is left out.
const EXAMINATION: Duration = Duration::from_millis(250);

/// The most discs that fall before the point shows, in a mistake that comes back as a puzzle.
const LONGEST_REASON: usize = 4;

/// Does [`Job`]s, keeping its players and its coach (and so their tables) from one to the next.
pub struct Worker {
    seed: u64,
    /// For the choices of a fair opening, and the seed of each matched opponent.
    random: fastrand::Rng,
    solver: SolverBuilder,
    players: HashMap<Seat, Box<dyn Player + Send>>,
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
        self.players.insert(level.into(), Box::new(player));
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
            Job::Move(position, seat, terms) => {
                let level = seat.level().unwrap_or_default();
                if let Some(decision) = decide(level, position, *terms, &mut self.random) {
                    return Ok(Answer::Decision(decision));
                }
                let limits = within_clock(limits, position, *terms);
                Answer::Move(self.player(*seat, level).choose(position, &limits)?)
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
            Job::Assess(games) => {
                let mut assess = |own: &OwnGame| {
                    Ok(Findings::of(&self.coach().grade(&own.game, &hurried(own, limits))?, own))
                };
                Answer::Findings(games.iter().map(&mut assess).collect::<Result<_, EngineError>>()?)
            }
            Job::Explore(position) => Answer::Branches(self.coach().branches(position, limits)?),
            Job::Drill(position, column) => {
                let attempt = self.coach().attempt(position, *column, limits)?;
                let why =
                    attempt.is_accepted().then(|| self.coach().commend(position, *column, limits));
                Answer::Drilled(attempt, why.flatten().map(Box::new))
            }
            Job::MakeEnding(seed) => {
                let (game, outcome) = PuzzleMaker::new(*seed).make_ending(self.puzzle_solver())?;
                Answer::Ending(Ending { game, is_won: outcome == Outcome::Win })
            }
            Job::Spar(position, column) => self.spar(position, *column, limits)?,
            Job::MakePuzzle(order) => Answer::Puzzle(self.puzzle(order)?.map(Arc::new)),
            Job::JudgePuzzle(puzzle, played, column) => {
                Answer::PuzzleStep(puzzle.judge(self.puzzle_solver(), played, *column)?)
            }
            Job::AnswerPuzzle(puzzle, played) => {
                Answer::PuzzleMove(puzzle.answer(self.puzzle_solver(), played)?)
            }
        })
    }

    /// The player of `seat`, which is `level` or near it.
    fn player(&mut self, seat: Seat, level: Level) -> &mut dyn Player {
        // A matched opponent changes with each game, and a strong one has a large table.
        self.players.retain(|&other, _| other == seat || !other.is_like(seat));
        self.players.entry(seat).or_insert_with(|| {
            let (seed, solver) = (self.seed, self.solver.clone());
            let player = match seat {
                Seat::Matched(rating) => {
                    Matched::new(rating, self.random.u64(..), solver).map(|it| Box::new(it) as _)
                }
                _ => level.player_with(seed, solver),
            };
            player.unwrap_or_else(|_| level.player(seed))
        })
    }

    fn spar(
        &mut self,
        position: &Position,
        column: Column,
        limits: &Limits,
    ) -> Result<Answer, EngineError> {
        let attempt = self.coach().attempt(position, column, limits)?;
        let defence = self.coach().hint(&position.after(column)?, limits).ok();
        Ok(Answer::Sparred(attempt, defence.map(|hint| hint.column())))
    }

    fn puzzle(&mut self, order: &PuzzleOrder) -> Result<Option<Puzzle>, EngineError> {
        match *order {
            PuzzleOrder::Fresh { seed, theme, difficulty } => {
                let maker = PuzzleMaker::new(seed).difficulty(difficulty);
                let mut maker = if let Some(theme) = theme { maker.theme(theme) } else { maker };
                Ok(Some(maker.make(self.puzzle_solver())?))
            }
            PuzzleOrder::Diagonal { seed } => {
                let mut maker = PuzzleMaker::new(seed).theme(Theme::Block);
                loop {
                    let puzzle = maker.make(self.puzzle_solver())?;
                    let position = puzzle.position();
                    let threats =
                        position.to_move().map(|color| position.threats(color.opponent()));
                    if threats.into_iter().flatten().any(|it| it.is_playable() && is_diagonal(it)) {
                        return Ok(Some(puzzle));
                    }
                }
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
        let review = self.coach().review(&own.game, &hurried(own, limits))?;
        let is_telling = |fault: &&MoveReview| {
            let has_short_reason = fault.explanation().is_some_and(|why| {
                why.motif().is_decisive() && why.diagram().moves().len() <= LONGEST_REASON
            });
            let is_visible = fault.slip().is_some() || fault.is_proven() && has_short_reason;
            fault.color() == own.color && is_visible
        };
        Ok(review.faults().filter(is_telling).map(|fault| own.before(fault.number())).collect())
    }

    fn puzzle_solver(&mut self) -> &mut Solver {
        self.puzzle_solver.get_or_insert_with(|| build(&self.solver))
    }

    fn coach(&mut self) -> &mut Coach {
        self.coach.get_or_insert_with(|| Coach::with_solver(build(&self.solver)))
    }
}

/// The limits for the review of `own`.
fn hurried(own: &OwnGame, limits: &Limits) -> Limits {
    let time = limits.time().map_or(EXAMINATION, |given| given.min(EXAMINATION));
    if own.game.rules() == Rules::STANDARD {
        limits.clone()
    } else {
        limits.clone().with_time(time)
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
