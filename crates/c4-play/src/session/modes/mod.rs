//! The modes of a session. Each is one file, owns its state, and knows nothing of the others: to
//! lead to another it returns a [`Transition`].

mod local;
mod online;
mod review;

use c4_core::Position;

pub(super) use local::LocalGame;
pub use online::Guest;
pub(super) use online::OnlineGame;
pub(super) use review::ReviewMode;

use super::effect::Effects;
use super::input::{Input, Opening, Refusal};
use super::series::Series;
use super::view::{Switches, View};
use super::work::{Answer, EngineError, Job};
use crate::saved::SavedGame;

#[derive(Debug)]
pub(super) enum Mode {
    Local(LocalGame),
    Online(OnlineGame),
    Review(ReviewMode),
}

/// The state inside a [`Mode`], by whichever kind of reference the mode is given.
macro_rules! state_of {
    ($mode:expr) => {
        match $mode {
            Mode::Local(state) => state,
            Mode::Online(state) => state,
            Mode::Review(state) => state,
        }
    };
}

impl std::ops::Deref for Mode {
    type Target = dyn Behavior;

    fn deref(&self) -> &Self::Target {
        state_of!(self)
    }
}

impl std::ops::DerefMut for Mode {
    fn deref_mut(&mut self) -> &mut Self::Target {
        state_of!(self)
    }
}

/// Where a mode asks the session to go.
#[derive(Debug)]
#[must_use]
pub(super) enum Transition {
    Stay,
    /// This mode has put another game on the board, so every other mode closes.
    NewGame,
    /// Go on without the connection.
    Disconnect,
    /// Go back to the mode that this one was opened from.
    Close,
    Review(SavedGame, Opening),
    /// Play this game, and be able to come back.
    PlayOn(SavedGame),
}

/// What a mode does.
pub(super) trait Behavior {
    /// Whether `input` is allowed now. Refusals and enabled controls both come from here.
    fn permit(&self, input: Input) -> Result<(), Refusal>;

    /// Carries out an input that is allowed. The session itself sees to hints, verdicts and threats.
    fn apply(&mut self, input: Input, switches: Switches, effects: &mut Effects) -> Transition;

    /// Writes this mode's part of the view, over that of the mode that it was opened from.
    fn show(&self, view: &mut View);

    /// The board shown, which hints and verdicts are about.
    fn position(&self) -> Position;

    /// The game that this mode plays, if it has one of its own.
    fn series(&self) -> Option<&Series> {
        None
    }

    /// Whether `input` is left to the mode that this one was opened from.
    fn passes_on(&self, _input: Input) -> bool {
        false
    }

    /// What this mode needs from the engine now.
    fn job(&self) -> Option<Job> {
        None
    }

    /// Takes in an answer to that job.
    fn accept(&mut self, _answer: Answer, _effects: &mut Effects) -> Result<(), EngineError> {
        Ok(())
    }

    /// That job has failed. The mode must stop asking for it.
    fn give_up(&mut self) -> Transition {
        Transition::Stay
    }
}
