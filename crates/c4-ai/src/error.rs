//! Why a search has no answer.

/// The game has ended, so there is no move to find and no position to score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is already over")]
pub struct GameOver;

/// The work was cancelled through a [`Stop`](crate::Stop).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was stopped")]
pub struct Stopped;

/// Why a position got no exact score.
///
/// ```
/// use c4_ai::{Limits, Solver, Unsolved};
///
/// let won = "1212121".parse()?;
/// assert_eq!(Solver::new().exact_score(&won, &Limits::none()), Err(Unsolved::GameOver));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The search reached one of its [`Limits`](crate::Limits), or was stopped.
    #[error("the search reached its limit before it had a proof")]
    LimitReached,
}

impl From<GameOver> for Unsolved {
    fn from(_: GameOver) -> Self {
        Self::GameOver
    }
}
