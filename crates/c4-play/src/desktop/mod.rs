//! A driver on a desktop: the engine has a thread, the connection a socket, and what they report
//! comes down one channel. A window polls it; a terminal blocks on it.

mod alarm;
mod engine;
mod start;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use c4_core::Color;
use c4_online::{
    Address, Client, ClientEvent, ClientMessage, Identity, ListenError, RunningServer, Server,
    ServerConfig, Site, invitations,
};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

pub use start::{Hosting, Options, Start};

use crate::driver::{Platform, SessionDriver, Worker};
use crate::saved::SavedGame;
use crate::session::{Answer, EngineError, Event, Guest, Job, OnlineInput, Session, Ticket};
use crate::store::{self, Entry, StoreError};
use alarm::Alarm;
use engine::Engine;

/// A running session. Dropping it stops its work and closes its connection.
pub type Driver = SessionDriver<Desktop>;

#[derive(Debug)]
enum Report {
    Engine(Ticket, Box<Result<Answer, EngineError>>),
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

/// The [`Platform`] of the two programs.
#[derive(Debug)]
pub struct Desktop {
    engine: Engine,
    alarm: Alarm,
    started: Instant,
    // The client is dropped first, so that it takes its leave of a server that still runs.
    client: Option<Client>,
    server: Option<RunningServer>,
    connections: u64,
    site: Option<Site>,
    today: Option<Date>,
    reporter: Reporter,
    reports: Receiver<Report>,
}

impl Platform for Desktop {
    fn work(&mut self, ticket: Ticket, job: Job) {
        self.engine.start(ticket, job);
    }

    fn cancel(&mut self) {
        self.engine.cancel();
    }

    fn connect(&mut self, address: &Address, identity: Identity) {
        self.connections += 1;
        let (number, reporter) = (self.connections, self.reporter.clone());
        let report = move |event| reporter.send(Report::Network(number, event));
        self.client = Some(Client::spawn(address.clone(), identity, report));
    }

    fn send(&mut self, message: ClientMessage) {
        if let Some(client) = &self.client {
            client.send(message);
        }
    }

    fn disconnect(&mut self) {
        self.client = None;
        self.server = None;
    }

    fn today(&self) -> Date {
        self.today.unwrap_or_else(|| TimeZone::system().to_datetime(Timestamp::now()).date())
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn wake_in(&mut self, time: Duration) {
        self.alarm.set(time);
    }
}

impl Driver {
    /// A driver with the player's usual game, until [`start`](Self::start) gives it another.
    pub fn new(options: Options) -> Self {
        Self::with_session(Session::default(), options).with_usual_game()
    }

    /// A driver that carries on with `session`, which has no work or connection in hand.
    pub fn with_session(session: Session, options: Options) -> Self {
        let (sender, reports) = mpsc::channel();
        let reporter = Reporter { sender, bell: Arc::default() };
        let (from_engine, from_alarm) = (reporter.clone(), reporter.clone());
        let report =
            move |ticket, answer| from_engine.send(Report::Engine(ticket, Box::new(answer)));
        let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
        let worker = Worker::new(seed, options.solver);
        let desktop = Desktop {
            engine: Engine::spawn(worker, options.think, options.pace, report),
            alarm: Alarm::spawn(move || from_alarm.send(Report::Wake)),
            started: Instant::now(),
            client: None,
            server: None,
            connections: 0,
            site: options.site,
            today: options.today,
            reporter,
            reports,
        };
        Self::on(desktop, session, options.store, options.interactive, seed)
    }

    /// Puts a game on the board.
    ///
    /// # Errors
    ///
    /// If a server cannot listen where it is asked to. The game on the board goes on then.
    pub fn start(&mut self, start: Start) -> Result<(), ListenError> {
        match start {
            Start::Open(saved) => self.open(saved),
            Start::Look(saved) => self.look_at(saved),
            Start::Resume(entry) => self.resume(&entry),
            Start::Host(saved, hosting) => self.host(saved, None, hosting)?,
            Start::HostAgain(entry, hosting) => {
                self.host(entry.saved.clone(), Some(&entry), hosting)?;
            }
            Start::Join { address, rules, level } => self.join(address, rules, level),
        }
        Ok(())
    }

    /// What has happened since the last call. It never blocks.
    pub fn poll(&mut self) -> Vec<Event> {
        self.catch_up();
        self.take_events()
    }

    /// Takes in all that has been reported, and keeps the events. It never blocks.
    pub fn catch_up(&mut self) {
        while let Ok(report) = self.platform.reports.try_recv() {
            self.receive(report);
        }
    }

    /// A flag that is raised at every report, for a front end that blocks on something else. It is
    /// for that to lower the flag, and then to [`catch_up`](Self::catch_up).
    pub fn bell(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.platform.reporter.bell)
    }

    /// Blocks until the engine, the connection or a [`waker`](Self::waker) reports one thing.
    pub fn wait(&mut self) {
        if let Ok(report) = self.platform.reports.recv() {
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
        let reporter = self.platform.reporter.clone();
        move || reporter.send(Report::Wake)
    }

    /// Writes the game to a file of the player's choosing.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or something other than a readable save is in the way.
    pub fn save_as(&self, path: &Path) -> Result<(), StoreError> {
        store::save_as(path, &self.saved())
    }

    /// Starts a server, and takes a seat in its room.
    fn host(
        &mut self,
        saved: SavedGame,
        entry: Option<&Entry>,
        Hosting { bind, is_open, no_computer }: Hosting,
    ) -> Result<(), ListenError> {
        // Hosting again has to free the port first.
        if self.platform.server.is_some() {
            self.send(OnlineInput::Leave).expect("a host is in an online game");
        }
        let config = ServerConfig { no_computer, site: self.platform.site, ..Default::default() };
        let server = Server::bind(bind, &config)?;
        let (bound, room) = (server.address(), if is_open { "" } else { server.make_private() });
        let color = saved.seats.lone_human().unwrap_or(Color::Red);
        let token = server.reserve(saved.game.clone(), saved.terms, color)?;
        let guest = Guest {
            invitations: invitations(bound).into_iter().map(|it| it.in_room(room)).collect(),
            ..self.guest(Address::of_server(bound).in_room(room), None)
        };
        self.take_seat(saved, guest, Some(token), entry);
        self.platform.server = Some(server.spawn());
        Ok(())
    }

    fn receive(&mut self, report: Report) {
        let Desktop { client, connections, .. } = &self.platform;
        match report {
            Report::Engine(ticket, answer) => self.answer(ticket, *answer),
            Report::Network(number, event) if number == *connections && client.is_some() => {
                self.hear(event);
            }
            Report::Network(..) | Report::Wake => self.tick(),
        }
    }
}
