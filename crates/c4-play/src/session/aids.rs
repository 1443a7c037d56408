//! The hint, the verdicts and the threats, which every mode has. They belong to the board shown.

use c4_ai::coach::{self, Advice};
use c4_core::Position;

use super::effect::{Effects, Event};
use super::input::Input;
use super::view::{Pending, Switches, Verdicts, View};
use super::work::{Answer, Job};

#[derive(Debug, Default)]
pub(super) struct Aids {
    pub(super) switches: Switches,
    /// The board that the rest is about.
    position: Position,
    hint: Option<Pending<Advice>>,
    verdicts: Verdicts,
}

impl Aids {
    /// Forgets what was found, unless `position` is the board that it was found for.
    pub(super) fn follow(&mut self, position: Position) {
        if position != self.position {
            *self = Self { position, switches: self.switches, ..Self::default() };
        }
    }

    pub(super) fn apply(&mut self, input: Input, effects: &mut Effects) {
        match (input, &self.hint) {
            (Input::Hint, Some(Pending::Ready(_))) => effects.tell(Event::Hinted),
            (Input::Hint, _) => self.hint = Some(Pending::Working),
            (Input::Threats(on), _) => self.switches.threats = on,
            (Input::Verdicts(on), _) => {
                self.switches.verdicts = on;
                self.verdicts = Verdicts::default();
            }
            _ => {}
        }
    }

    pub(super) fn job(&self, allows_verdicts: bool) -> Option<Job> {
        let lacks_verdicts = self.switches.verdicts && self.verdicts.analysis.is_none();
        if self.hint == Some(Pending::Working) {
            Some(Job::Hint(self.position.clone()))
        } else if lacks_verdicts && allows_verdicts && !self.position.status().is_over() {
            Some(Job::Analyze(self.position.clone()))
        } else {
            None
        }
    }

    pub(super) fn accept(&mut self, answer: Answer, effects: &mut Effects) {
        match answer {
            Answer::Hint(advice) => {
                self.hint = Some(Pending::Ready(advice));
                effects.tell(Event::Hinted);
            }
            Answer::Verdict(column, verdict) => {
                self.verdicts.columns.insert(column, verdict);
            }
            Answer::Analysis(analysis) => {
                let columns = analysis.verdicts().iter().copied().collect();
                self.verdicts = Verdicts { columns, analysis: Some(analysis) };
                effects.tell(Event::Analyzed);
            }
            _ => {}
        }
    }

    /// Stops asking for the job that has failed.
    pub(super) fn give_up(&mut self) {
        if self.hint == Some(Pending::Working) {
            self.hint = None;
        } else {
            self.switches.verdicts = false;
        }
    }

    /// Adds what is switched on to `view`, as far as its abilities allow.
    pub(super) fn show(&self, view: &mut View) {
        let Switches { verdicts, threats, .. } = self.switches;
        view.switches = self.switches;
        view.hint.clone_from(&self.hint);
        view.verdicts = (verdicts && view.can.verdicts).then(|| self.verdicts.clone());
        view.threats = (threats && view.can.threats).then(|| coach::threats(&self.position));
    }
}
