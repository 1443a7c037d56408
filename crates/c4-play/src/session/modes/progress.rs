//! The progress page. It opens at once, and is brought up to date when the latest games are assessed.

use std::sync::Arc;

use c4_core::Position;

use super::exercise::Pupil;
use super::{Behavior, Transition};
use crate::progress::{Learner, Report};
use crate::session::effect::{Effects, Event};
use crate::session::input::{Input, Refusal};
use crate::session::view::{ModeView, Switches, View};
use crate::session::work::{Answer, EngineError, Job};

#[derive(Debug)]
pub(in crate::session) struct ProgressMode {
    pupil: Pupil,
    report: Arc<Report>,
}

impl ProgressMode {
    pub(in crate::session) fn new(learner: Learner) -> Self {
        Self { report: Report::of(&learner).into(), pupil: Pupil(learner) }
    }
}

impl Behavior for ProgressMode {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        if input == Input::Close { Ok(()) } else { Err(Refusal::NotHere) }
    }

    fn apply(&mut self, _input: Input, _switches: Switches, _effects: &mut Effects) -> Transition {
        Transition::Close
    }

    fn show(&self, view: &mut View) {
        *view = view.of_board(view.game.clone(), ModeView::Progress(self.report.clone()));
    }

    fn position(&self) -> Position {
        Position::default()
    }

    fn job(&self) -> Option<Job> {
        self.pupil.job()
    }

    fn accept(&mut self, answer: Answer, effects: &mut Effects) -> Result<(), EngineError> {
        if let Answer::Findings(findings) = answer {
            self.pupil.take_findings(findings, effects);
            self.report = Report::of(&self.pupil.0).into();
            effects.tell(Event::Changed);
        }
        Ok(())
    }

    fn give_up(&mut self) -> Transition {
        self.pupil.0.unassessed.clear();
        self.report = Report::of(&self.pupil.0).into();
        Transition::Stay
    }
}
