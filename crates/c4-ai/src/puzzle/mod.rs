//! Puzzles: positions with a right move to find.
//!
//! | File | Its job |
//! |---|---|
//! | `problem`, `aim`, `reason`, `theme` | What a position asks, its answer, and why |
//! | `difficulty` | How hard that is |
//! | `words`, `feedback` | What the player is told before a move, and after it |
//! | `maker`, `recipe`, `ending`, `games` | Finding puzzles and endings in games that look like people's |
//! | `prover` | The questions to the solver and the coach |

mod aim;
mod difficulty;
mod ending;
mod feedback;
mod games;
mod maker;
mod problem;
mod prover;
mod reason;
mod recipe;
#[cfg(test)]
mod tests;
mod theme;
mod words;

use c4_core::{Column, Game, MoveError, Position};

use aim::Aim;
pub use feedback::Feedback;
pub use maker::PuzzleMaker;
use problem::Problem;
use prover::Prover;
pub use theme::{ParseThemeError, Theme};

use crate::{GameOver, Solver};

/// A position in which the side to move has something to find, all of it proved.
///
/// A short win is played out to the end. Any other puzzle is solved by its first move. A puzzle
/// keeps no state: the caller keeps the moves that have been `played` in it, both sides' in turn.
///
/// ```
/// use c4_ai::{Puzzle, PuzzleStep, Solver, Theme};
///
/// let mut solver = Solver::new();
/// let puzzle = Puzzle::from_game(&mut solver, &"2244".parse()?)?.expect("one move is best");
/// assert_eq!(puzzle.theme(), Theme::OpenThree);
/// assert_eq!(puzzle.goal(), "Red to play and win in 2.");
///
/// let mut played = Vec::new();
/// loop {
///     let column = puzzle.answer(&mut solver, &played)?;
///     match puzzle.judge(&mut solver, &played, column)? {
///         PuzzleStep::Correct { reply } => played.extend([column, reply]),
///         PuzzleStep::Solved { .. } => break,
///         PuzzleStep::Wrong { .. } => unreachable!("that was the answer"),
///     }
/// }
/// assert_eq!(played, puzzle.solution()[..2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    game: Game,
    problem: Problem,
    difficulty: u8,
}

/// What a move in a [`Puzzle`] leads to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleStep {
    /// It is right, and there is more to find.
    Correct {
        /// The opponent's best defence.
        reply: Column,
    },
    /// It is right, and the puzzle is over.
    Solved {
        /// The point of the puzzle.
        why: Feedback,
    },
    /// It is wrong.
    Wrong {
        /// What it allows.
        why: Feedback,
    },
}

/// Why a puzzle could not be made or a move judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A move is not legal.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The moves played so far hold a wrong one, end the puzzle, or lack the opponent's reply.
    #[error("the moves so far do not lead to a turn of the player in this puzzle")]
    Astray,
    /// The search gave up, which it does only on other boards than the standard one.
    #[error("the position is too hard to judge")]
    Unproved,
    /// The maker gave up.
    #[error("no puzzle of this theme was found")]
    NoneFound,
}

impl Puzzle {
    /// The highest [`difficulty`](Self::difficulty).
    pub const MAX_DIFFICULTY: u8 = 6;

    /// For each difficulty, the [rating](crate::Level::rating) of a [`Matched`](crate::Matched)
    /// player that solves half of such puzzles.
    pub const RATINGS: [u16; Self::MAX_DIFFICULTY as usize] = [320, 780, 870, 990, 1040, 1080];

    /// The puzzle in the last position of `game`, if exactly one move is right there.
    ///
    /// That move is the best. It is the only quickest win where the win is short or a run of
    /// threats, and otherwise the only move that wins, draws or avoids a quick loss.
    ///
    /// The standard board is solved exactly (given the `book` feature). On others the work is
    /// bounded, and what it cannot prove is no puzzle.
    ///
    /// # Errors
    ///
    /// [`GameOver`] if the game has ended.
    pub fn from_game(solver: &mut Solver, game: &Game) -> Result<Option<Self>, GameOver> {
        Ok(Self::from_mistake(solver, game)?.filter(|puzzle| puzzle.right_moves().len() == 1))
    }

    /// Like [`from_game`](Self::from_game), but several first moves may be right, as long as one is
    /// wrong. To make a puzzle of a mistake, pass the game as it stood before that move.
    ///
    /// # Errors
    ///
    /// [`GameOver`] if the game has ended.
    pub fn from_mistake(solver: &mut Solver, game: &Game) -> Result<Option<Self>, GameOver> {
        game.position().to_move().ok_or(GameOver)?;
        let problem = Problem::of(game.position(), &mut Prover::bounded(solver, game.rules()));
        Ok(problem.map(|problem| Self::new(game, problem)))
    }

    fn new(source: &Game, problem: Problem) -> Self {
        // A clone could redo the moves that followed.
        let mut game = Game::from_start(source.start().clone());
        for &column in source.moves() {
            game.play(column).expect("the move was played before");
        }
        Self { difficulty: difficulty::measure(game.position(), &problem), game, problem }
    }

    /// The moves that lead to the puzzle.
    #[must_use]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The position to solve.
    #[must_use]
    pub const fn position(&self) -> &Position {
        self.game.position()
    }

    /// Both sides' best moves. The first and the last are the player's.
    #[must_use]
    pub fn solution(&self) -> &[Column] {
        &self.problem.solution
    }

    /// Every right first move, from left to right.
    #[must_use]
    pub fn right_moves(&self) -> &[Column] {
        &self.problem.right
    }

    /// The idea of the [`solution`](Self::solution).
    #[must_use]
    pub const fn theme(&self) -> Theme {
        self.problem.theme
    }

    /// From 1 to [`MAX_DIFFICULTY`](Self::MAX_DIFFICULTY).
    ///
    /// The levels `easy`, `medium` and `hard` try the first move, and the strongest that misses it
    /// adds 1, 2 or 3. A point that lies two or three moves ahead adds 1, and a further one 2.
    #[must_use]
    pub const fn difficulty(&self) -> u8 {
        self.difficulty
    }

    /// The task: `Red to play and win in 3.`
    #[must_use]
    pub fn goal(&self) -> String {
        words::goal(self.position(), &self.problem)
    }

    /// The first step of a hint after the moves `played`: the idea, without a column.
    #[must_use]
    pub fn clue(&self, played: &[Column]) -> String {
        match self.aim_after(played) {
            Aim::WinIn(moves) if !played.is_empty() => words::later_clue(self.position(), moves),
            _ => words::clue(self.position(), &self.problem),
        }
    }

    /// The second step of a hint: a right move after those `played`.
    ///
    /// # Errors
    ///
    /// As for [`judge`](Self::judge).
    pub fn answer(&self, solver: &mut Solver, played: &[Column]) -> Result<Column, PuzzleError> {
        let mut prover = Prover::bounded(solver, self.game.rules());
        self.position_after(played, &mut prover)?;
        self.best_after(played, &mut prover)
    }

    /// Judges `column` as the player's move after those `played`. Any move that achieves the goal
    /// is right, whether or not it is in the [`solution`](Self::solution).
    ///
    /// # Errors
    ///
    /// [`PuzzleError::Move`] if a move is illegal, [`PuzzleError::Astray`] if `played` is not right
    /// moves with their replies, and [`PuzzleError::Unproved`] if the board is too large to tell.
    pub fn judge(
        &self,
        solver: &mut Solver,
        played: &[Column],
        column: Column,
    ) -> Result<PuzzleStep, PuzzleError> {
        let prover = &mut Prover::bounded(solver, self.game.rules());
        let position = self.position_after(played, prover)?;
        let is_over = position.after(column)?.status().is_over();
        let (aim, line) = (self.aim_after(played), [played, &[column]].concat());
        Ok(match aim {
            _ if !self.ends_well(&line, &position, prover)? => {
                PuzzleStep::Wrong { why: Feedback::of_wrong_move(&position, aim, column, prover) }
            }
            Aim::WinIn(_) if is_over => {
                PuzzleStep::Solved { why: Feedback::of_win(self.position(), &line, prover) }
            }
            Aim::WinIn(_) => PuzzleStep::Correct { reply: self.best_after(&line, prover)? },
            _ => PuzzleStep::Solved {
                why: Feedback::of_right_move(&position, &self.problem, column, prover),
            },
        })
    }

    /// The position after `played`, which must be right moves with their replies.
    fn position_after(
        &self,
        played: &[Column],
        prover: &mut Prover<'_>,
    ) -> Result<Position, PuzzleError> {
        if played.len() % 2 == 1 || played.len() >= self.solution().len() {
            return Err(PuzzleError::Astray);
        }
        let mut position = self.position().clone();
        for (index, &column) in played.iter().enumerate() {
            let next = position.after(column)?;
            let is_wrong =
                index % 2 == 0 && !self.ends_well(&played[..=index], &position, prover)?;
            if is_wrong || next.status().is_over() {
                return Err(PuzzleError::Astray);
            }
            position = next;
        }
        Ok(position)
    }

    /// What is left to do after `played`.
    const fn aim_after(&self, played: &[Column]) -> Aim {
        match self.problem.aim {
            Aim::WinIn(moves) => Aim::WinIn(moves.saturating_sub(played.len() / 2)),
            aim => aim,
        }
    }

    /// Whether the last move of `line`, which the player makes in `position`, is right.
    fn ends_well(
        &self,
        line: &[Column],
        position: &Position,
        prover: &mut Prover<'_>,
    ) -> Result<bool, PuzzleError> {
        match *line {
            [first] => Ok(self.problem.right.contains(&first)),
            [.., last] if !self.solution().starts_with(line) => {
                let mark = self.problem.aim.mark(self.position());
                prover.reaches(position, last, mark).ok_or(PuzzleError::Unproved)
            }
            _ => Ok(true),
        }
    }

    /// The best move of either side after `line`, which is legal and leaves the puzzle unfinished.
    fn best_after(&self, line: &[Column], prover: &mut Prover<'_>) -> Result<Column, PuzzleError> {
        if let Some(&[next, ..]) = self.solution().strip_prefix(line) {
            return Ok(next);
        }
        let position = line
            .iter()
            .try_fold(self.position().clone(), |position, &column| position.after(column))?;
        let score = prover.score(&position).ok_or(PuzzleError::Unproved)?;
        prover.natural_move(&position, score).ok_or(PuzzleError::Unproved)
    }
}
