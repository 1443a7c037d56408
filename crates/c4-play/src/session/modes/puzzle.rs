//! A run of puzzles: which comes next, the player's moves in it, and what goes on record.

use std::mem;
use std::ops::RangeInclusive;
use std::sync::Arc;

use c4_ai::{Puzzle, PuzzleStep};
use c4_core::{Column, Game, Position};

use super::exercise::{self, Help, Pupil};
use super::{Behavior, Transition, continued};
use crate::activity::PuzzleKind;
use crate::progress::{Learner, ProgressUpdate};
use crate::session::effect::{Effects, Event};
use crate::session::input::{ExerciseInput, Input, Refusal, require};
use crate::session::view::{
    ExerciseView, ModeView, Phase, PuzzleView, Remark, Subject, Switches, View, WrongMove,
};
use crate::session::work::{Answer, EngineError, Job, PuzzleOrder};
use crate::words::sentence_case;

/// Among mixed puzzles, one in so many is a mistake of the player's own.
const OWN_EVERY: usize = 3;
const DAILY_DIFFICULTY: u8 = Puzzle::MAX_DIFFICULTY.div_ceil(2);
/// Practice follows a lesson at once, so it is easy.
const PRACTICE_DIFFICULTY: u8 = 1;
/// In a streak, so many puzzles have each difficulty.
const STREAK_STEP: usize = 3;
const NO_MISTAKES: &str = "No mistakes of yours are waiting. Those that you make against the \
                           computer or online come back here, until you have solved them.";

#[derive(Debug)]
pub(in crate::session) struct PuzzleMode {
    kind: PuzzleKind,
    pupil: Pupil,
    /// The difficulty that the player has asked for, in place of the one that suits their rating.
    chosen: Option<u8>,
    /// How many have been solved in a row.
    streak: usize,
    /// How many puzzles came before this one.
    index: usize,
    /// What this one is made from, once that is decided.
    order: Option<PuzzleOrder>,
    attempt: Attempt,
}

/// The player's way through one puzzle.
#[derive(Debug)]
struct Attempt {
    puzzle: Option<Arc<Puzzle>>,
    /// Both sides' moves that stand.
    played: Vec<Column>,
    phase: Phase,
    help: Help,
    answer: Option<Column>,
    /// Whether the result is on record. The first wrong move, hint or analysis puts it there.
    is_recorded: bool,
    is_missed: bool,
}

impl Attempt {
    const fn new(puzzle: Option<Arc<Puzzle>>, phase: Phase) -> Self {
        let played = Vec::new();
        Self {
            puzzle,
            played,
            phase,
            help: Help::None,
            answer: None,
            is_recorded: false,
            is_missed: false,
        }
    }

    /// The game in which the next move is to be found.
    fn game(&self) -> Game {
        let start = self.puzzle.as_ref().map(|puzzle| puzzle.game().clone());
        continued(start.unwrap_or_default(), &self.played)
    }

    fn shown(&self) -> Game {
        continued(self.game(), self.phase.tried())
    }
}

impl PuzzleMode {
    pub(in crate::session) fn new(kind: PuzzleKind, mut learner: Learner) -> Self {
        if !matches!(kind, PuzzleKind::Mixed | PuzzleKind::Mistakes) {
            learner.unexamined.clear();
        }
        let attempt = Attempt::new(None, Phase::Preparing);
        let mut mode = Self {
            kind,
            pupil: Pupil(learner),
            chosen: None,
            streak: 0,
            index: 0,
            order: None,
            attempt,
        };
        if mode.pupil.0.unexamined.is_empty() {
            mode.prepare();
        }
        mode
    }

    /// The same, after the puzzle at the end of `game`.
    pub(in crate::session) fn given(game: Game, kind: PuzzleKind, mut learner: Learner) -> Self {
        learner.unexamined.clear();
        let (order, attempt) =
            (PuzzleOrder::Given(game.into()), Attempt::new(None, Phase::Preparing));
        Self {
            kind,
            pupil: Pupil(learner),
            chosen: None,
            streak: 0,
            index: 0,
            order: Some(order),
            attempt,
        }
    }

    /// Decides on the puzzle of this `index`.
    fn prepare(&mut self) {
        let Learner { progress, today, seed, .. } = &self.pupil.0;
        let seed = seed.wrapping_add(self.index as u64);
        let fresh = |theme, difficulty| PuzzleOrder::Fresh { seed, theme, difficulty };
        let is_own_turn = self.index % OWN_EVERY == 1 && self.chosen.is_none();
        let own = progress.mistakes().first().map(|game| PuzzleOrder::Mistake(game.clone().into()));
        self.order = match self.kind {
            PuzzleKind::Practice(themes) => {
                Some(fresh(themes.get(self.index).copied(), PRACTICE_DIFFICULTY))
            }
            PuzzleKind::Mixed if own.is_some() && is_own_turn => own,
            PuzzleKind::Mixed => Some(fresh(None, self.difficulty())),
            PuzzleKind::Theme(theme) => Some(fresh(Some(theme), self.difficulty())),
            PuzzleKind::Daily => Some(PuzzleOrder::Fresh {
                seed: today.year() as u64 * 1000 + today.day_of_year() as u64,
                theme: None,
                difficulty: DAILY_DIFFICULTY,
            }),
            PuzzleKind::Mistakes => own,
            PuzzleKind::Streak => {
                let step = (self.streak / STREAK_STEP).min(Puzzle::MAX_DIFFICULTY.into());
                Some(fresh(None, 1 + step as u8))
            }
            PuzzleKind::Diagonals => Some(PuzzleOrder::Diagonal { seed }),
        };
        let phase = if self.order.is_some() { Phase::Preparing } else { Phase::Reading };
        self.attempt = Attempt::new(None, phase);
    }

    /// The difficulties that can be asked for, in the kinds that have a choice.
    fn difficulties(&self) -> Option<RangeInclusive<u8>> {
        match self.kind {
            PuzzleKind::Mixed => Some(1..=Puzzle::MAX_DIFFICULTY),
            PuzzleKind::Theme(theme) => Some(theme.difficulties()),
            _ => None,
        }
    }

    fn difficulty(&self) -> u8 {
        self.chosen.unwrap_or(self.pupil.0.progress.difficulty())
    }

    fn next(&mut self, effects: &mut Effects) -> Transition {
        if matches!(self.kind, PuzzleKind::Practice(themes) if self.index + 1 == themes.len()) {
            return Transition::Close;
        }
        // A mistake that is passed over goes to the back of the queue. Other puzzles do not count.
        if matches!(self.order, Some(PuzzleOrder::Mistake(_))) {
            self.record_result(false, effects);
        }
        if self.kind == PuzzleKind::Daily || self.order.is_none() {
            self.kind = PuzzleKind::Mixed;
        }
        if self.attempt.is_missed || !matches!(self.attempt.phase, Phase::Solved(_)) {
            self.streak = 0;
        }
        self.index += 1;
        self.prepare();
        self.tell_if_none(effects);
        Transition::Stay
    }

    fn tell_if_none(&self, effects: &mut Effects) {
        if self.order.is_none() {
            effects.tell(Event::Changed);
        }
    }

    /// The puzzle of the day and a link's can be opened again and again, so they are not counted.
    fn record_result(&mut self, is_solved: bool, effects: &mut Effects) {
        if mem::replace(&mut self.attempt.is_recorded, true) || self.kind == PuzzleKind::Daily {
            return;
        }
        self.attempt.is_missed = !is_solved;
        if self.kind == PuzzleKind::Streak && is_solved {
            self.streak += 1;
            self.pupil.record(ProgressUpdate::Streak(self.streak), effects);
        }
        let update = match (self.order.clone(), &self.attempt.puzzle) {
            (Some(PuzzleOrder::Mistake(game)), _) if is_solved => ProgressUpdate::DropMistake(game),
            (Some(PuzzleOrder::Mistake(game)), _) => ProgressUpdate::PostponeMistake(game),
            (Some(PuzzleOrder::Given(_)), _) | (_, None) => return,
            (_, Some(puzzle)) => {
                let (theme, difficulty) = (puzzle.theme(), puzzle.difficulty());
                ProgressUpdate::Puzzle { theme, difficulty, is_solved }
            }
        };
        self.pupil.record(update, effects);
    }

    fn judge(&mut self, column: Column, step: PuzzleStep, effects: &mut Effects) {
        self.attempt.phase = match step {
            PuzzleStep::Correct { reply } => {
                self.attempt.played.extend([column, reply]);
                self.attempt.help = Help::None;
                self.attempt.answer = None;
                Phase::Replied(reply)
            }
            PuzzleStep::Solved { why } => {
                self.attempt.played.push(column);
                self.record_result(true, effects);
                if self.kind == PuzzleKind::Daily {
                    self.pupil.record(ProgressUpdate::Daily(self.pupil.0.today), effects);
                }
                Phase::Solved(Remark::Puzzle(why.into()))
            }
            PuzzleStep::Wrong { why } => {
                self.record_result(false, effects);
                Phase::Wrong(WrongMove::new(column, Remark::Puzzle(why.into())))
            }
        };
        effects.tell(Event::Changed);
    }

    fn subject(&self) -> PuzzleView {
        let (attempt, progress) = (&self.attempt, &self.pupil.0.progress);
        let is_told = matches!(self.kind, PuzzleKind::Theme(_) | PuzzleKind::Practice(_))
            || matches!(attempt.phase, Phase::Solved(_));
        let theme = attempt.puzzle.as_deref().map(Puzzle::theme).filter(|_| is_told);
        PuzzleView {
            kind: self.kind,
            number: self.index + 1,
            is_own: matches!(self.order, Some(PuzzleOrder::Mistake(_))),
            start: attempt.puzzle.as_deref().map(|puzzle| puzzle.game().clone().into()),
            difficulty: attempt.puzzle.as_deref().map(Puzzle::difficulty),
            other_difficulties: self.difficulties().map(|range| {
                let now = attempt.puzzle.as_deref().map_or(self.difficulty(), Puzzle::difficulty);
                let now = now.clamp(*range.start(), *range.end());
                [now - 1, now + 1].map(|other| (other, range.contains(&other)))
            }),
            theme: theme.map(|theme| (theme, progress.score(theme))),
            standing: match self.kind {
                PuzzleKind::Mistakes => sentence_case(self.pupil.0.mistakes_state()),
                PuzzleKind::Streak => {
                    let state =
                        if attempt.is_missed { "The streak has ended at" } else { "In a row:" };
                    format!("{state} {}. Your best is {}", self.streak, progress.best_streak())
                }
                _ => progress.standing(),
            },
        }
    }
}

impl Behavior for PuzzleMode {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        match input {
            Input::Exercise(ExerciseInput::Next) => Ok(()),
            Input::Exercise(ExerciseInput::Difficulty(difficulty)) => {
                let exists = (1..=Puzzle::MAX_DIFFICULTY).contains(&difficulty);
                require(exists && self.difficulties().is_some(), Refusal::NoSuchDifficulty)
            }
            _ => exercise::permit(input, &self.attempt.phase, &self.attempt.game()),
        }
    }

    fn apply(&mut self, input: Input, _switches: Switches, effects: &mut Effects) -> Transition {
        let attempt = &mut self.attempt;
        match input {
            Input::Play(column) => attempt.phase = Phase::Judging(column),
            Input::Hint => {
                attempt.help = attempt.help.more();
                attempt.phase = Phase::Asking;
                if attempt.help == Help::Clue || attempt.answer.is_some() {
                    effects.tell(Event::Hinted);
                }
                self.record_result(false, effects);
            }
            Input::Exercise(ExerciseInput::Next) => return self.next(effects),
            Input::Exercise(ExerciseInput::Difficulty(difficulty)) => {
                self.index += usize::from(attempt.puzzle.is_some());
                self.chosen = Some(difficulty);
                self.prepare();
            }
            _ => return exercise::apply(input, &mut attempt.phase, effects),
        }
        Transition::Stay
    }

    fn show(&self, view: &mut View) {
        let Attempt { puzzle, played, phase, help, answer, .. } = &self.attempt;
        let is_asking = *phase == Phase::Asking;
        let hinted = puzzle.as_ref().filter(|_| is_asking && *help >= Help::Clue);
        let exercise = ExerciseView {
            subject: Subject::Puzzle(self.subject()),
            text: match puzzle {
                Some(puzzle) => puzzle.goal(),
                None if self.order.is_none() && self.pupil.0.unexamined.is_empty() => {
                    NO_MISTAKES.to_owned()
                }
                None => String::new(),
            },
            color: puzzle.as_ref().and_then(|puzzle| puzzle.position().to_move()),
            marks: Vec::new(),
            phase: phase.clone(),
            clue: hinted.map(|puzzle| puzzle.clue(played)),
            answer: answer.filter(|_| is_asking),
        };
        *view = view.of_board(self.attempt.shown(), ModeView::Exercise(exercise));
    }

    fn position(&self) -> Position {
        self.attempt.shown().position().clone()
    }

    fn gives_own_hints(&self) -> bool {
        true
    }

    fn note_analysis(&mut self, effects: &mut Effects) {
        if self.attempt.puzzle.is_some() {
            self.record_result(false, effects);
        }
    }

    fn job(&self) -> Option<Job> {
        let Attempt { puzzle, played, phase, help, answer, .. } = &self.attempt;
        match (puzzle, phase) {
            _ if !self.pupil.0.unexamined.is_empty() => {
                Some(Job::FindMistakes(self.pupil.0.unexamined.clone()))
            }
            (None, _) => self.order.clone().map(Job::MakePuzzle),
            (Some(puzzle), &Phase::Judging(column)) => {
                Some(Job::JudgePuzzle(puzzle.clone(), played.clone(), column))
            }
            (Some(puzzle), Phase::Asking) if *help == Help::Answer && answer.is_none() => {
                Some(Job::AnswerPuzzle(puzzle.clone(), played.clone()))
            }
            _ => None,
        }
    }

    fn accept(&mut self, answer: Answer, effects: &mut Effects) -> Result<(), EngineError> {
        match (answer, &self.attempt.phase) {
            (Answer::Mistakes(games), _) => {
                let times = self.pupil.0.unexamined.drain(..).map(|own| own.time).collect();
                self.pupil.record(ProgressUpdate::Examined(times, games), effects);
                self.prepare();
                self.tell_if_none(effects);
            }
            (Answer::Puzzle(Some(puzzle)), _) => {
                self.attempt = Attempt::new(Some(puzzle), Phase::Asking);
                effects.tell(Event::Changed);
            }
            (Answer::Puzzle(None), _) => {
                if let Some(PuzzleOrder::Mistake(game)) = self.order.take() {
                    self.pupil.record(ProgressUpdate::DropMistake(game), effects);
                }
                self.prepare();
                self.tell_if_none(effects);
            }
            (Answer::PuzzleStep(step), &Phase::Judging(column)) => {
                self.judge(column, step, effects);
            }
            (Answer::PuzzleMove(column), _) => {
                self.attempt.answer = Some(column);
                effects.tell(Event::Hinted);
            }
            _ => {}
        }
        Ok(())
    }

    fn give_up(&mut self) -> Transition {
        if self.attempt.puzzle.is_none() {
            return Transition::Close;
        }
        self.attempt.phase = Phase::Asking;
        self.attempt.help = self.attempt.help.min(Help::Clue);
        Transition::Stay
    }
}
