//! Why a search has no answer.

/// The game has ended, so there is no move to find and no position to score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is already over")]
pub struct GameOver;

/// The work was cancelled through a [`Stop`](crate::Stop).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was stopped")]
pub struct Stopped;
