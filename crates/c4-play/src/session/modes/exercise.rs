//! What the exercises have in common: a move to find, a hint in two steps, and a result to record.

use c4_core::Game;

use super::Transition;
use crate::progress::{Findings, Learner, ProgressUpdate};
use crate::session::effect::{Effect, Effects, Event};
use crate::session::input::{ExerciseInput, Input, Refusal, require};
use crate::session::view::Phase;
use crate::session::work::Job;

/// A mode's own copy of what is known of the player, which keeps in step with what it records.
#[derive(Debug)]
pub(super) struct Pupil(pub(super) Learner);

impl Pupil {
    pub(super) fn record(&mut self, update: ProgressUpdate, effects: &mut Effects) {
        self.0.progress.record(&update);
        effects.push(Effect::Record(update));
    }

    /// The assessment of their latest games, if that is still to be made.
    pub(super) fn job(&self) -> Option<Job> {
        (!self.0.unassessed.is_empty()).then(|| Job::Assess(self.0.unassessed.clone()))
    }

    pub(super) fn take_findings(&mut self, findings: Vec<Findings>, effects: &mut Effects) {
        self.0.unassessed.clear();
        self.record(ProgressUpdate::Assessed(findings, self.0.today), effects);
    }
}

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
