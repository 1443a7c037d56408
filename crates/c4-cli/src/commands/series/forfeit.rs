//! The ways in which an engine loses a game off the board.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use crate::ugi::IllegalMove;

/// What to tell the author of a silent engine.
pub(super) const FLUSH: &str =
    "an engine must flush each line that it writes; --trace shows what came";

/// What an engine did wrong.
#[derive(Debug, thiserror::Error)]
pub(super) enum Offence {
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
    #[error("it could not be started again: {0}")]
    NotStarted(io::Error),
    #[error("it ended before its {awaited} ({status})")]
    Ended { awaited: &'static str, status: ExitStatus },
    #[error("it closed its output before its {awaited}")]
    Closed { awaited: &'static str },
    #[error("no {awaited} came within {} ms", time.as_millis())]
    Silence { awaited: &'static str, time: Duration },
    #[error("its clock ran out")]
    OutOfTime,
    #[error("it wrote {excess} before its {awaited}")]
    Flood { awaited: &'static str, excess: &'static str },
}

impl Offence {
    /// Its name in JSON.
    pub(super) const fn kind(&self) -> &'static str {
        match self {
            Self::IllegalMove(_) => "illegal",
            Self::NotStarted(_) | Self::Ended { .. } | Self::Closed { .. } => "crash",
            Self::Silence { .. } => "silence",
            Self::OutOfTime => "time",
            Self::Flood { .. } => "flood",
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{offence}")]
pub(super) struct Forfeit {
    pub(super) offence: Offence,
    /// The engine's last lines on standard error, which often say why.
    pub(super) last_words: Vec<String>,
}

impl Forfeit {
    pub(super) const fn is_silence(&self) -> bool {
        matches!(self.offence, Offence::Silence { .. })
    }
}
