//! Finishing: a won or a drawn position is played to the end against the best defence. The player's
//! own spoiled games come first.

use std::mem;

use c4_ai::coach::{Attempt, describe_threats};
use c4_core::notation::Numbering;
use c4_core::{Color, Column, Game, Position};

use super::exercise::{self, Help, Pupil};
use super::{Behavior, Transition, continued};
use crate::activity::Activity;
use crate::progress::{Ending, Learner, ProgressUpdate};
use crate::session::effect::{Effects, Event};
use crate::session::input::{ExerciseInput, Input, Refusal};
use crate::session::view::{
    ExerciseView, ModeView, Phase, Remark, Subject, Switches, TrainingView, View, WrongMove,
};
use crate::session::work::{Answer, EngineError, Job};

#[derive(Debug)]
pub(in crate::session) struct EndingMode {
    pupil: Pupil,
    /// Those that were waiting at the start and are still to come, the next one last.
    waiting: Vec<Ending>,
    /// How many have been made, which seeds the next.
    made: u64,
    /// The one in hand, and whether it was waiting.
    ending: Option<(Ending, bool)>,
    /// Both sides' moves that stand.
    played: Vec<Column>,
    phase: Phase,
    help: Help,
    answer: Option<Column>,
    /// Whether the result is on record. The first wrong move, hint or analysis puts it there.
    is_recorded: bool,
}

impl EndingMode {
    pub(in crate::session) fn new(learner: Learner) -> Self {
        let mut mode = Self {
            pupil: Pupil(learner),
            waiting: Vec::new(),
            made: 0,
            ending: None,
            played: Vec::new(),
            phase: Phase::Preparing,
            help: Help::None,
            answer: None,
            is_recorded: false,
        };
        if mode.pupil.job().is_none() {
            mode.begin();
        }
        mode
    }

    fn begin(&mut self) {
        self.waiting = self.pupil.0.progress.spoiled().iter().rev().cloned().collect();
        self.next();
    }

    fn next(&mut self) {
        self.ending = self.waiting.pop().map(|ending| (ending, true));
        self.phase = if self.ending.is_some() { Phase::Asking } else { Phase::Preparing };
        (self.played, self.help, self.answer, self.is_recorded) =
            (Vec::new(), Help::None, None, false);
    }

    fn color(&self) -> Option<Color> {
        self.ending.as_ref()?.0.game.position().to_move()
    }

    /// The game in which the next move is to be found.
    fn game(&self) -> Game {
        let start = self.ending.as_ref().map(|(ending, _)| ending.game.clone());
        continued(start.unwrap_or_default(), &self.played)
    }

    fn record(&mut self, is_solved: bool, effects: &mut Effects) {
        if let Some((ending, _)) = &self.ending
            && !mem::replace(&mut self.is_recorded, true)
        {
            self.pupil.record(ProgressUpdate::Ending(ending.clone().into(), is_solved), effects);
        }
    }

    /// A slower win is still a win, so only a move that changes the outcome is stopped.
    fn judge(&mut self, attempt: Attempt, reply: Option<Column>, effects: &mut Effects) {
        let column = attempt.review().column();
        if attempt.review().grade().is_error() {
            self.record(false, effects);
            self.phase = Phase::Wrong(WrongMove::new(column, Remark::Attempt(attempt.into())));
            return;
        }
        self.played.extend([column].into_iter().chain(reply));
        (self.help, self.answer) = (Help::None, None);
        let status = self.game().status();
        self.phase = match reply.filter(|_| !status.is_over()) {
            Some(reply) => Phase::Replied(reply),
            None => {
                let result = if status.winner().is_some() { "won it" } else { "held the draw" };
                let again =
                    if self.is_recorded { " It will come again, to do by yourself." } else { "" };
                self.record(true, effects);
                Phase::Solved(Remark::Words(format!("You have {result}.{again}"), None))
            }
        };
    }

    fn task(&self) -> String {
        let Some(((ending, _), color)) = self.ending.as_ref().zip(self.color()) else {
            return String::new();
        };
        let aim = if ending.is_won { "win" } else { "hold the draw" };
        format!("{color} can {aim}. Play it to the end, against best play.")
    }
}

impl Behavior for EndingMode {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        match input {
            Input::Exercise(ExerciseInput::Next) if self.ending.is_some() => Ok(()),
            _ => exercise::permit(input, &self.phase, &self.game()),
        }
    }

    fn apply(&mut self, input: Input, _switches: Switches, effects: &mut Effects) -> Transition {
        match input {
            Input::Play(column) => self.phase = Phase::Judging(column),
            Input::Hint => {
                (self.help, self.phase) = (self.help.more(), Phase::Asking);
                if self.help == Help::Clue || self.answer.is_some() {
                    effects.tell(Event::Hinted);
                }
                self.record(false, effects);
            }
            Input::Exercise(ExerciseInput::Next) => {
                self.next();
                effects.tell(Event::Changed);
            }
            _ => return exercise::apply(input, &mut self.phase, effects),
        }
        Transition::Stay
    }

    fn show(&self, view: &mut View) {
        let (game, is_asking) = (self.game(), self.phase == Phase::Asking);
        let threats = || describe_threats(game.position(), Numbering::FromOne).replace('\n', " ");
        let was_waiting = self.ending.as_ref().is_some_and(|&(_, was_waiting)| was_waiting);
        let training = TrainingView {
            activity: Activity::Endings,
            title: "Finish the game",
            subtitle: if was_waiting { "One that got away" } else { "A new position" }.to_owned(),
            place: match self.ending {
                Some(_) => format!("{} cells free", game.rules().cells() - game.position().ply()),
                None => String::new(),
            },
            standing: format!("Endings: {}", self.pupil.0.progress.endings()),
            has_board: self.ending.is_some(),
        };
        let exercise = ExerciseView {
            subject: Subject::Training(training),
            text: self.task(),
            color: self.color(),
            marks: Vec::new(),
            phase: self.phase.clone(),
            clue: (is_asking && self.help >= Help::Clue).then(threats),
            answer: self.answer.filter(|_| is_asking),
        };
        *view = view
            .of_board(continued(game.clone(), self.phase.tried()), ModeView::Exercise(exercise));
    }

    fn position(&self) -> Position {
        continued(self.game(), self.phase.tried()).position().clone()
    }

    fn gives_own_hints(&self) -> bool {
        true
    }

    fn note_analysis(&mut self, effects: &mut Effects) {
        self.record(false, effects);
    }

    fn job(&self) -> Option<Job> {
        let position = || self.game().position().clone();
        match self.phase {
            Phase::Preparing => self
                .pupil
                .job()
                .or(Some(Job::MakeEnding(self.pupil.0.seed.wrapping_add(self.made)))),
            Phase::Judging(column) => Some(Job::Spar(position(), column)),
            Phase::Asking if self.help == Help::Answer && self.answer.is_none() => {
                Some(Job::Hint(position()))
            }
            _ => None,
        }
    }

    fn accept(&mut self, answer: Answer, effects: &mut Effects) -> Result<(), EngineError> {
        match answer {
            Answer::Findings(findings) => {
                self.pupil.take_findings(findings, effects);
                self.begin();
            }
            Answer::Ending(ending) => {
                (self.ending, self.phase) = (Some((ending, false)), Phase::Asking);
                self.made += 1;
            }
            Answer::Sparred(attempt, reply) => self.judge(attempt, reply, effects),
            Answer::Hint(hint) => {
                self.answer = Some(hint.column());
                effects.tell(Event::Hinted);
                return Ok(());
            }
            _ => return Ok(()),
        }
        effects.tell(Event::Changed);
        Ok(())
    }

    fn give_up(&mut self) -> Transition {
        if self.ending.is_none() {
            return Transition::Close;
        }
        (self.phase, self.help) = (Phase::Asking, self.help.min(Help::Clue));
        Transition::Stay
    }
}
