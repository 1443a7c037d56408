//! The game loop's state machine. It has no threads or I/O, and is told the time: each call
//! changes the state and returns the [`Effect`]s that a [driver](crate::SessionDriver) then carries out.
//!
//! What can be done depends on the mode, and is in [`modes`]. This file opens and closes them, and
//! routes: an input to the mode that takes it, a job to the engine, and an answer back. Once a mode
//! is open, the session tells only the two kinds of game from the others.

mod aids;
mod effect;
mod input;
mod modes;
mod scoreboard;
mod series;
#[cfg(test)]
mod tests;
mod view;
mod work;

use std::time::Duration;

use c4_core::{Color, Game, Variations};
use c4_online::ClientEvent;

pub use effect::{Effect, Event, GameId};
pub use input::{
    AnalysisInput, ExerciseInput, Input, OnlineInput, Opening, Refusal, ReviewInput, SetupInput,
};
pub use modes::Guest;
pub use scoreboard::Scoreboard;
pub use view::{
    Abilities, Connection, ExerciseView, GameView, LessonView, ModeView, OnlineView, Origin,
    Pending, Phase, PuzzleView, Remark, ReviewView, SetupView, Stage, Subject, Switches,
    TrainingView, Verdicts, View, WrongMove,
};
pub use work::{Answer, EngineError, Job, PuzzleOrder, Ticket};

use crate::activity::{Activity, PuzzleKind};
use crate::course::lessons;
use crate::ladder::Ladder;
use crate::names::Name;
use crate::progress::{Learner, Progress};
use crate::saved::SavedGame;
use crate::store::Settings;
use crate::study::{Note, Study};
use crate::words::sentence_case;
use aids::Aids;
use effect::Effects;
use modes::{
    AnalysisMode, EndingMode, LessonMode, LocalGame, Mode, OnlineGame, ProgressMode, PuzzleMode,
    ReviewMode, SetupMode, TrainerMode, Transition,
};
use series::Series;

/// A player's sitting: a game, whatever is opened from it, and the coach at hand.
#[derive(Debug)]
pub struct Session {
    /// A game, then each mode that was opened from the one before. The session is in the last;
    /// the others wait as they were left.
    modes: Vec<Mode>,
    aids: Aids,
    learner: Learner,
    /// Whether the front end has a page of its own in front of the board.
    is_covered: bool,
    /// What the engine is working on.
    job: Option<Job>,
    ticket: Ticket,
    effects: Effects,
}

/// An empty standard board, with a person to move.
impl Default for Session {
    fn default() -> Self {
        Self {
            modes: vec![Mode::Local(LocalGame::new(Series::default()))],
            aids: Aids::default(),
            learner: Learner::default(),
            is_covered: false,
            job: None,
            ticket: Ticket::default(),
            effects: Effects::default(),
        }
    }
}

impl Session {
    /// A session in which `saved` waits, untold, for a player who comes from `ladder`.
    pub(crate) fn waiting(saved: SavedGame, ladder: Ladder) -> Self {
        let mut session = Self::default();
        let series = Series::begin(saved, &mut session.effects).after(ladder);
        session.modes = vec![Mode::Local(LocalGame::new(series))];
        session.effects.take();
        session
    }

    /// Puts a game on the board, and begins a new series with it, for a player who comes from `ladder`.
    pub fn open(&mut self, saved: SavedGame, ladder: Ladder) -> Vec<Effect> {
        self.disconnect();
        self.close_from(1);
        let saved = SavedGame { seats: saved.seats.local(), ..saved };
        let series = Series::begin(saved, &mut self.effects).after(ladder);
        self.modes = vec![Mode::Local(LocalGame::new(series))];
        self.conclude()
    }

    /// Begins an online series for `guest`. `saved` is shown until the server gives the game.
    pub fn join(&mut self, saved: SavedGame, guest: Guest) -> Vec<Effect> {
        self.disconnect();
        self.close_from(1);
        let series = Series::begin(saved, &mut self.effects);
        self.modes = vec![Mode::Online(OnlineGame::new(series, guest))];
        self.conclude()
    }

    /// Opens an analysis board with `study`, in place of any that is on top. Unless it
    /// `is_kept`, it is not saved until it changes.
    ///
    /// # Errors
    ///
    /// If an online game is going on.
    pub fn analyze(&mut self, study: Study, is_kept: bool) -> Result<Vec<Effect>, Refusal> {
        self.permit(Activity::Analysis.into())?;
        self.open_analysis(study, is_kept);
        Ok(self.conclude())
    }

    /// Sets the puzzle at the end of `game`, and then those of `kind`.
    pub(crate) fn pose(&mut self, game: Game, kind: PuzzleKind) -> Result<Vec<Effect>, Refusal> {
        self.permit(Activity::Puzzles(kind).into())?;
        self.open_afresh(Mode::Puzzle(PuzzleMode::given(game, kind, self.learner.clone())));
        Ok(self.conclude())
    }

    /// Says what is known of the player, for the activities that are opened from now on.
    pub(crate) fn set_learner(&mut self, learner: Learner) {
        self.learner = learner;
    }

    /// The same for their progress alone.
    pub(crate) fn set_progress(&mut self, progress: Progress) {
        self.learner.progress = progress;
    }

    /// Does what the player asks.
    ///
    /// # Errors
    ///
    /// If it is not allowed now. Nothing has changed then.
    pub fn apply(&mut self, input: Input) -> Result<Vec<Effect>, Refusal> {
        self.permit(input)?;
        if let Input::Open(activity) = input {
            self.open_activity(activity);
            return Ok(self.conclude());
        }
        let depth = self.taker_of(input);
        let transition = self.modes[depth].apply(input, self.aids.switches, &mut self.effects);
        self.follow(depth, transition);
        self.follow_board();
        if input != Input::Hint || !self.mode().gives_own_hints() {
            self.aids.apply(input, &mut self.effects);
        }
        Ok(self.conclude())
    }

    /// Gives the person who plays `color` a name, or takes it away.
    ///
    /// # Errors
    ///
    /// If that is nobody whom the view [allows](View::can_rename) to be named.
    pub fn rename(&mut self, color: Color, name: Option<Name>) -> Result<Vec<Effect>, Refusal> {
        let is_allowed = self.view().can_rename(color);
        match self.modes.last_mut() {
            Some(Mode::Local(game)) if is_allowed => game.rename(color, name, &mut self.effects),
            _ => return Err(Refusal::NobodyToName),
        }
        Ok(self.conclude())
    }

    /// Writes a note of the study that is open.
    pub(crate) fn write(&mut self, note: Note, text: &str) -> Result<Vec<Effect>, Refusal> {
        let Some(Mode::Analysis(analysis)) = self.modes.last_mut() else {
            return Err(Refusal::NoAnalysis);
        };
        analysis.write(note, text, &mut self.effects)?;
        Ok(self.conclude())
    }

    /// Says how the player wants to be coached.
    pub(crate) fn set_preferences(&mut self, settings: &Settings) {
        self.aids.set_preferences(settings);
    }

    /// Takes in what the connection reports.
    pub fn hear(&mut self, event: ClientEvent) -> Vec<Effect> {
        if let Some(Mode::Online(game)) = self.modes.first_mut() {
            let transition = game.hear(event, &mut self.effects);
            self.follow(0, transition);
        }
        self.conclude()
    }

    /// Takes in the engine's answer. One whose ticket is void changes nothing.
    pub fn answer(&mut self, ticket: Ticket, answer: Result<Answer, EngineError>) -> Vec<Effect> {
        if let Some(job) = self.job.clone().filter(|_| ticket == self.ticket)
            && let Err(error) = answer.and_then(|answer| self.accept(answer))
        {
            self.give_up(&job, &error);
        }
        self.conclude()
    }

    /// Lets `time` go by. A game under another mode waits with its clock stopped.
    pub fn elapse(&mut self, time: Duration) -> Vec<Effect> {
        if self.due().is_none() {
            return Vec::new();
        }
        let top = self.top();
        self.modes[top].elapse(time, &mut self.effects);
        self.conclude()
    }

    /// The time after which a clock shows something else, if one runs.
    pub fn due(&self) -> Option<Duration> {
        self.mode().due().filter(|_| !self.is_covered || matches!(self.mode(), Mode::Online(_)))
    }

    /// Says whether the board is out of sight. A clock at this keyboard stops while it is.
    pub(crate) const fn set_covered(&mut self, is_covered: bool) {
        self.is_covered = is_covered;
    }

    /// What there is to show.
    pub fn view(&self) -> View {
        let mut view = View::default();
        for mode in &self.modes {
            mode.show(&mut view);
        }
        view.can = Abilities::of(view.game.rules(), |input| self.permit(input).is_ok());
        self.aids.show(&mut view);
        view
    }

    /// The whole game or study that is being played, reviewed or analysed, and its identity.
    pub fn game(&self) -> (GameId, SavedGame) {
        self.modes.iter().rev().find_map(|mode| mode.kept()).expect("the first mode is a game")
    }

    /// Whether an answer is due from the engine or the server, with no person to wait for.
    pub fn is_busy(&self) -> bool {
        self.job.as_ref().is_some_and(|job| !self.aids.is_background(job))
            || self.modes.iter().any(|mode| mode.is_busy())
    }

    fn mode(&self) -> &Mode {
        &self.modes[self.top()]
    }

    fn top(&self) -> usize {
        self.modes.len() - 1
    }

    /// The depth of the mode that `input` is for.
    fn taker_of(&self, input: Input) -> usize {
        self.modes.iter().rposition(|mode| !mode.passes_on(input)).unwrap_or(0)
    }

    fn permit(&self, input: Input) -> Result<(), Refusal> {
        match input {
            Input::Open(Activity::Lesson(index)) if index >= lessons().len() => {
                Err(Refusal::NoSuchLesson(lessons().len()))
            }
            // Only the game at the bottom can stand in the way, by being online.
            Input::Open(_) => self.modes[0].permit(input),
            _ => self.modes[self.taker_of(input)].permit(input),
        }
    }

    fn open_activity(&mut self, activity: Activity) {
        let learner = self.learner.clone();
        let mode = match activity {
            Activity::Analysis => return self.analyze_board(),
            Activity::Explorer => {
                self.open_analysis(Variations::new(Game::default()).into(), false);
                self.follow_board();
                return self.aids.apply(Input::Explorer(true), &mut self.effects);
            }
            Activity::MatchedGame => {
                self.disconnect();
                let transition =
                    self.modes[0].apply(activity.into(), self.aids.switches, &mut self.effects);
                return self.follow(0, transition);
            }
            Activity::Puzzles(kind) => Mode::Puzzle(PuzzleMode::new(kind, learner)),
            Activity::Lesson(index) => Mode::Lesson(LessonMode::new(index, learner)),
            Activity::Trainer(color) => Mode::Trainer(TrainerMode::new(color, learner)),
            Activity::Endings => Mode::Ending(EndingMode::new(learner)),
            Activity::Progress => Mode::Progress(ProgressMode::new(learner)),
        };
        self.open_afresh(mode);
    }

    /// Opens `mode` so that closing it leads straight back to the game.
    fn open_afresh(&mut self, mode: Mode) {
        let game = self.modes.iter().rposition(|mode| matches!(mode, Mode::Local(_)));
        self.close_from(game.unwrap_or(0) + 1);
        self.push(mode);
    }

    /// Opens an analysis of the board shown, unless that is one.
    fn analyze_board(&mut self) {
        if self.mode().is_analysis() {
            return;
        }
        let shown = self.view().game;
        let whole = self.mode().game_stepped_through().unwrap_or(&shown);
        let mut lines = Variations::new(whole.clone());
        lines.go_to(0, 0);
        for &column in shown.moves() {
            lines.play(column).expect("these moves are on the board");
        }
        self.open_analysis(lines.into(), false);
    }

    fn open_analysis(&mut self, study: Study, is_kept: bool) {
        let below = self.modes.iter().rposition(|mode| !mode.is_analysis());
        self.close_from(below.unwrap_or(0) + 1);
        let mut analysis = AnalysisMode::new(study, &mut self.effects);
        if is_kept {
            analysis.keep(&mut self.effects);
        }
        self.modes.push(Mode::Analysis(analysis));
    }

    fn push(&mut self, mode: Mode) {
        self.modes.push(mode);
        self.effects.tell(Event::Started);
    }

    /// Ends the mode at `depth`, and all that were opened from it.
    fn close_from(&mut self, depth: usize) {
        for mode in self.modes.drain(depth..).rev() {
            mode.close(&mut self.effects);
        }
    }

    /// Has the aids follow the board. An analysis is help to any mode that waits in its position,
    /// however it came there.
    fn follow_board(&mut self) {
        let (position, is_analysis) = (self.mode().position(), self.mode().is_analysis());
        for mode in self.modes.iter_mut().filter(|mode| is_analysis && !mode.is_analysis()) {
            if mode.position().canonical() == position.canonical() {
                mode.note_analysis(&mut self.effects);
            }
        }
        self.aids.follow(position, is_analysis);
    }

    /// Goes where the mode at `depth` asks to go.
    fn follow(&mut self, depth: usize, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::NewGame => {
                self.modes.swap(0, depth);
                self.close_from(1);
            }
            Transition::Disconnect => self.disconnect(),
            Transition::Close => {
                if self.mode().game_stepped_through().is_none() {
                    self.effects.tell(Event::Started);
                }
                self.close_from(self.top());
            }
            Transition::Review(saved, opening) => {
                self.modes.push(Mode::Review(ReviewMode::new(saved, opening)));
            }
            Transition::PlayOn(saved, origin) => {
                self.disconnect();
                let series = Series::begin(saved, &mut self.effects);
                self.modes.push(Mode::Local(LocalGame::played_on(series, origin)));
            }
            Transition::Analyze(game) => self.open_analysis(Variations::new(game).into(), true),
            Transition::SetUp(position) => self.push(Mode::Setup(SetupMode::new(&position))),
            Transition::Open(activity) => self.open_activity(activity),
            Transition::Puzzles(kind) => {
                self.push(Mode::Puzzle(PuzzleMode::new(kind, self.learner.clone())));
            }
        }
    }

    /// Ends an online game's connection. Both colours are then played from this keyboard.
    fn disconnect(&mut self) {
        if let Mode::Online(game) = &self.modes[0] {
            self.modes[0] = Mode::Local(LocalGame::new(game.leave(&mut self.effects)));
        }
    }

    fn accept(&mut self, answer: Answer) -> Result<(), EngineError> {
        let top = self.top();
        if self.modes[top].job().is_some() {
            self.modes[top].accept(answer, &mut self.effects)
        } else {
            self.aids.accept(answer, &self.learner.games, &mut self.effects);
            Ok(())
        }
    }

    /// Reports a job that failed, and has whoever wanted it stop asking.
    fn give_up(&mut self, job: &Job, error: &EngineError) {
        let warning = format!("{}: {error}", job.failure());
        self.effects.tell(Event::Warning(sentence_case(warning)));
        let top = self.top();
        if self.modes[top].job().is_some() {
            let transition = self.modes[top].give_up();
            self.follow(top, transition);
        } else {
            self.aids.give_up(job);
        }
    }

    /// Ends every call that changes the state: sets the engine to the one job that matters most
    /// now, or to none, and hands over the effects.
    fn conclude(&mut self) -> Vec<Effect> {
        self.follow_board();
        let [verdicts, explorer] =
            [Input::Verdicts(true), Input::Explorer(true)].map(|it| self.permit(it).is_ok());
        let wanted = self.mode().job().or_else(|| self.aids.job(verdicts, explorer));
        if wanted != self.job {
            if self.job.is_some() {
                self.ticket = self.ticket.next();
                self.effects.push(Effect::Cancel);
            }
            if let Some(job) = &wanted {
                self.effects.push(Effect::Work(self.ticket, job.clone()));
            }
            self.job = wanted;
        }
        self.effects.take()
    }
}
