//! Runs a [`Session`]: it owns the engine thread, the files and the socket, and takes what they
//! report from one channel. A window polls it; a terminal blocks on it.

mod engine;
mod keeper;
mod start;

use std::mem;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

pub use engine::Worker;
pub use start::{Start, StartError};

use crate::online::{News, ServerMessage};
use crate::store::{self, History, Settings, Store, StoreError};
use crate::{Answer, Effect, Event, Input, Refusal, SavedGame, Session, Ticket, View};
use engine::Engine;
use keeper::Keeper;
use start::Network;

/// How a [`Driver`] is set up. The default touches no file and makes nobody wait.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Where games and settings are kept.
    pub store: Option<Store>,
    /// Makes the computer's choices repeatable.
    pub seed: Option<u64>,
    /// Bounds a search that cannot be finished.
    pub think: Option<Duration>,
    /// The least time that a computer's move takes, so that it can be followed.
    pub pace: Duration,
    /// Whether a person is playing. Only then are settings remembered and results counted.
    pub interactive: bool,
}

#[derive(Debug)]
enum Report {
    Engine(Ticket, Answer),
    /// From the connection with this number.
    Network(u64, News),
    Wake,
}

/// A running session. Dropping it stops its work and closes its connection.
#[derive(Debug)]
pub struct Driver {
    session: Session,
    engine: Engine,
    keeper: Keeper,
    network: Option<Network>,
    connections: u64,
    interactive: bool,
    reporter: Sender<Report>,
    reports: Receiver<Report>,
    events: Vec<Event>,
}

impl Driver {
    /// A driver with an empty standard board, until [`start`](Self::start) gives it a game.
    pub fn new(options: Options) -> Self {
        let (reporter, reports) = mpsc::channel();
        let from_engine = reporter.clone();
        let report = move |ticket, answer| drop(from_engine.send(Report::Engine(ticket, answer)));
        Self {
            session: Session::default(),
            engine: Engine::spawn(&options, report),
            keeper: Keeper::new(options.store, options.interactive),
            network: None,
            connections: 0,
            interactive: options.interactive,
            reporter,
            reports,
            events: Vec::new(),
        }
    }

    /// Does what the player asks. What follows from it comes as [`Event`]s.
    ///
    /// # Errors
    ///
    /// If it is not allowed now.
    pub fn send(&mut self, input: Input) -> Result<(), Refusal> {
        let effects = self.session.apply(input)?;
        self.perform(effects);
        Ok(())
    }

    /// What has happened since the last call. It never blocks.
    pub fn poll(&mut self) -> Vec<Event> {
        while let Ok(report) = self.reports.try_recv() {
            self.receive(report);
        }
        self.take_events()
    }

    /// The events in hand, without looking for more. The view is as they left it.
    pub fn take_events(&mut self) -> Vec<Event> {
        let mut events = mem::take(&mut self.events);
        events.append(&mut self.keeper.take_warnings());
        events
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
        move || drop(reporter.send(Report::Wake))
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
        store::save_as(path, &self.for_disk(self.session.saved().clone()))
    }

    /// The games on disk, read afresh.
    pub fn history(&self) -> History {
        self.keeper.store.as_ref().map(Store::history).unwrap_or_default()
    }

    /// The remembered settings.
    pub const fn settings(&self) -> &Settings {
        &self.keeper.settings
    }

    /// Changes the settings, and remembers them.
    pub fn update_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.keeper.update_settings(change);
    }

    pub(crate) fn warn(&mut self, text: String) {
        self.keeper.warn(text);
    }

    fn receive(&mut self, report: Report) {
        let effects = match (report, &mut self.network) {
            (Report::Engine(ticket, answer), _) => self.session.answer(ticket, answer),
            (Report::Network(number, news), Some(network)) if number == self.connections => {
                if let News::Message(ServerMessage::Assign(assignment)) = &news {
                    network.token.clone_from(&assignment.token);
                }
                self.session.hear(news)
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
                Effect::Save(saved) => self.save(saved),
                Effect::NextFile => self.keeper.next_file(),
                Effect::Send(message) => self.network.iter().for_each(|net| net.send(message)),
                Effect::Disconnect => self.network = None,
                Effect::Tell(event) => self.events.push(event),
            }
        }
    }

    fn save(&mut self, saved: SavedGame) {
        let rejoin = self.network.as_ref().and_then(Network::rejoin);
        self.keeper.save(&self.for_disk(saved), rejoin.as_ref());
    }

    fn for_disk(&self, saved: SavedGame) -> SavedGame {
        SavedGame { counts: saved.counts && self.interactive, ..saved }
    }
}
