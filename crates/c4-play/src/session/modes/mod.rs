//! The modes of a session. Each is one file, owns its state, and knows nothing of the others: to
//! lead to another it returns a [`Transition`].

mod analysis;
mod ending;
mod exercise;
mod lesson;
mod local;
mod online;
mod progress;
mod puzzle;
mod review;
mod setup;
mod trainer;

use std::time::Duration;

use c4_core::{Column, Game, Position};

pub(super) use analysis::AnalysisMode;
pub(super) use ending::EndingMode;
pub(super) use lesson::LessonMode;
pub(super) use local::LocalGame;
pub use online::Guest;
pub(super) use online::OnlineGame;
pub(super) use progress::ProgressMode;
pub(super) use puzzle::PuzzleMode;
pub(super) use review::ReviewMode;
pub(super) use setup::SetupMode;
pub(super) use trainer::TrainerMode;

use super::effect::{Effects, GameId};
use super::input::{Input, Opening, Refusal};
use super::view::{Origin, Switches, View};
use super::work::{Answer, EngineError, Job};
use crate::activity::{Activity, PuzzleKind};
use crate::saved::SavedGame;

#[derive(Debug)]
pub(super) enum Mode {
    Local(LocalGame),
    Online(OnlineGame),
    Review(ReviewMode),
    Analysis(AnalysisMode),
    Setup(SetupMode),
    Puzzle(PuzzleMode),
    Lesson(LessonMode),
    Trainer(TrainerMode),
    Ending(EndingMode),
    Progress(ProgressMode),
}

/// The state inside a [`Mode`], by whichever kind of reference the mode is given.
macro_rules! state_of {
    ($mode:expr) => {
        match $mode {
            Mode::Local(state) => state,
            Mode::Online(state) => state,
            Mode::Review(state) => state,
            Mode::Analysis(state) => state,
            Mode::Setup(state) => state,
            Mode::Puzzle(state) => state,
            Mode::Lesson(state) => state,
            Mode::Trainer(state) => state,
            Mode::Ending(state) => state,
            Mode::Progress(state) => state,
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
    PlayOn(SavedGame, Origin),
    /// Analyse this game, in place of any analysis that is on top.
    Analyze(Game),
    SetUp(Position),
    /// Solve these puzzles, and come back.
    Puzzles(PuzzleKind),
    /// Turn to this instead.
    Open(Activity),
}

/// What a mode does.
pub(super) trait Behavior {
    /// Whether `input` is allowed now. Refusals and enabled controls both come from here.
    fn permit(&self, input: Input) -> Result<(), Refusal>;

    /// Carries out an input that is allowed. The session itself opens activities, and sees to
    /// verdicts, threats and hints.
    fn apply(&mut self, input: Input, switches: Switches, effects: &mut Effects) -> Transition;

    /// Writes this mode's part of the view, over that of the mode that it was opened from.
    fn show(&self, view: &mut View);

    /// The board shown, which hints and verdicts are about.
    fn position(&self) -> Position;

    /// Whether a hint is this mode's to give, and not the coach's.
    fn gives_own_hints(&self) -> bool {
        false
    }

    /// Whether this is a part of the analysis board. That has switches of its own for the verdicts
    /// and threats, and another analysis takes its place.
    fn is_analysis(&self) -> bool {
        false
    }

    /// The game of the mode below, if this one only steps through it.
    fn game_stepped_through(&self) -> Option<&Game> {
        None
    }

    /// Whether something other than the engine is waited for, and no person.
    fn is_busy(&self) -> bool {
        false
    }

    /// Lets `time` go by.
    fn elapse(&mut self, _time: Duration, _effects: &mut Effects) {}

    /// The time after which a clock of this mode shows something else, if one runs.
    fn due(&self) -> Option<Duration> {
        None
    }

    /// What this mode keeps on disk, if anything, and under which identity.
    fn kept(&self) -> Option<(GameId, SavedGame)> {
        None
    }

    /// The player is about to analyse the board shown.
    fn note_analysis(&mut self, _effects: &mut Effects) {}

    /// This mode is about to end.
    fn close(&self, _effects: &mut Effects) {}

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

/// `game`, and then `moves`.
fn continued(mut game: Game, moves: &[Column]) -> Game {
    for &column in moves {
        game.play(column).expect("each of these moves was checked when it was made");
    }
    game
}
