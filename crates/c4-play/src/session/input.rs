//! What a player can ask for, and why it may be refused.

use c4_core::{Column, MoveError};

/// Something that the player at this keyboard asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Drop a disc; while trying a mistake again, propose that column.
    Play(Column),
    /// Go back to the last human turn. Online, ask the opponent.
    Undo,
    /// Replay what was undone, up to the next human turn.
    Redo,
    /// Clear the board, keeping the colours.
    Restart,
    /// Clear the board and swap colours. Online, ask the opponent.
    Rematch,
    /// Hold or release a game between two computers.
    Pause(bool),
    /// Find the best column, with the reason.
    Hint,
    /// Show or hide each column's verdict.
    Verdicts(bool),
    /// Give up an online game.
    Resign,
    /// Accept or decline the opponent's request for an undo or a rematch.
    Answer(bool),
    /// Disconnect. The board stays, with both colours played from this keyboard.
    Leave,
    /// Review the game. After [`PlayOn`](Self::PlayOn), go back to the review it came from.
    Review,
    /// In a review, show the board after this many moves (or the last, if there are fewer).
    Step(usize),
    /// In a review, take back the move shown and look for a better one.
    TryAgain,
    /// From the board shown in a review, play on against the computer.
    PlayOn,
    /// Go back from a review to the game, cancelling any work.
    CloseReview,
}

/// Why an [`Input`] changed nothing. Its text is for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("only a game between two computers can be paused")]
    NothingToPause,
    #[error("there is no request to answer")]
    NothingToAnswer,
    #[error("there are no moves to review")]
    NothingToReview,
    #[error("that has to wait until the online game is over")]
    NotUntilOver,
    #[error("that cannot be done in an online game")]
    NotOnline,
    #[error("that can only be done in an online game")]
    OnlyOnline,
    #[error("there is no connection")]
    NotConnected,
    #[error("the server has not answered yet")]
    Unconfirmed,
    #[error("your opponent is not here")]
    NoOpponent,
    #[error("a request is already waiting for an answer")]
    AlreadyAsked,
    #[error("close the review first")]
    InReview,
    #[error("no review is open")]
    NoReview,
    #[error("that move was no mistake")]
    NoMistake,
}
