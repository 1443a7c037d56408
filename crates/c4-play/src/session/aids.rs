//! The hint, the verdicts and the threats, which every mode has. They belong to the board shown.

use std::mem;

use c4_ai::coach::{self, Hint};
use c4_core::Position;

use super::effect::{Effects, Event};
use super::input::Input;
use super::view::{Pending, Switches, Verdicts, View};
use super::work::{Answer, Job};

#[derive(Debug)]
pub(super) struct Aids {
    pub(super) switches: Switches,
    /// Whether those are the switches of an analysis board, which has its own.
    is_analysis: bool,
    /// The switches that are not in use.
    other_switches: Switches,
    /// The board that the rest is about.
    position: Position,
    hint: Option<Pending<Hint>>,
    verdicts: Verdicts,
}

impl Default for Aids {
    fn default() -> Self {
        Self {
            switches: Switches::default(),
            is_analysis: false,
            other_switches: Switches { verdicts: true, threats: true, careful: false },
            position: Position::default(),
            hint: None,
            verdicts: Verdicts::default(),
        }
    }
}

impl Aids {
    /// Forgets what was found, unless it was found for `position` on the same kind of board.
    pub(super) fn follow(&mut self, position: Position, is_analysis: bool) {
        if position != self.position || is_analysis != self.is_analysis {
            self.position = position;
            self.hint = None;
            self.verdicts = Verdicts::default();
        }
        if mem::replace(&mut self.is_analysis, is_analysis) != is_analysis {
            mem::swap(&mut self.switches, &mut self.other_switches);
        }
    }

    pub(super) const fn set_careful(&mut self, careful: bool) {
        self.switches.careful = careful;
        self.other_switches.careful = careful;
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
            Answer::Hint(hint) => {
                self.hint = Some(Pending::Ready(hint));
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
        view.hint = self.hint.clone().filter(|_| view.exercise().is_none());
        view.verdicts = (verdicts && view.can.verdicts).then(|| self.verdicts.clone());
        view.threats = (threats && view.can.threats).then(|| coach::threats(&self.position));
    }
}
