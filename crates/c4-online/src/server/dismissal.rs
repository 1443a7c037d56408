//! Why a client is sent away for good.

use crate::clock::ParseClockError;
use crate::protocol::ErrorCause;
use crate::terms::ParseOpeningError;

/// The text has to fit a close frame's 123 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Dismissal {
    #[error("the room is full")]
    RoomFull,
    #[error("the server has no room for another game")]
    ServerFull,
    #[error("that game is no longer on the server")]
    NoSuchSeat,
    #[error("there is no such game here; check the link")]
    NoSuchGame,
    #[error("too many wrong links were tried from your address; wait a minute")]
    Guessing,
    #[error("the server cannot save another game now")]
    CannotStore,
    #[error("the players have left")]
    Deserted,
    #[error(transparent)]
    Clock(#[from] ParseClockError),
    #[error(transparent)]
    Opening(#[from] ParseOpeningError),
    #[error("a room's name has at most 64 characters")]
    LongName,
    #[error("cols, rows and connect are whole numbers")]
    NotANumber,
    #[error("computer is one of the levels, such as easy or hard")]
    NoSuchLevel,
    #[error("this server has no computer opponent")]
    NoComputer,
    #[error(transparent)]
    Rules(#[from] c4_core::RulesError),
    #[error("your seat was taken over by another connection of yours")]
    Replaced,
    #[error("too many messages")]
    Flood,
    #[error("a message has at most {0} bytes")]
    TooLarge(usize),
    #[error("the room was closed because nobody played")]
    Idle,
    #[error("the host has left")]
    Shutdown,
}

impl Dismissal {
    pub(super) fn cause(self) -> Option<ErrorCause> {
        match self {
            Self::RoomFull => Some(ErrorCause::RoomFull),
            Self::NoSuchSeat => Some(ErrorCause::NoSuchSeat),
            Self::Replaced => Some(ErrorCause::Replaced),
            _ => None,
        }
    }
}
