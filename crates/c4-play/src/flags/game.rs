//! The flags of a game, which both front ends take.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use c4_ai::Level;
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::NotationFlags;
use crate::input::InputError;
use crate::online::{Address, DEFAULT_PORT, ServerLimits};
use crate::store::{self, Entry, Store, StoreError};
use crate::text;
use crate::{Driver, Options, SavedGame, Seat, Seats, Start, StartError};

/// Which game to play, and against whom.
#[derive(Args, Clone, Debug, Default)]
#[command(group = clap::ArgGroup::new("source").multiple(false))]
pub struct GameFlags {
    /// Who plays red, and starts [default: human]
    #[arg(long, value_name = "SEAT", value_parser = seat_parser(), ignore_case = true)]
    pub red: Option<Seat>,
    /// Who plays yellow [default: medium]
    #[arg(long, value_name = "SEAT", value_parser = seat_parser(), ignore_case = true)]
    #[arg(hide_possible_values = true)]
    pub yellow: Option<Seat>,
    /// Start after these moves, such as 4453, or from a position in any other form
    #[arg(long, group = "source", allow_negative_numbers = true)]
    pub moves: Option<String>,
    /// Start from a save, or a file that holds a position
    #[arg(long, value_name = "PATH", group = "source", visible_alias = "file")]
    pub load: Option<PathBuf>,
    /// Continue the last game, or game N of `c4 history`
    #[arg(long, value_name = "N", group = "source", num_args = 0..=1)]
    #[arg(value_parser = super::within(1..=u32::MAX as usize))]
    #[arg(conflicts_with_all = ["cols", "rows", "connect"])]
    pub resume: Option<Option<usize>>,
    /// Make the computer's random choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The time for a search that cannot be finished, in milliseconds
    #[arg(long, value_name = "N")]
    pub think_ms: Option<u64>,
    /// Host a game for a friend to join [default port: 8080]
    #[arg(long, value_name = "PORT", group = "source", num_args = 0..=1, help_heading = "Online")]
    #[arg(conflicts_with_all = ["red", "yellow"])]
    pub host: Option<Option<u16>>,
    /// Join a game at HOST, HOST:PORT, or a ws:// or wss:// URL; add /ROOM to choose a room
    #[arg(long, value_name = "ADDRESS", group = "source", help_heading = "Online")]
    #[arg(conflicts_with_all = ["red", "yellow"])]
    pub join: Option<Address>,
    /// When hosting, listen only on this address of this machine [default: all]
    #[arg(long, value_name = "ADDR", value_parser = ip_address, help_heading = "Online")]
    pub bind: Option<IpAddr>,
    /// When hosting, listen on this port; 0 takes any that is free
    #[arg(long, value_name = "N", help_heading = "Online")]
    pub port: Option<u16>,
    /// The board, and how a position is written.
    #[command(flatten)]
    pub notation: NotationFlags,
}

/// Who is at the other end of a [`Driver`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontend {
    /// A script: remembered settings do not apply, and results do not count.
    Pipe,
    /// A person at a terminal.
    Terminal {
        /// The least time that a computer's move takes.
        pace: Duration,
    },
    /// A person at a window, which takes up an unfinished game unless the flags ask for another.
    Window {
        /// The least time that a computer's move takes.
        pace: Duration,
    },
}

/// Why the game that the flags ask for cannot be had.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum LaunchError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("{0} is empty, so there is no game to load")]
    Empty(String),
    #[error("there is no saved game to resume")]
    NothingToResume,
    #[error("there is no game {0}; `c4 history` lists them")]
    NoSuchGame(usize),
}

impl GameFlags {
    /// Whether the flags say anything about which game to play.
    pub fn is_given(&self) -> bool {
        let source = self.moves.is_some() || self.load.is_some() || self.resume.is_some();
        let online = self.host.is_some() || self.join.is_some();
        let table = self.names_seats() || self.notation.rules.is_given() || self.seed.is_some();
        source || online || table
    }

    /// Where a hosted game listens.
    pub fn host_address(&self) -> SocketAddr {
        let port = self.host.flatten().or(self.port).unwrap_or(DEFAULT_PORT);
        SocketAddr::new(self.bind.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), port)
    }

    /// Starts the game that the flags ask for, keeping it in the user's folder.
    ///
    /// # Errors
    ///
    /// If that game cannot be read, found or hosted.
    pub fn launch(&self, frontend: Frontend) -> Result<Driver, LaunchError> {
        self.launch_in(Store::locate(), frontend)
    }

    /// As [`launch`](Self::launch), with a given store.
    ///
    /// # Errors
    ///
    /// If that game cannot be read, found or hosted.
    pub fn launch_in(
        &self,
        store: Option<Store>,
        frontend: Frontend,
    ) -> Result<Driver, LaunchError> {
        let mut driver = Driver::new(self.options(store.clone(), frontend));
        if store.is_none() {
            driver.warn("there is no home folder to save games in; C4_HOME can name one".into());
        }
        let resumes = matches!(frontend, Frontend::Window { .. }) && !self.is_given();
        let start = match (self.resume, store) {
            (Some(_), None) => return Err(LaunchError::NothingToResume),
            (Some(number), Some(store)) => self.resumed(find(&store, number, &mut driver)?),
            (None, Some(store)) if resumes => match unfinished(&store, &mut driver) {
                Some(entry) => Start::Resume(entry),
                None => self.start(&driver)?,
            },
            (None, _) => self.start(&driver)?,
        };
        if let Start::Open(saved) = &start
            && let Some(warning) = self.notation.rules.overruled_by(saved.game.rules())
        {
            driver.warn(warning);
        }
        driver.start(start)?;
        Ok(driver)
    }

    /// The set-up of a driver for these flags.
    pub fn options(&self, store: Option<Store>, frontend: Frontend) -> Options {
        let pace = match frontend {
            Frontend::Pipe => Duration::ZERO,
            Frontend::Terminal { pace } | Frontend::Window { pace } => pace,
        };
        let think = self.think_ms.map(Duration::from_millis);
        Options { store, seed: self.seed, think, pace, interactive: frontend != Frontend::Pipe }
    }

    fn start(&self, driver: &Driver) -> Result<Start, LaunchError> {
        // Flags count from the documented defaults; what is remembered stands in for absent ones.
        let settings = driver.settings();
        let seats = if self.names_seats() { self.seats(Seats::default()) } else { settings.seats };
        if let Some(saved) = self.given_game(seats)? {
            return Ok(Start::Open(saved));
        }
        let flags = self.notation.rules;
        let asked =
            flags.is_given().then(|| flags.rules()).transpose().map_err(InputError::from)?;
        let rules = asked.unwrap_or(settings.rules);
        Ok(match (&self.join, self.host) {
            (Some(address), _) => Start::Join { address: address.clone(), rules: asked },
            (None, Some(_)) => Start::Host { rules, bind: self.host_address() },
            (None, None) => Start::New { rules, seats },
        })
    }

    fn given_game(&self, seats: Seats) -> Result<Option<SavedGame>, LaunchError> {
        let parse = |text: &str| match store::is_save(text) {
            true => Ok(self.reseated(store::parse(text)?)),
            false => self.notation.parse(text).map(|game| SavedGame::from_game(game, seats)),
        };
        let Some(path) = &self.load else {
            return Ok(self.moves.as_deref().map(parse).transpose()?);
        };
        let text = text::read(path).map_err(|error| InputError::from(error).in_file(path))?;
        if text.trim().is_empty() {
            return Err(LaunchError::Empty(text::printable(&path.to_string_lossy())));
        }
        // With a line break in the text, errors name their line.
        Ok(Some(parse(&(text + "\n")).map_err(|error| error.in_file(path))?))
    }

    fn resumed(&self, mut entry: Entry) -> Start {
        if self.names_seats() {
            (entry.saved, entry.rejoin) = (self.reseated(entry.saved), None);
        }
        Start::Resume(entry)
    }

    /// A game whose players change on the way says nothing about either of them.
    fn reseated(&self, saved: SavedGame) -> SavedGame {
        let seats = self.seats(saved.seats);
        SavedGame { counts: saved.counts && seats == saved.seats, seats, ..saved }
    }

    fn seats(&self, base: Seats) -> Seats {
        Seats { red: self.red.unwrap_or(base.red), yellow: self.yellow.unwrap_or(base.yellow) }
    }

    const fn names_seats(&self) -> bool {
        self.red.is_some() || self.yellow.is_some()
    }
}

/// Game `number` of the history, or the last one played.
fn find(store: &Store, number: Option<usize>, driver: &mut Driver) -> Result<Entry, LaunchError> {
    if let Some(number) = number {
        let entry = store.history().entries.into_iter().nth(number - 1);
        return entry.ok_or(LaunchError::NoSuchGame(number));
    }
    match store.latest() {
        (Some(entry), problems) => {
            report(problems, driver);
            Ok(entry)
        }
        (None, mut problems) => {
            Err(problems.pop().map_or(LaunchError::NothingToResume, Into::into))
        }
    }
}

fn unfinished(store: &Store, driver: &mut Driver) -> Option<Entry> {
    let (entry, problems) = store.latest();
    report(problems, driver);
    entry.filter(|entry| entry.is_live(ServerLimits::default().idle))
}

fn report(problems: Vec<StoreError>, driver: &mut Driver) {
    for problem in problems {
        driver.warn(format!("{problem}; it is left as it is"));
    }
}

fn seat_parser() -> impl TypedValueParser<Value = Seat> {
    let level = |level: &Level| PossibleValue::new(level.name()).help(level.description());
    let human = PossibleValue::new("human").help("Someone at this keyboard");
    PossibleValuesParser::new([human].into_iter().chain(Level::ALL.iter().map(level)))
        .try_map(|name| name.parse::<Seat>())
}

/// Parses an ADDR to listen on.
///
/// # Errors
///
/// If it is neither an IP address nor `localhost`.
pub fn ip_address(text: &str) -> Result<IpAddr, &'static str> {
    if text.eq_ignore_ascii_case("localhost") {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    let ip = text.trim_start_matches('[').trim_end_matches(']').parse();
    ip.map_err(|_| "give an IP address without a port, such as 127.0.0.1, or 0.0.0.0 for all")
}
