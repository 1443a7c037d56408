//! The opening trainer: the positions of the repertoire that are due, and then a few new ones.

use std::collections::VecDeque;
use std::mem;

use c4_ai::Outcome;
use c4_ai::coach::{Attempt, Explanation, Grade, Motif};
use c4_core::{Color, Column, Game, Position};

use super::exercise::{self, Help, Pupil};
use super::{Behavior, Transition, continued};
use crate::activity::Activity;
use crate::course::openings::{GameOpening, NamedOpening};
use crate::course::repertoire::Line;
use crate::progress::{Learner, ProgressUpdate};
use crate::session::effect::{Effects, Event};
use crate::session::input::{ExerciseInput, Input, Refusal};
use crate::session::view::{
    ExerciseView, ModeView, Phase, Remark, Subject, Switches, TrainingView, View, WrongMove,
};
use crate::session::work::{Answer, EngineError, Job};

/// How many new positions come at a time.
const NEW_AT_ONCE: usize = 10;

#[derive(Debug)]
pub(in crate::session) struct TrainerMode {
    /// The side whose repertoire it is, unless it is both.
    color: Option<Color>,
    pupil: Pupil,
    /// The position in hand, and those to come. Each says whether it has been asked already.
    queue: VecDeque<(&'static Line, bool)>,
    phase: Phase,
    /// What the repertoire's move leads to and why, once the engine has said.
    aim: Option<(Outcome, Motif)>,
    help: Help,
    /// The move that has solved the position.
    found: Option<Column>,
    /// Whether its result is known. The first move, hint or analysis settles that.
    is_settled: bool,
}

impl TrainerMode {
    pub(in crate::session) fn new(color: Option<Color>, learner: Learner) -> Self {
        let (pupil, queue) = (Pupil(learner), VecDeque::new());
        let (phase, help) = (Phase::Preparing, Help::None);
        let (aim, found) = (None, None);
        let mut mode = Self { color, pupil, queue, phase, aim, help, found, is_settled: false };
        if mode.pupil.job().is_none() {
            mode.fill_queue();
        }
        mode
    }

    fn fill_queue(&mut self) {
        let learner = &self.pupil.0;
        let lines = learner.due(self.color).chain(learner.unmet(self.color).take(NEW_AT_ONCE));
        self.queue = lines.map(|line| (line, false)).collect();
        self.ask();
    }

    fn ask(&mut self) {
        self.phase = if self.queue.is_empty() { Phase::Reading } else { Phase::Preparing };
        (self.aim, self.help, self.found, self.is_settled) = (None, Help::None, None, false);
    }

    fn line(&self) -> Option<&'static Line> {
        self.queue.front().map(|&(line, _)| line)
    }

    fn game(&self) -> Game {
        self.line().map(|line| line.game.clone()).unwrap_or_default()
    }

    fn shown(&self) -> Game {
        continued(continued(self.game(), self.found.as_slice()), self.phase.tried())
    }

    /// A position that is not known comes again before the end, but only its first result counts.
    fn settle(&mut self, is_known: bool, effects: &mut Effects) {
        let Some(&(line, is_repeat)) = self.queue.front() else { return };
        if mem::replace(&mut self.is_settled, true) {
            return;
        }
        if !is_repeat {
            let (key, day) = (line.key, self.pupil.0.today);
            self.pupil.record(ProgressUpdate::Card { key, day, is_known }, effects);
        }
        if !is_known {
            self.queue.push_back((line, true));
        }
    }

    fn next(&mut self, effects: &mut Effects) -> Transition {
        if self.queue.pop_front().is_some() {
            self.ask();
        } else if self.has_more() {
            self.fill_queue();
        } else {
            return Transition::Close;
        }
        self.tell_if_ready(effects);
        Transition::Stay
    }

    fn tell_if_ready(&self, effects: &mut Effects) {
        if self.phase != Phase::Preparing {
            effects.tell(Event::Changed);
        }
    }

    fn has_more(&self) -> bool {
        let learner = &self.pupil.0;
        learner.due(self.color).chain(learner.unmet(self.color)).next().is_some()
    }

    fn judge(
        &mut self,
        line: &Line,
        attempt: Attempt,
        why: Option<Box<Explanation>>,
        effects: &mut Effects,
    ) {
        let judged = attempt.review();
        let (column, verdict) = (judged.column(), judged.verdict());
        let is_lost = judged.best_verdict().outcome() == Some(Outcome::Loss);
        let is_right = attempt.is_accepted() && (!is_lost || judged.grade() == Grade::Best);
        self.settle(is_right, effects);
        self.phase = if is_right {
            self.found = Some(column);
            let words = match verdict.outcome() {
                Some(Outcome::Loss) => format!("Column {column} holds out longest."),
                _ => format!("Column {column} {verdict}."),
            };
            Phase::Solved(Remark::Words(words + &aside(line, column), why))
        } else if attempt.is_accepted() {
            let words = format!("Column {column} {verdict}, and another move holds out longer.");
            Phase::Wrong(WrongMove::new(column, Remark::Words(words, None)))
        } else {
            Phase::Wrong(WrongMove::new(column, Remark::Attempt(attempt.into())))
        };
    }

    fn task(&self) -> String {
        match self.line().and_then(|line| line.game.position().to_move()) {
            _ if self.phase == Phase::Preparing => String::new(),
            Some(color) => match self.aim {
                Some((Outcome::Win, _)) => format!("{color} to play and keep the win."),
                Some((Outcome::Draw, _)) => format!("{color} to play and keep the draw."),
                Some((Outcome::Loss, _)) => {
                    format!("{color} loses against best play. Hold out as long as you can.")
                }
                None => format!("{color} to play."),
            },
            None if self.has_more() => {
                "That is enough for today: each position comes back when you are about to forget \
                 it. Next goes on to more."
                    .to_owned()
            }
            None => {
                "Nothing is due today. Each position comes back when you are about to forget it."
                    .to_owned()
            }
        }
    }
}

/// What to add of a right move that is not the repertoire's, or of the opening that it reaches.
fn aside(line: &Line, column: Column) -> String {
    let [played, answer] = [column, line.answer].map(|it| continued(line.game.clone(), &[it]));
    if played.position().canonical() != answer.position().canonical() {
        return format!(
            " The repertoire has column {}, which leaves less to remember.",
            line.answer
        );
    }
    let named = NamedOpening::of(played.position());
    named.map(|opening| format!(" This is the {}.", opening.name())).unwrap_or_default()
}

/// What to look for, in words that name no column.
const fn clue(motif: Motif) -> &'static str {
    match motif {
        Motif::WinInOne => "you can win at once.",
        Motif::Block => "a threat must be blocked.",
        Motif::UnderThreat | Motif::SpoiledThreat => "do not play just under a threat.",
        Motif::OpenThree => "look for a row that could become three with both ends open.",
        Motif::DoubleThreat => "look for a cell that would make two threats at once.",
        Motif::StackedThreats => "look for a column in which two threats could lie on each other.",
        Motif::ForcingRun => "look for a run of threats, by either side.",
        Motif::NoSafeMove | Motif::OddThreat | Motif::EvenThreat | Motif::FollowUp => {
            "Red wants a threat on an odd row, and Yellow on an even one. Which line gives that?"
        }
        Motif::Centre => "take the cell where the most lines cross.",
        Motif::KeyCell => "take a cell that a line needs, yours or theirs.",
        Motif::UnderKeyCell => "do not play just under a cell that the other side wants.",
        Motif::ComingThreat => "add to a line that you have begun.",
        Motif::Trap => "leave the other side as few right answers as you can.",
        _ => "this one has no short reason, and must be remembered.",
    }
}

impl Behavior for TrainerMode {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        match input {
            Input::Exercise(ExerciseInput::Next) if self.phase != Phase::Preparing => Ok(()),
            _ => exercise::permit(input, &self.phase, &self.game()),
        }
    }

    fn apply(&mut self, input: Input, _switches: Switches, effects: &mut Effects) -> Transition {
        match input {
            Input::Play(column) => self.phase = Phase::Judging(column),
            Input::Hint => {
                (self.help, self.phase) = (self.help.more(), Phase::Asking);
                self.settle(false, effects);
                effects.tell(Event::Hinted);
            }
            Input::Exercise(ExerciseInput::Next) => return self.next(effects),
            _ => return exercise::apply(input, &mut self.phase, effects),
        }
        Transition::Stay
    }

    fn show(&self, view: &mut View) {
        let asked = self.line().filter(|_| self.phase == Phase::Asking);
        let opening = self.line().and_then(|line| GameOpening::of(&line.game));
        let training = TrainingView {
            activity: Activity::Trainer(self.color),
            title: "Opening trainer",
            subtitle: opening.map_or("The first moves", |it| it.opening.name()).to_owned(),
            place: self.line().map(|_| format!("{} to go", self.queue.len())).unwrap_or_default(),
            standing: self.pupil.0.repertoire_state(self.color),
            has_board: self.line().is_some(),
        };
        let motif = self.aim.map_or(Motif::Deep, |(_, motif)| motif);
        let exercise = ExerciseView {
            subject: Subject::Training(training),
            text: self.task(),
            color: self.line().and_then(|line| line.game.position().to_move()),
            marks: Vec::new(),
            phase: self.phase.clone(),
            clue: asked.filter(|_| self.help >= Help::Clue).map(|_| clue(motif).to_owned()),
            answer: asked.filter(|_| self.help == Help::Answer).map(|line| line.answer),
        };
        *view = view.of_board(self.shown(), ModeView::Exercise(exercise));
    }

    fn position(&self) -> Position {
        self.shown().position().clone()
    }

    fn gives_own_hints(&self) -> bool {
        true
    }

    fn note_analysis(&mut self, effects: &mut Effects) {
        self.settle(false, effects);
    }

    fn job(&self) -> Option<Job> {
        let drill = |column| Some(Job::Drill(self.game().position().clone(), column));
        match (&self.phase, self.line()) {
            (Phase::Preparing, Some(line)) => drill(line.answer),
            (&Phase::Judging(column), _) => drill(column),
            _ => self.pupil.job(),
        }
    }

    fn accept(&mut self, answer: Answer, effects: &mut Effects) -> Result<(), EngineError> {
        match (answer, self.line()) {
            (Answer::Findings(findings), _) => {
                self.pupil.take_findings(findings, effects);
                self.fill_queue();
            }
            (Answer::Drilled(attempt, why), _) if self.phase == Phase::Preparing => {
                let motif = why.map_or(Motif::Deep, |why| why.motif());
                self.aim = attempt.review().verdict().outcome().map(|outcome| (outcome, motif));
                self.phase = Phase::Asking;
            }
            (Answer::Drilled(attempt, why), Some(line)) => self.judge(line, attempt, why, effects),
            _ => return Ok(()),
        }
        self.tell_if_ready(effects);
        Ok(())
    }

    fn give_up(&mut self) -> Transition {
        if self.line().is_none() {
            return Transition::Close;
        }
        self.phase = Phase::Asking;
        Transition::Stay
    }
}
