//! A lesson: its steps in turn, then puzzles on its theme.

use c4_ai::coach::{Explanation, MoveReview, Verdict, describe_move};
use c4_core::notation::Numbering;
use c4_core::{Column, Game, Position};

use super::exercise::{self, Help, Pupil};
use super::{Behavior, Transition, continued};
use crate::activity::{Activity, PuzzleKind};
use crate::course::{Sequel, Step, Task, lessons};
use crate::progress::{Learner, ProgressUpdate};
use crate::session::effect::{Effects, Event};
use crate::session::input::{ExerciseInput, Input, Refusal, require};
use crate::session::view::{
    ExerciseView, LessonView, ModeView, Phase, Remark, Subject, Switches, View, WrongMove,
};
use crate::session::work::{Answer, EngineError, Job};
use crate::words::counted;

/// The most moves that a newcomer is asked to follow, to see why theirs is wrong.
const LONGEST_REFUTATION: usize = 8;
/// A win in so many moves is what a step asks for, and not just a good move.
const QUICK_WIN: usize = 4;

#[derive(Debug)]
pub(in crate::session) struct LessonMode {
    place: LessonView,
    phase: Phase,
    help: Help,
    /// The move that has solved the step.
    found: Option<Column>,
    pupil: Pupil,
}

impl LessonMode {
    pub(in crate::session) fn new(index: usize, learner: Learner) -> Self {
        let (place, pupil) = (LessonView { index, step: 0 }, Pupil(learner));
        let mut mode = Self { place, phase: Phase::Reading, help: Help::None, found: None, pupil };
        mode.turn_to(index, 0);
        mode
    }

    fn turn_to(&mut self, index: usize, step: usize) {
        (self.place, self.help, self.found) = (LessonView { index, step }, Help::None, None);
        self.phase = if self.task().is_some() { Phase::Asking } else { Phase::Reading };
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
            self.phase = Phase::Solved(Remark::Words(task.right.clone(), None));
            let LessonView { index: lesson, step } = self.place;
            // A move that was shown has not been found.
            if self.help < Help::Answer {
                self.pupil.record(ProgressUpdate::Step { lesson, step }, effects);
            }
            effects.tell(Event::Changed);
        }
    }

    fn next(&mut self, effects: &mut Effects) -> Transition {
        let (LessonView { index, step }, lesson) = (self.place, self.place.lesson());
        match lesson.sequel {
            _ if !self.place.is_done() => self.turn_to(index, step + 1),
            Some(Sequel::Trainer) => return Transition::Open(Activity::Trainer(None)),
            Some(Sequel::Endings) => return Transition::Open(Activity::Endings),
            None if index + 1 < lessons().len() => self.turn_to(index + 1, 0),
            None => return Transition::Close,
        }
        if self.place.is_done() {
            return Transition::Puzzles(PuzzleKind::Practice(&lesson.practice));
        }
        effects.tell(Event::Changed);
        Transition::Stay
    }

    /// Marks the move that is being judged as wrong. The coach's reason answers it, or else what it
    /// does on the board.
    fn refute(&mut self, judged: Option<&MoveReview>) {
        let (&Phase::Judging(column), Some(task)) = (&self.phase, self.task()) else { return };
        let why = judged.and_then(MoveReview::explanation).filter(|why| suits_a_lesson(why));
        let is_long = |judged: &&MoveReview| {
            !matches!(judged.best_verdict(), Verdict::Win { moves: Some(..=QUICK_WIN) })
        };
        let answer = match judged.filter(|judged| judged.grade().is_error()).filter(is_long) {
            _ if why.is_some() => String::new(),
            Some(judged) if judged.verdict() == Verdict::Draw => {
                format!("Column {column} only draws. ")
            }
            Some(_) => format!("Column {column} loses against best play. "),
            None => describe_move(self.step().game.position(), column, Numbering::FromOne) + " ",
        };
        let remark = Remark::Words(answer + &task.wrong, why.cloned().map(Box::new));
        self.phase = Phase::Wrong(WrongMove::new(column, remark));
    }

    fn farewell(&self) -> String {
        let lesson = self.place.lesson();
        let state = match self.pupil.0.progress.unsolved(lesson).len() {
            0 => "That lesson is done.".to_owned(),
            left => format!(
                "That lesson has {} left to solve, before it earns its tick.",
                counted(left, "position")
            ),
        };
        let next = match (lesson.sequel, lessons().get(self.place.index + 1)) {
            (Some(Sequel::Trainer), _) => {
                "the opening trainer, which has a move for each reply".to_owned()
            }
            (Some(Sequel::Endings), _) => "won games, to play to the end".to_owned(),
            (None, Some(next)) => format!("{}. {}", next.title, next.summary),
            (None, None) => return state,
        };
        format!("{state} Next: {next}.")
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
                self.turn_to(self.place.index, self.place.step - 1);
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
            self.refute(Some(attempt.review()));
            effects.tell(Event::Changed);
        }
        Ok(())
    }

    fn give_up(&mut self) -> Transition {
        self.refute(None);
        Transition::Stay
    }
}
