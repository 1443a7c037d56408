//! What a puzzle and a lesson's step have in common: a move to find, and a hint in two steps.

use c4_core::Game;

use super::Transition;
use crate::session::effect::{Effects, Event};
use crate::session::input::{ExerciseInput, Input, Refusal, require};
use crate::session::view::Phase;

/// How much of a hint has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Help {
    None,
    Clue,
    Answer,
}

impl Help {
    pub(super) const fn more(self) -> Self {
        if matches!(self, Self::None) { Self::Clue } else { Self::Answer }
    }
}

/// Whether `input` is allowed where a move is to be found in `game`.
pub(super) fn permit(input: Input, phase: &Phase, game: &Game) -> Result<(), Refusal> {
    let awaits_move = require(phase.awaits_move(), Refusal::NothingToFind);
    match input {
        Input::Play(column) => {
            awaits_move.and_then(|()| Ok(game.position().after(column).map(drop)?))
        }
        Input::Hint => awaits_move,
        Input::Undo | Input::Exercise(ExerciseInput::Retry | ExerciseInput::PlayOut(_)) => {
            require(phase.wrong().is_some(), Refusal::NoWrongMove)
        }
        Input::Verdicts(true) | Input::Threats(true) => Err(Refusal::Spoiler),
        Input::Verdicts(false) | Input::Threats(false) | Input::Close => Ok(()),
        _ => Err(input.out_of_place()),
    }
}

/// Carries out the inputs that are the same in every exercise.
pub(super) fn apply(input: Input, phase: &mut Phase, effects: &mut Effects) -> Transition {
    match input {
        Input::Undo | Input::Exercise(ExerciseInput::Retry) => *phase = Phase::Asking,
        Input::Exercise(ExerciseInput::PlayOut(moves)) => phase.play_out(moves),
        Input::Close => return Transition::Close,
        _ => return Transition::Stay,
    }
    effects.tell(Event::Changed);
    Transition::Stay
}
