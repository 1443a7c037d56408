//! Runs a [`Session`]: it keeps the games in the store, and has a [`Platform`] think and talk.

mod profiles;
mod storage;
mod worker;

use std::mem;
use std::time::Duration;

use c4_ai::Level;
use c4_core::{Color, Game, Rules};
use c4_online::{Address, ClientEvent, ClientMessage, Identity, ServerMessage};
use jiff::civil::Date;

pub use profiles::SwitchError;
pub use worker::Worker;

use crate::activity::{Activity, PuzzleKind};
use crate::ladder::Ladder;
use crate::names::Name;
use crate::progress::{Learner, OwnGame};
use crate::saved::SavedGame;
use crate::seat::Seats;
use crate::session::{
    Answer, Effect, EngineError, Event, GameId, Guest, Input, Job, Refusal, Session, Ticket, View,
};
use crate::store::{Entry, History, Rejoin, Settings, Store, StoreError, Tag};
use crate::study::Note;
use crate::words::sentence_case;
use storage::Storage;

/// What a driver needs of a desktop or a browser.
pub trait Platform {
    /// Starts `job`, whose answers go to [`SessionDriver::answer`].
    fn work(&mut self, ticket: Ticket, job: Job);

    /// Stops the job in hand.
    fn cancel(&mut self);

    /// Asks for a seat. What comes of that goes to [`SessionDriver::hear`].
    fn connect(&mut self, address: &Address, identity: Identity);

    /// Sends `message`, if there is a connection.
    fn send(&mut self, message: ClientMessage);

    /// Leaves the seat.
    fn disconnect(&mut self);

    /// The date where the player is.
    fn today(&self) -> Date;

    /// The time since some moment, by a clock that never jumps.
    fn now(&self) -> Duration;

    /// Has [`SessionDriver::tick`] called after `time`.
    fn wake_in(&mut self, time: Duration);
}

/// A running session.
#[derive(Debug)]
pub struct SessionDriver<P> {
    /// What does its thinking and its talking.
    pub platform: P,
    session: Session,
    storage: Storage,
    /// The room that we are a guest in, and once we are seated the secret of the seat.
    room: Option<(Address, Option<String>)>,
    interactive: bool,
    /// Gives each run of puzzles its seed.
    puzzle_seeds: fastrand::Rng,
    /// The platform's time, as far as the session has been told it.
    time: Duration,
    events: Vec<Event>,
}

impl<P: Platform> SessionDriver<P> {
    /// A driver that carries on with `session`, which has no work or connection in hand. Only if it
    /// is `interactive` are settings remembered and results counted.
    pub fn on(
        platform: P,
        mut session: Session,
        store: Option<Store>,
        interactive: bool,
        seed: u64,
    ) -> Self {
        let storage = Storage::new(store, interactive);
        session.set_preferences(storage.settings());
        let puzzle_seeds = fastrand::Rng::with_seed(seed);
        let (time, events) = (platform.now(), Vec::new());
        Self { platform, session, storage, room: None, interactive, puzzle_seeds, time, events }
    }

    /// This driver with the player's usual game waiting, under whatever is opened first.
    #[must_use]
    pub fn with_usual_game(mut self) -> Self {
        let mut saved = self.settings().new_game();
        saved.names = self.names_for(saved.seats);
        self.session = Session::waiting(saved, self.ladder(self.settings().rules));
        self.session.set_preferences(self.storage.settings());
        self
    }

    /// Begins a new series with a game from elsewhere, or an empty board. The game that was on the
    /// board stays in the history. A study opens over that game instead.
    pub fn open(&mut self, saved: SavedGame) {
        if saved.study.is_some() {
            let result = self.analyze(saved);
            return self.warn_if_refused(result);
        }
        self.play(saved, None);
        let (id, saved) = self.session.game();
        if !saved.status().is_over() {
            self.save(id, saved);
        }
    }

    /// The same for a game that is only looked at. It is not saved until it changes.
    pub fn look_at(&mut self, saved: SavedGame) {
        self.put_on_board(saved, None);
    }

    /// The same for a game of the history. One that was left online is joined again.
    pub fn resume(&mut self, entry: &Entry) {
        match entry.rejoin.as_ref().map(|seat| (seat.address.parse(), &seat.token)) {
            _ if entry.saved.study.is_some() => {
                let result = self.analyze_entry(entry);
                self.warn_if_refused(result);
            }
            None => self.play(entry.saved.clone(), Some(entry)),
            Some((Ok(address), token)) => self.rejoin(Some(entry), address, token.clone()),
            Some((Err(error), _)) => {
                self.warn(format!("this game goes on without its server, since {error}"));
                self.put_on_board(entry.saved.clone(), Some(entry));
            }
        }
    }

    /// Takes a seat at `address`, for `level` if no person is to play it. Should the room be new,
    /// it gets `rules`. A failure comes later, in the view.
    pub fn join(&mut self, mut address: Address, rules: Option<Rules>, level: Option<Level>) {
        self.update_settings(|settings| settings.address = address.to_string());
        if let Some(rules) = rules {
            address = address.with_rules(rules);
        }
        let empty = SavedGame::new(rules.unwrap_or_default(), Seats::HUMANS);
        self.take_seat(empty, self.guest(address, level), None, None);
    }

    /// Goes back to the seat of `token`, from which the game of `entry` was played.
    pub fn rejoin(&mut self, entry: Option<&Entry>, address: Address, token: String) {
        let empty = || SavedGame::new(Rules::STANDARD, Seats::HUMANS);
        let saved = entry.map_or_else(empty, |entry| entry.saved.clone());
        let guest = self.guest(address, saved.seats.level());
        self.take_seat(saved, guest, Some(token), entry);
    }

    /// Brings the clocks up to the platform's time.
    pub fn tick(&mut self) {
        let effects = self.session.elapse(self.platform.now().saturating_sub(self.time));
        self.perform(effects);
    }

    /// The same, for a front end that may have put a page of its own in front of the board, or
    /// taken one away. A clock at this keyboard stops while it `is_covered`.
    pub fn tick_under(&mut self, is_covered: bool) {
        self.tick();
        self.session.set_covered(is_covered);
        self.perform(Vec::new());
    }

    /// Does what the player asks. What follows from it comes as [`Event`]s.
    ///
    /// # Errors
    ///
    /// If it is not allowed now.
    pub fn send(&mut self, input: impl Into<Input>) -> Result<(), Refusal> {
        let input = input.into();
        self.tick();
        if input.needs_learner() {
            self.brief_session();
        }
        let effects = self.session.apply(input)?;
        self.perform(effects);
        if let Input::Opponent(_) | Input::Open(Activity::MatchedGame) = input {
            self.remember_game();
        }
        Ok(())
    }

    /// Opens an analysis board with a game or a study from elsewhere, and saves it as a study of
    /// its own. The game on the board waits.
    ///
    /// # Errors
    ///
    /// If an online game is going on.
    pub fn analyze(&mut self, saved: SavedGame) -> Result<(), Refusal> {
        let has_discs = saved.game.position().ply() > 0;
        let effects = self.session.analyze(saved.into_study(), has_discs)?;
        self.perform(effects);
        Ok(())
    }

    /// The same for lines that are not saved until they change.
    ///
    /// # Errors
    ///
    /// If an online game is going on.
    pub fn explore(&mut self, lines: c4_core::Variations) -> Result<(), Refusal> {
        let effects = self.session.analyze(lines.into(), false)?;
        self.perform(effects);
        Ok(())
    }

    /// Opens an analysis board with a game of the history, which stays as it is, or goes on with a
    /// study.
    ///
    /// # Errors
    ///
    /// If an online game is going on.
    pub fn analyze_entry(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let study = entry.saved.study.is_some().then_some(entry);
        let effects = self.session.analyze(entry.saved.clone().into_study(), study.is_some())?;
        self.adopt(study);
        self.perform(effects);
        Ok(())
    }

    /// Sets the puzzle at the end of `game`, which does not count, and then those of `kind`.
    ///
    /// # Errors
    ///
    /// If an online game is going on.
    pub fn pose(&mut self, game: Game, kind: PuzzleKind) -> Result<(), Refusal> {
        self.brief_session();
        let effects = self.session.pose(game, kind)?;
        self.perform(effects);
        Ok(())
    }

    /// What is known of the player, read afresh.
    pub fn learner(&mut self) -> Learner {
        let (progress, recent) = (self.storage.progress(), self.storage.recent());
        let lacking = |has: &dyn Fn(&OwnGame) -> bool| {
            recent.iter().filter(|own| !has(own)).cloned().collect()
        };
        Learner {
            today: self.platform.today(),
            games: self.storage.played().into(),
            unexamined: lacking(&|own| progress.has_examined(own.time)),
            unassessed: lacking(&|own| progress.has_assessed(own.time)),
            progress,
            seed: self.puzzle_seeds.get_seed(),
        }
    }

    /// Writes the title of the study on the board, or the comment on its last move. A blank `text`
    /// removes it.
    ///
    /// # Errors
    ///
    /// If no analysis board is open, or the study has no room for it.
    pub fn write(&mut self, note: Note, text: &str) -> Result<(), Refusal> {
        let effects = self.session.write(note, text)?;
        self.perform(effects);
        Ok(())
    }

    /// Gives the person who plays `color` a name, or takes it away, and remembers that.
    ///
    /// # Errors
    ///
    /// If that is nobody whom the view [allows](View::can_rename) to be named.
    pub fn rename(&mut self, color: Color, name: Option<Name>) -> Result<(), Refusal> {
        let effects = self.session.rename(color, name.clone())?;
        self.perform(effects);
        let view = self.view();
        let is_second = view.seats == Seats::HUMANS && color != view.tally.first_player();
        self.update_settings(|settings| {
            if is_second { settings.second_name = name } else { settings.name = name }
        });
        Ok(())
    }

    /// Takes in what the engine has found.
    pub fn answer(&mut self, ticket: Ticket, answer: Result<Answer, EngineError>) {
        self.tick();
        let effects = self.session.answer(ticket, answer);
        self.perform(effects);
    }

    /// Takes in what the connection reports.
    pub fn hear(&mut self, event: ClientEvent) {
        if let (ClientEvent::Message(ServerMessage::Assign(seat)), Some((_, token))) =
            (&event, &mut self.room)
        {
            *token = Some(seat.token.clone());
        }
        self.tick();
        let effects = self.session.hear(event);
        self.perform(effects);
    }

    /// The events in hand. The view is as they left it.
    pub fn take_events(&mut self) -> Vec<Event> {
        for warning in self.storage.take_warnings() {
            self.warn(warning);
        }
        mem::take(&mut self.events)
    }

    /// Whether an answer is due from the engine or the server, with no person to wait for.
    pub fn is_busy(&self) -> bool {
        self.session.is_busy()
    }

    /// What there is to show.
    pub fn view(&self) -> View {
        self.session.view()
    }

    /// The whole game or study that is being played, reviewed or analysed.
    pub fn saved(&self) -> SavedGame {
        self.for_store(self.session.game().1)
    }

    /// Its tag in the history, once it is there.
    pub fn tag(&self) -> Option<Tag> {
        self.storage.tag(self.session.game().0)
    }

    /// The secret of our seat on someone else's server.
    pub fn token(&self) -> Option<&str> {
        self.room.as_ref()?.1.as_deref()
    }

    /// The games in the store, read afresh.
    pub fn history(&self) -> History {
        self.storage.history()
    }

    /// Deletes a game or a study of the history. One that is on the board stays there, and is kept
    /// again only if it is played on.
    ///
    /// # Errors
    ///
    /// If its file cannot be removed.
    pub fn delete(&self, entry: &Entry) -> Result<(), StoreError> {
        self.storage.delete(entry)
    }

    /// The remembered settings.
    pub const fn settings(&self) -> &Settings {
        self.storage.settings()
    }

    /// Changes the settings, and remembers them.
    pub fn update_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.storage.update_settings(change);
        self.session.set_preferences(self.storage.settings());
    }

    /// Has the front end tell of something that has gone wrong.
    pub fn warn(&mut self, text: impl ToString) {
        self.events.push(Event::Warning(sentence_case(text)));
    }

    pub(crate) fn guest(&self, address: Address, level: Option<Level>) -> Guest {
        let name = match level {
            Some(level) => Name::new(&format!("c4 {level}")),
            None => self.own_name(),
        };
        Guest { address, invitations: Vec::new(), level, name }
    }

    pub(crate) fn take_seat(
        &mut self,
        saved: SavedGame,
        guest: Guest,
        token: Option<String>,
        entry: Option<&Entry>,
    ) {
        let effects = self.session.join(saved, guest.clone());
        self.adopt(entry);
        self.perform(effects);
        let name = guest.name.map(|name| name.as_str().to_owned());
        // A script or a level that finds no seat has nothing to do there.
        let may_watch = self.interactive && guest.level.is_none() && token.is_none();
        self.platform.connect(&guest.address, Identity { name, token: token.clone(), may_watch });
        // A server of our own will be gone by a later run, so its seat is not worth keeping.
        self.room = guest.invitations.is_empty().then_some((guest.address, token));
    }

    fn warn_if_refused(&mut self, result: Result<(), Refusal>) {
        if let Err(refusal) = result {
            self.warn(refusal);
        }
    }

    /// Tells the session what is known of the player, with a new seed for their puzzles.
    fn brief_session(&mut self) {
        self.puzzle_seeds = self.puzzle_seeds.fork();
        let learner = self.learner();
        self.session.set_learner(learner);
    }

    fn play(&mut self, mut saved: SavedGame, entry: Option<&Entry>) {
        if saved.names.is_empty() && !saved.status().is_over() {
            saved.names = self.names_for(saved.seats);
        }
        self.put_on_board(saved, entry);
        self.remember_game();
    }

    /// Remembers the board and the seats of the game, unless it is over and so only looked at.
    fn remember_game(&mut self) {
        let (_, saved) = self.session.game();
        if !saved.status().is_over() {
            let (rules, seats) = (saved.game.rules(), saved.seats);
            self.update_settings(|settings| settings.remember_game(rules, seats));
        }
    }

    fn put_on_board(&mut self, saved: SavedGame, entry: Option<&Entry>) {
        let ladder = self.ladder(saved.game.rules());
        let effects = self.session.open(saved, ladder);
        self.adopt(entry);
        self.perform(effects);
    }

    fn ladder(&self, rules: Rules) -> Ladder {
        if self.interactive { self.storage.ladder(rules) } else { Ladder::default() }
    }

    fn adopt(&mut self, entry: Option<&Entry>) {
        let (id, saved) = self.session.game();
        self.storage.adopt(id, &saved, entry);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Work(ticket, job) => self.platform.work(ticket, job),
                Effect::Cancel => self.platform.cancel(),
                Effect::Save(id, saved) => self.save(id, saved),
                Effect::Record(update) => self.session.set_progress(self.storage.record(&update)),
                Effect::Send(message) => self.platform.send(message),
                Effect::Disconnect => {
                    self.room = None;
                    self.platform.disconnect();
                }
                Effect::Tell(event) => self.events.push(event),
            }
        }
        // The time that saving takes is on nobody's clock.
        self.time = self.platform.now();
        if let Some(time) = self.session.due() {
            self.platform.wake_in(time);
        }
    }

    fn save(&mut self, id: GameId, saved: SavedGame) {
        if saved.seats == Seats::REMOTE {
            return;
        }
        let rejoin = self.room.clone().and_then(|(address, token)| {
            Some(Rejoin { address: address.url().to_owned(), token: token? })
        });
        self.storage.save(id, &self.for_store(saved), rejoin.as_ref());
    }

    fn for_store(&self, saved: SavedGame) -> SavedGame {
        SavedGame { counts: saved.counts && self.interactive, ..saved }
    }
}
