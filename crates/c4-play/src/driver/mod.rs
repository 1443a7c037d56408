//! Runs a [`Session`]: it owns the engine thread, the files and the socket, and takes what they
//! report from one channel. A window polls it; a terminal blocks on it.

mod engine;
mod network;
mod start;
mod storage;
mod worker;

use std::mem;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use c4_ai::Level;
use c4_core::{Color, Rules};
use c4_online::{ClientEvent, ListenError};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

pub use start::{Options, Start};
pub(crate) use worker::Worker;

use crate::names::Name;
use crate::progress::Learner;
use crate::saved::SavedGame;
use crate::seat::Seats;
use crate::session::{
    Activity, Answer, Effect, EngineError, Event, GameId, Guest, Input, OnlineInput, Refusal,
    Session, Ticket, View,
};
use crate::store::{self, Entry, History, Rejoin, Settings, StoreError};
use crate::words::sentence_case;
use engine::Engine;
use network::{Destination, Network};
use storage::Storage;

#[derive(Debug)]
enum Report {
    Engine(Ticket, Result<Answer, EngineError>),
    /// From the connection with this number.
    Network(u64, ClientEvent),
    Wake,
}

/// How other threads reach the driver.
#[derive(Clone, Debug)]
struct Reporter {
    sender: Sender<Report>,
    bell: Arc<AtomicBool>,
}

impl Reporter {
    fn send(&self, report: Report) {
        // Once the driver has gone, nobody needs to hear.
        drop(self.sender.send(report));
        self.bell.store(true, Ordering::Release);
    }
}

/// A running session. Dropping it stops its work and closes its connection.
#[derive(Debug)]
pub struct Driver {
    session: Session,
    engine: Engine,
    storage: Storage,
    network: Option<Network>,
    connections: u64,
    interactive: bool,
    today: Option<Date>,
    /// Gives each run of puzzles its seed.
    puzzle_seeds: fastrand::Rng,
    reporter: Reporter,
    reports: Receiver<Report>,
    events: Vec<Event>,
}

impl Driver {
    /// A driver with an empty standard board, until [`start`](Self::start) gives it a game.
    pub fn new(options: Options) -> Self {
        Self::with_session(Session::default(), options)
    }

    /// A driver that carries on with `session`, which has no work or connection in hand.
    pub fn with_session(mut session: Session, options: Options) -> Self {
        let (sender, reports) = mpsc::channel();
        let reporter = Reporter { sender, bell: Arc::default() };
        let from_engine = reporter.clone();
        let report = move |ticket, answer| from_engine.send(Report::Engine(ticket, answer));
        let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
        let worker = Worker::new(seed, options.solver);
        let storage = Storage::new(options.store, options.interactive);
        session.set_careful(storage.settings().careful);
        Self {
            session,
            engine: Engine::spawn(worker, options.think, options.pace, report),
            storage,
            network: None,
            connections: 0,
            interactive: options.interactive,
            today: options.today,
            puzzle_seeds: fastrand::Rng::with_seed(seed),
            reporter,
            reports,
            events: Vec::new(),
        }
    }

    /// Begins a new series. The game that was on the board stays in the history. A study opens
    /// over that game instead.
    ///
    /// # Errors
    ///
    /// If a server cannot listen where it is asked to. The game on the board goes on then. A
    /// failure to connect comes later, in the view.
    pub fn start(&mut self, start: Start) -> Result<(), ListenError> {
        match start {
            Start::New { rules, seats } => self.play(SavedGame::new(rules, seats), None),
            Start::Open(saved) if saved.study.is_some() => {
                let result = self.analyze(saved);
                self.warn_if_refused(result);
            }
            Start::Resume(entry) if entry.saved.study.is_some() => {
                let result = self.analyze_entry(&entry);
                self.warn_if_refused(result);
            }
            Start::Open(saved) => {
                self.play(saved, None);
                let (id, saved) = self.session.game();
                if !saved.status().is_over() {
                    self.save(id, saved);
                }
            }
            Start::Look(saved) => self.open(saved, None),
            Start::Resume(entry) => self.resume(&entry),
            Start::Host { rules, bind, no_computer } => self.host(rules, bind, no_computer)?,
            Start::Join { mut address, rules, level } => {
                self.update_settings(|settings| settings.address = address.to_string());
                if let Some(rules) = rules {
                    address = address.with_rules(rules);
                }
                let empty = SavedGame::new(rules.unwrap_or_default(), Seats::HUMANS);
                self.join(empty, Destination::guest(address, None), level, None);
            }
        }
        Ok(())
    }

    /// Does what the player asks. What follows from it comes as [`Event`]s.
    ///
    /// # Errors
    ///
    /// If it is not allowed now.
    pub fn send(&mut self, input: impl Into<Input>) -> Result<(), Refusal> {
        let input = input.into();
        if let Input::Open(Activity::Puzzles(_) | Activity::Lesson(_)) = input {
            self.brief_session();
        }
        let effects = self.session.apply(input)?;
        self.perform(effects);
        if let Input::Level(_) = input {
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
        let effects = self.session.analyze(saved.into_lines(), has_discs)?;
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
        let file = entry.autosave().filter(|_| entry.saved.study.is_some());
        let effects = self.session.analyze(entry.saved.clone().into_lines(), file.is_some())?;
        self.adopt(file);
        self.perform(effects);
        Ok(())
    }

    /// What is known of the player, read afresh.
    pub fn learner(&mut self) -> Learner {
        let today = || TimeZone::system().to_datetime(Timestamp::now()).date();
        Learner {
            progress: self.storage.progress(),
            today: self.today.unwrap_or_else(today),
            unexamined: self.storage.unexamined(),
            seed: self.puzzle_seeds.get_seed(),
        }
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

    /// What has happened since the last call. It never blocks.
    pub fn poll(&mut self) -> Vec<Event> {
        self.catch_up();
        self.take_events()
    }

    /// Takes in all that has been reported, and keeps the events. It never blocks.
    pub fn catch_up(&mut self) {
        while let Ok(report) = self.reports.try_recv() {
            self.receive(report);
        }
    }

    /// A flag that is raised at every report, for a front end that blocks on something else. It is
    /// for that to lower the flag, and then to [`catch_up`](Self::catch_up).
    pub fn bell(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.reporter.bell)
    }

    /// The events in hand, without looking for more. The view is as they left it.
    pub fn take_events(&mut self) -> Vec<Event> {
        for warning in self.storage.take_warnings() {
            self.warn(warning);
        }
        mem::take(&mut self.events)
    }

    /// Blocks until the engine, the connection or a [`waker`](Self::waker) reports one thing.
    pub fn wait(&mut self) {
        if let Ok(report) = self.reports.recv() {
            self.receive(report);
        }
    }

    /// Blocks while [`is_busy`](Self::is_busy), and returns all that happened.
    pub fn settle(&mut self) -> Vec<Event> {
        while self.is_busy() {
            self.wait();
        }
        self.poll()
    }

    /// A function with which another thread can end a [`wait`](Self::wait).
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let reporter = self.reporter.clone();
        move || reporter.send(Report::Wake)
    }

    /// Whether an answer is due from the engine or the server, with no person to wait for.
    pub fn is_busy(&self) -> bool {
        self.session.is_busy()
    }

    /// What there is to show.
    pub fn view(&self) -> View {
        self.session.view()
    }

    /// Writes the game to a file of the player's choosing.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or something other than a readable save is in the way.
    pub fn save_as(&self, path: &Path) -> Result<(), StoreError> {
        let (_, saved) = self.session.game();
        store::save_as(path, &self.for_disk(saved))
    }

    /// The games on disk, read afresh.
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
        self.session.set_careful(self.storage.settings().careful);
    }

    pub(crate) fn warn(&mut self, text: String) {
        self.events.push(Event::Warning(sentence_case(text)));
    }

    fn warn_if_refused(&mut self, result: Result<(), Refusal>) {
        if let Err(refusal) = result {
            self.warn(refusal.to_string());
        }
    }

    /// Tells the session what is known of the player, with a new seed for their puzzles.
    fn brief_session(&mut self) {
        self.puzzle_seeds = self.puzzle_seeds.fork();
        let learner = self.learner();
        self.session.set_learner(learner);
    }

    fn play(&mut self, mut saved: SavedGame, autosave: Option<&Path>) {
        if saved.names.is_empty() && !saved.status().is_over() {
            saved.names = self.settings().names_for(saved.seats);
        }
        self.open(saved, autosave);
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

    fn open(&mut self, saved: SavedGame, autosave: Option<&Path>) {
        // A game that is over is in the history already, if it belongs there.
        let streak = (!saved.status().is_over()).then(|| self.storage.streak());
        let effects = self.session.open(saved, streak.unwrap_or_default());
        self.adopt(autosave);
        self.perform(effects);
    }

    fn resume(&mut self, entry: &Entry) {
        let (saved, autosave) = (entry.saved.clone(), entry.autosave());
        let Some(Rejoin { address, token }) = entry.rejoin.clone() else {
            return self.play(saved, autosave);
        };
        match address.parse() {
            Ok(address) => {
                let level = saved.seats.level();
                self.join(saved, Destination::guest(address, Some(token)), level, autosave);
            }
            Err(error) => {
                self.warn(format!("this game goes on without its server, since {error}"));
                self.open(saved, autosave);
            }
        }
    }

    fn host(
        &mut self,
        rules: Rules,
        bind: SocketAddr,
        no_computer: bool,
    ) -> Result<(), ListenError> {
        // Hosting again has to free the port first.
        if self.network.as_ref().is_some_and(Network::is_hosting) {
            self.send(OnlineInput::Leave).expect("a host is in an online game");
        }
        let destination = Destination::host(bind, rules, no_computer)?;
        self.join(SavedGame::new(rules, Seats::HUMANS), destination, None, None);
        Ok(())
    }

    fn join(
        &mut self,
        saved: SavedGame,
        destination: Destination,
        level: Option<Level>,
        autosave: Option<&Path>,
    ) {
        let name = match level {
            Some(level) => Name::new(&format!("c4 {level}")),
            None => self.settings().name.clone(),
        };
        let (address, invitations) = (destination.address.clone(), destination.invitations());
        let effects =
            self.session.join(saved, Guest { address, invitations, level, name: name.clone() });
        self.adopt(autosave);
        self.perform(effects);
        self.connections += 1;
        let (number, reporter) = (self.connections, self.reporter.clone());
        let report = move |event| reporter.send(Report::Network(number, event));
        self.network = Some(Network::connect(destination, name.as_ref(), report));
    }

    fn adopt(&mut self, autosave: Option<&Path>) {
        let (id, saved) = self.session.game();
        self.storage.adopt(id, &saved, autosave);
    }

    fn receive(&mut self, report: Report) {
        let effects = match (report, &mut self.network) {
            (Report::Engine(ticket, answer), _) => self.session.answer(ticket, answer),
            (Report::Network(number, event), Some(network)) if number == self.connections => {
                network.note_token(&event);
                self.session.hear(event)
            }
            (Report::Network(..) | Report::Wake, _) => return,
        };
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Work(ticket, job) => self.engine.start(ticket, job),
                Effect::Cancel => self.engine.cancel(),
                Effect::Save(id, saved) => self.save(id, saved),
                Effect::Record(update) => self.session.set_progress(self.storage.record(&update)),
                Effect::Send(message) => {
                    if let Some(network) = &self.network {
                        network.send(message);
                    }
                }
                Effect::Disconnect => self.network = None,
                Effect::Tell(event) => self.events.push(event),
            }
        }
    }

    fn save(&mut self, id: GameId, saved: SavedGame) {
        let rejoin = self.network.as_ref().and_then(Network::rejoin);
        self.storage.save(id, &self.for_disk(saved), rejoin.as_ref());
    }

    fn for_disk(&self, saved: SavedGame) -> SavedGame {
        SavedGame { counts: saved.counts && self.interactive, ..saved }
    }
}
