//! The hint, the verdicts, the threats and the opening explorer. They belong to the board shown.

use std::mem;

use c4_ai::coach::{Analysis, Hint};
use c4_core::{Color, Position, Rules, Threat};

use super::effect::{Effects, Event};
use super::input::Input;
use super::view::{Pending, Switches, Verdicts, View};
use super::work::{Answer, Job};
use crate::explorer::ExploredMove;
use crate::played::Played;
use crate::store::Settings;

/// A front end that cannot change what it has said is told of an analysis after so many rounds of
/// pondering, which take about two seconds.
const ROUNDS_TO_TELL: usize = 6;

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
    /// How many rounds of pondering have gone into the verdicts.
    rounds: usize,
    explored: Option<Vec<ExploredMove>>,
}

impl Default for Aids {
    fn default() -> Self {
        Self {
            switches: Switches::default(),
            is_analysis: false,
            other_switches: Switches { verdicts: true, threats: true, ..Switches::default() },
            position: Position::default(),
            hint: None,
            verdicts: Verdicts::default(),
            rounds: 0,
            explored: None,
        }
    }
}

impl Aids {
    /// Forgets what was found, unless it was found for `position` on the same kind of board.
    pub(super) fn follow(&mut self, position: Position, is_analysis: bool) {
        if position != self.position || is_analysis != self.is_analysis {
            self.position = position;
            (self.hint, self.explored) = (None, None);
            (self.verdicts, self.rounds) = Default::default();
        }
        if mem::replace(&mut self.is_analysis, is_analysis) != is_analysis {
            mem::swap(&mut self.switches, &mut self.other_switches);
        }
    }

    pub(super) fn set_preferences(&mut self, &Settings { careful, simple, .. }: &Settings) {
        for switches in [&mut self.switches, &mut self.other_switches] {
            (switches.careful, switches.simple) = (careful, simple);
        }
    }

    pub(super) fn apply(&mut self, input: Input, effects: &mut Effects) {
        match (input, &self.hint) {
            (Input::Hint, Some(Pending::Ready(_))) => effects.tell(Event::Hinted),
            (Input::Hint, _) => self.hint = Some(Pending::Working),
            (Input::Explorer(on), _) => (self.switches.explorer, self.explored) = (on, None),
            (Input::Threats(on), _) => self.switches.threats = on,
            (Input::Verdicts(on), _) => {
                self.switches.verdicts = on;
                (self.verdicts, self.rounds) = Default::default();
            }
            _ => {}
        }
    }

    pub(super) fn job(&self, allows_verdicts: bool, allows_explorer: bool) -> Option<Job> {
        let lacks_verdicts = self.switches.verdicts
            && (self.verdicts.analysis.is_none() || self.verdicts.is_deepening);
        if self.hint == Some(Pending::Working) {
            Some(Job::Hint(self.position.clone()))
        } else if self.position.status().is_over() {
            None
        } else if lacks_verdicts && allows_verdicts {
            let ponders = self.is_analysis && self.position.rules() != Rules::STANDARD;
            Some(if ponders { Job::Ponder } else { Job::Analyze }(self.position.clone()))
        } else if self.switches.explorer && allows_explorer && self.explored.is_none() {
            Some(Job::Explore(self.position.clone()))
        } else {
            None
        }
    }

    /// `games` are the player's own.
    pub(super) fn accept(&mut self, answer: Answer, games: &[Played], effects: &mut Effects) {
        match answer {
            Answer::Branches(branches) => {
                self.explored = Some(ExploredMove::all(&self.position, branches, games));
                effects.tell(Event::Explored);
            }
            Answer::Hint(hint) => {
                self.hint = Some(Pending::Ready(hint));
                effects.tell(Event::Hinted);
            }
            Answer::Verdict(column, verdict) => {
                self.verdicts.columns.insert(column, verdict);
            }
            Answer::Deeper(analysis) => {
                self.keep(analysis, true);
                self.rounds += 1;
                if self.rounds == ROUNDS_TO_TELL {
                    effects.tell(Event::Analyzed);
                }
            }
            Answer::Analysis(analysis) => {
                self.keep(analysis, false);
                if self.rounds < ROUNDS_TO_TELL {
                    effects.tell(Event::Analyzed);
                }
            }
            _ => {}
        }
    }

    /// Shows `analysis`, unless pondering has begun again after a hint and not yet caught up.
    fn keep(&mut self, analysis: Analysis, is_deepening: bool) {
        if self.verdicts.analysis.as_ref().is_none_or(|held| analysis.is_as_deep_as(held)) {
            self.verdicts.columns = analysis.verdicts().iter().copied().collect();
            self.verdicts.analysis = Some(analysis);
        }
        self.verdicts.is_deepening = is_deepening;
    }

    /// Whether `job` only deepens an analysis that has been told, so that nobody need wait for it.
    pub(super) const fn is_background(&self, job: &Job) -> bool {
        matches!(job, Job::Ponder(_)) && self.rounds >= ROUNDS_TO_TELL
    }

    /// Stops asking for the job that has failed.
    pub(super) fn give_up(&mut self, job: &Job) {
        match job {
            Job::Hint(_) => self.hint = None,
            Job::Explore(_) => self.switches.explorer = false,
            _ => self.switches.verdicts = false,
        }
    }

    /// Adds what is switched on to `view`, as far as its abilities allow.
    pub(super) fn show(&self, view: &mut View) {
        let Switches { verdicts, threats, explorer, .. } = self.switches;
        view.switches = self.switches;
        view.hint = self.hint.clone().filter(|_| view.exercise().is_none());
        view.verdicts = (verdicts && view.can.verdicts).then(|| self.verdicts.clone());
        view.threats = (threats && view.can.threats).then(|| threats_by_cell(&self.position));
        let explored = self.explored.clone().or(self.position.status().is_over().then(Vec::new));
        view.explorer = (explorer && view.can.explorer)
            .then(|| explored.map_or(Pending::Working, Pending::Ready));
    }
}

/// Both sides' threats, with two in one cell side by side.
fn threats_by_cell(position: &Position) -> Vec<Threat> {
    let mut threats: Vec<_> =
        Color::ALL.iter().flat_map(|&color| position.threats(color)).collect();
    threats.sort_unstable_by_key(|threat| (threat.cell(), threat.color().index()));
    threats
}
