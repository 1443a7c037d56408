//! A lesson: its steps in turn, then puzzles on its theme.

use c4_ai::coach::Explanation;
use c4_core::{Column, Game, Position};

use super::exercise::{self, Help};
use super::{Behavior, Transition, continued};
use crate::course::{Step, Task, lessons};
use crate::progress::ProgressUpdate;
use crate::session::effect::{Effect, Effects, Event};
use crate::session::input::{ExerciseInput, Input, PuzzleKind, Refusal, require};
use crate::session::view::{
    ExerciseView, LessonView, ModeView, Phase, Remark, Subject, Switches, View, WrongMove,
};
use crate::session::work::{Answer, EngineError, Job};

/// The most moves that a newcomer is asked to follow, to see why theirs is wrong.
const LONGEST_REFUTATION: usize = 8;

#[derive(Debug)]
pub(in crate::session) struct LessonMode {
    place: LessonView,
    phase: Phase,
    help: Help,
    /// The move that has solved the step.
    found: Option<Column>,
}

impl LessonMode {
    pub(in crate::session) fn new(index: usize) -> Self {
        Self::at(LessonView { index, step: 0 })
    }

    fn at(place: LessonView) -> Self {
        let mut mode = Self { place, phase: Phase::Reading, help: Help::None, found: None };
        if mode.task().is_some() {
            mode.phase = Phase::Asking;
        }
        mode
    }

    /// The step in hand. The last stays on the board when the lesson is done.
    fn step(&self) -> &'static Step {
        let steps = &self.place.lesson().steps;
        &steps[self.place.step.min(steps.len() - 1)]
    }

    fn task(&self) -> Option<&'static Task> {
        self.step().task.as_ref().filter(|_| !self.place.is_done())
    }

    fn shown(&self) -> Game {
        let game = continued(self.step().game.clone(), self.found.as_slice());
        continued(game, self.phase.tried())
    }

    fn play(&mut self, column: Column, effects: &mut Effects) {
        self.phase = Phase::Judging(column);
        if let Some(task) = self.task().filter(|task| task.accept.contains(&column)) {
            self.found = Some(column);
            self.phase = Phase::Solved(Remark::Lesson(&task.right, None));
            effects.tell(Event::Changed);
        }
    }

    fn next(&mut self, effects: &mut Effects) -> Transition {
        let LessonView { index, step } = self.place;
        if self.place.is_done() {
            if index + 1 == lessons().len() {
                return Transition::Close;
            }
            *self = Self::new(index + 1);
        } else {
            *self = Self::at(LessonView { index, step: step + 1 });
        }
        let lesson = self.place.lesson();
        if self.place.is_done() {
            effects.push(Effect::Record(ProgressUpdate::Lesson(lesson.name.clone())));
            return Transition::Puzzles(PuzzleKind::Practice(&lesson.practice));
        }
        effects.tell(Event::Changed);
        Transition::Stay
    }

    /// Marks the move that is being judged as wrong, with the coach's reason if there is one.
    fn refute(&mut self, why: Option<Explanation>) {
        if let (&Phase::Judging(column), Some(task)) = (&self.phase, self.task()) {
            self.phase = Phase::Wrong(WrongMove::new(
                column,
                Remark::Lesson(&task.wrong, why.map(Box::new)),
            ));
        }
    }

    fn farewell(&self) -> String {
        match lessons().get(self.place.index + 1) {
            Some(next) => format!("That lesson is done. Next: {}. {}.", next.title, next.summary),
            None => "That is the whole course. Now play the hard level, and review each game: \
                     your mistakes will come back as puzzles."
                .to_owned(),
        }
    }
}

/// Whether a newcomer can follow `why`, and it leaves them the answer to find.
fn suits_a_lesson(why: &Explanation) -> bool {
    why.motif().is_concrete() && why.refutation().len() <= LONGEST_REFUTATION && !why.gives_answer()
}

impl Behavior for LessonMode {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        match input {
            Input::Exercise(ExerciseInput::Next) => Ok(()),
            Input::Exercise(ExerciseInput::Back) => require(self.place.step > 0, Refusal::AtStart),
            _ => exercise::permit(input, &self.phase, &self.step().game),
        }
    }

    fn apply(&mut self, input: Input, _switches: Switches, effects: &mut Effects) -> Transition {
        match input {
            Input::Play(column) => self.play(column, effects),
            Input::Hint => {
                self.help = self.help.more();
                self.phase = Phase::Asking;
                effects.tell(Event::Hinted);
            }
            Input::Exercise(ExerciseInput::Next) => return self.next(effects),
            Input::Exercise(ExerciseInput::Back) => {
                *self = Self::at(LessonView { step: self.place.step - 1, ..self.place });
                effects.tell(Event::Changed);
            }
            _ => return exercise::apply(input, &mut self.phase, effects),
        }
        Transition::Stay
    }

    fn show(&self, view: &mut View) {
        let (step, is_done) = (self.step(), self.place.is_done());
        let is_untouched = !is_done && matches!(self.phase, Phase::Reading | Phase::Asking);
        let task = self.task().filter(|_| self.phase == Phase::Asking);
        let exercise = ExerciseView {
            subject: Subject::Lesson(self.place),
            text: if is_done { self.farewell() } else { step.text.clone() },
            color: self.task().and_then(|_| step.game.position().to_move()),
            marks: if is_untouched { step.marks.clone() } else { Vec::new() },
            phase: self.phase.clone(),
            clue: task.filter(|_| self.help >= Help::Clue).map(|task| task.hint.clone()),
            answer: task.filter(|_| self.help == Help::Answer).map(|task| task.accept[0]),
        };
        *view = view.of_board(self.shown(), ModeView::Exercise(exercise));
    }

    fn position(&self) -> Position {
        self.shown().position().clone()
    }

    fn gives_own_hints(&self) -> bool {
        true
    }

    fn job(&self) -> Option<Job> {
        let Phase::Judging(column) = self.phase else { return None };
        Some(Job::Judge(self.step().game.position().clone(), column))
    }

    fn accept(&mut self, answer: Answer, effects: &mut Effects) -> Result<(), EngineError> {
        if let Answer::Attempt(attempt) = answer {
            self.refute(attempt.review().explanation().filter(|why| suits_a_lesson(why)).cloned());
            effects.tell(Event::Changed);
        }
        Ok(())
    }

    fn give_up(&mut self) -> Transition {
        self.refute(None);
        Transition::Stay
    }
}
