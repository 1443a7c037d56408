//! The thinking that a session asks for, and the answers it gets back.

use std::sync::Arc;

use c4_ai::coach::{Analysis, Attempt, Branch, Explanation, Hint, Review, Verdict};
use c4_ai::{Choice, GameOver, Puzzle, PuzzleError, PuzzleStep, Stopped, Theme};
use c4_core::{Column, Game, MoveError, Position, Rules};
use c4_online::Terms;
use c4_online::computer::Decision;

use crate::progress::{Ending, Findings, OwnGame};
use crate::seat::Seat;

/// Names one request for work, so that a late answer can be told from a wanted one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub(super) const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Work for the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Take a turn, under the terms as they were when it began.
    Move(Position, Seat, Terms),
    /// Find a balanced opening.
    Balance(Rules),
    /// Find a hint.
    Hint(Position),
    /// Give each column a verdict.
    Analyze(Position),
    /// The same ever more deeply, for as long as it is wanted.
    Ponder(Position),
    /// Grade every move.
    Review(Game),
    /// Judge a second try.
    Judge(Position, Column),
    /// Find the player's mistakes in these games.
    FindMistakes(Vec<OwnGame>),
    /// Find how well the player did in these games.
    Assess(Vec<OwnGame>),
    /// Find what each move of an opening is like.
    Explore(Position),
    /// Judge a move, and if it is right say why.
    Drill(Position, Column),
    /// Make a position to play to the end, from this seed.
    MakeEnding(u64),
    /// Judge a move, and find the best defence to it.
    Spar(Position, Column),
    /// Make a puzzle.
    MakePuzzle(PuzzleOrder),
    /// Judge a move in a puzzle, after these.
    JudgePuzzle(Arc<Puzzle>, Vec<Column>, Column),
    /// Find the right move in a puzzle, after these.
    AnswerPuzzle(Arc<Puzzle>, Vec<Column>),
}

/// What a puzzle is made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleOrder {
    /// Games that follow from a seed.
    Fresh {
        /// The seed.
        seed: u64,
        /// The theme, if it matters.
        theme: Option<Theme>,
        /// The difficulty to aim at.
        difficulty: u8,
    },
    /// The same for a block on a diagonal.
    Diagonal {
        /// The seed.
        seed: u64,
    },
    /// A game that ends just before a mistake.
    Mistake(Box<Game>),
    /// A game that ends in a puzzle, as a link gives it.
    Given(Box<Game>),
}

impl Job {
    /// Whether its answer is held back for a moment, so that the player can follow the game. A
    /// computer whose clock runs has no time for that.
    pub fn is_paced(&self) -> bool {
        matches!(self, Self::Move(position, _, terms) if terms.running(position).is_none())
    }

    /// What it means to the player that this job has failed.
    pub(super) const fn failure(&self) -> &'static str {
        match self {
            Self::Move(..) => "the computer could not move",
            Self::Balance(_) => "there is no balanced opening",
            Self::Hint(_) | Self::AnswerPuzzle(..) => "there is no hint",
            Self::Analyze(_) | Self::Ponder(_) => "there are no verdicts",
            Self::Review(_) => "the game could not be reviewed",
            Self::Judge(..) | Self::JudgePuzzle(..) | Self::Drill(..) | Self::Spar(..) => {
                "that move could not be judged"
            }
            Self::Explore(_) => "the opening could not be explored",
            Self::FindMistakes(_) | Self::Assess(_) => "your games could not be reviewed",
            Self::MakePuzzle(_) | Self::MakeEnding(_) => "there is no puzzle",
        }
    }
}

/// The result of a [`Job`], or a part of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The move chosen.
    Move(Choice),
    /// What is done in place of that, in a fair opening.
    Decision(Decision),
    /// The balanced opening.
    Opening(Game),
    /// The hint.
    Hint(Hint),
    /// One column's verdict; more is to come.
    Verdict(Column, Verdict),
    /// Every column's verdict; deeper ones are to come.
    Deeper(Analysis),
    /// Every column's verdict.
    Analysis(Analysis),
    /// The share of a review that is done; more is to come.
    Progress(f32),
    /// The review.
    Review(Arc<Review>),
    /// The judgement of a second try.
    Attempt(Attempt),
    /// The games that end just before each mistake.
    Mistakes(Vec<Game>),
    /// What each game says of the player.
    Findings(Vec<Findings>),
    /// Each move of an opening.
    Branches(Vec<Branch>),
    /// The judgement of a move, and the reason for a right one.
    Drilled(Attempt, Option<Box<Explanation>>),
    /// The position to play to the end.
    Ending(Ending),
    /// The judgement of a move, and the best defence unless the game is over.
    Sparred(Attempt, Option<Column>),
    /// The puzzle, unless it was to be made from a mistake that gives none.
    Puzzle(Option<Arc<Puzzle>>),
    /// The judgement of a move in a puzzle.
    PuzzleStep(PuzzleStep),
    /// The right move in a puzzle.
    PuzzleMove(Column),
}

impl Answer {
    /// The column to play, if that is what it gives.
    pub(super) fn column(&self) -> Option<Column> {
        match *self {
            Self::Move(ref choice) => Some(choice.column()),
            Self::Decision(Decision::Place(column)) => Some(column),
            _ => None,
        }
    }
}

/// Why a [`Job`] has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum EngineError {
    #[error(transparent)]
    GameOver(#[from] GameOver),
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error("the move is illegal, as {0}")]
    IllegalMove(#[from] MoveError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error("that position has no move to find")]
    NoPuzzle,
    #[error("the engine's data for this board could not be fetched")]
    NoData,
    #[error("the engine crashed")]
    Panicked,
}
