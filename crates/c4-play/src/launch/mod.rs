//! Which game a program starts with: what its flags ask for, else what is remembered.

#[cfg(test)]
mod tests;

use std::time::Duration;

use c4_online::{FairOpening, ListenError, ROOM_LIFE, Site, Terms};

use crate::desktop::{Driver, Hosting, Options, Start};
use crate::flags::GameFlags;
use crate::input::{InputError, parse_game};
use crate::names::Name;
use crate::saved::SavedGame;
use crate::seat::{Seat, Seats};
use crate::store::{self, Entry, Settings, Store, StoreError};
use crate::text;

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

impl Frontend {
    /// The set-up of a driver for this front end.
    pub fn options(self, flags: &GameFlags, store: Option<Store>) -> Options {
        let pace = match self {
            Self::Pipe => Duration::ZERO,
            Self::Terminal { pace } | Self::Window { pace } => pace,
        };
        let think = flags.think_ms.map(Duration::from_millis);
        Options {
            store,
            seed: flags.seed,
            think,
            pace,
            interactive: self != Self::Pipe,
            ..Options::default()
        }
    }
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
    Listen(#[from] ListenError),
    #[error("{0} is empty, so there is no game to load")]
    Empty(String),
    #[error("--join takes one seat, so give --red or --yellow but not both")]
    TwoSeats,
    #[error("that game is past its opening, so --opening cannot apply")]
    OpeningPassed,
    #[error("only an unfinished game that began on an empty board can be hosted")]
    CannotHost,
    #[error("there is no saved game to resume")]
    NothingToResume,
    #[error("there is no game {0}; `c4 history` lists them")]
    NoSuchGame(usize),
}

/// Starts the game that `flags` ask for, keeping it in `store`. A host shows browsers `site`.
///
/// # Errors
///
/// If that game cannot be read, found or hosted.
pub fn launch(
    flags: &GameFlags,
    frontend: Frontend,
    store: Option<Store>,
    site: Option<Site>,
) -> Result<Driver, LaunchError> {
    let mut driver = Driver::new(Options { site, ..frontend.options(flags, store.clone()) });
    let mut warnings = Vec::new();
    if store.is_none() {
        warnings.push("there is no home folder to save games in; C4_HOME can name one".into());
    }
    driver.update_settings(|settings| {
        if let Some(name) = &flags.name {
            settings.name = Name::new(name);
        }
        if let Some(name) = &flags.second_name {
            settings.second_name = Name::new(name);
        }
    });
    let resumes = matches!(frontend, Frontend::Window { .. }) && !flags.is_given();
    let entry = match (flags.resume, &store) {
        (Some(_), None) => return Err(LaunchError::NothingToResume),
        (Some(Some(number)), Some(store)) => Some(numbered(store, number)?),
        (Some(None), Some(store)) => Some(latest(store, &mut warnings)?),
        (None, Some(store)) if resumes => unfinished(store, &mut warnings),
        (None, _) => None,
    };
    let start = match entry {
        Some(entry) => resumed(flags, entry),
        None => fresh(flags, driver.settings())?,
    };
    let start = if flags.host.is_some() { hosted(start, flags.hosting())? } else { start };
    if start.is_study() {
        driver.start(game_under_study(&driver))?;
    }
    driver.start(start)?;
    for warning in warnings {
        driver.warn(warning);
    }
    Ok(driver)
}

/// The game that closing a study leads to: the last, if it can go on here, or else a new one.
fn game_under_study(driver: &Driver) -> Start {
    let last = driver.history().entries.into_iter().find(|entry| entry.saved.study.is_none());
    let last = last.filter(|entry| entry.is_live(Duration::ZERO));
    last.map_or_else(|| Start::Open(driver.settings().new_game()), Start::Resume)
}

/// Game `number` of the history.
fn numbered(store: &Store, number: usize) -> Result<Entry, LaunchError> {
    store.history().entries.into_iter().nth(number - 1).ok_or(LaunchError::NoSuchGame(number))
}

/// The last game that can be read.
fn latest(store: &Store, warnings: &mut Vec<String>) -> Result<Entry, LaunchError> {
    let (entry, mut problems) = store.latest();
    let Some(entry) = entry else {
        return Err(problems.pop().map_or(LaunchError::NothingToResume, Into::into));
    };
    warnings.extend(problems.iter().map(left_alone));
    Ok(entry)
}

fn unfinished(store: &Store, warnings: &mut Vec<String>) -> Option<Entry> {
    let (entry, problems) = store.latest();
    warnings.extend(problems.iter().map(left_alone));
    entry.filter(|entry| entry.is_live(ROOM_LIFE))
}

fn left_alone(problem: &StoreError) -> String {
    format!("{problem}; it is left as it is")
}

fn resumed(flags: &GameFlags, mut entry: Entry) -> Start {
    if flags.names_seats() {
        entry.saved = reseated(flags, entry.saved);
        entry.rejoin = None;
    }
    Start::Resume(entry)
}

/// A game that is not from the store.
fn fresh(flags: &GameFlags, settings: &Settings) -> Result<Start, LaunchError> {
    // Flags count from the documented defaults; what is remembered stands in for absent ones.
    let seats = match flags {
        GameFlags { host: Some(_), .. } => Seats::HUMANS,
        _ if flags.names_seats() => flags.seats(Seats::default()),
        _ => settings.seats,
    };
    let terms = flags.terms();
    if let Some(saved) = given_game(flags, seats)? {
        let placed = if flags.opening == Some(FairOpening::Balanced) { 0 } else { terms.placed() };
        if flags.opening.is_some() && saved.game.position().ply() > placed {
            return Err(LaunchError::OpeningPassed);
        }
        let (clock, opening) =
            (terms.clock.or(saved.terms.clock), terms.opening.or(saved.terms.opening));
        return Ok(Start::Open(SavedGame {
            terms: Terms { clock, opening, ..saved.terms },
            ..saved
        }));
    }
    let board = flags.notation.rules;
    let asked = board.is_given().then(|| board.rules()).transpose().map_err(InputError::from)?;
    let rules = asked.unwrap_or(settings.rules);
    Ok(match flags.room() {
        Some(_) if flags.red.is_some() && flags.yellow.is_some() => {
            return Err(LaunchError::TwoSeats);
        }
        Some(address) => {
            let level = flags.red.or(flags.yellow).and_then(Seat::level);
            Start::Join { address, rules: asked, level }
        }
        None => Start::Open(SavedGame { terms, ..SavedGame::new(rules, seats) }),
    })
}

/// The game of `start`, for a friend to join.
fn hosted(start: Start, hosting: Hosting) -> Result<Start, LaunchError> {
    let can_host = |saved: &SavedGame| {
        saved.study.is_none() && saved.game.start().ply() == 0 && !saved.status().is_over()
    };
    match start {
        Start::Open(saved) if can_host(&saved) => Ok(Start::Host(saved, hosting)),
        Start::Resume(entry) if can_host(&entry.saved) => Ok(Start::HostAgain(entry, hosting)),
        _ => Err(LaunchError::CannotHost),
    }
}

/// The game of `--moves` or `--load`.
fn given_game(flags: &GameFlags, seats: Seats) -> Result<Option<SavedGame>, LaunchError> {
    let parse = |text: &str| {
        let saved = parse_game(text, &flags.notation.reader())?;
        let is_save = store::is_save(text);
        Ok::<_, InputError>(if is_save {
            reseated(flags, saved)
        } else {
            SavedGame { seats, ..saved }
        })
    };
    let Some(path) = &flags.load else {
        return Ok(flags.moves.as_deref().map(parse).transpose()?);
    };
    let text = text::read(path).map_err(|error| InputError::from(error).in_file(path))?;
    if text.trim().is_empty() {
        return Err(LaunchError::Empty(text::file_name(path)));
    }
    // With a line break in the text, errors name their line.
    Ok(Some(parse(&(text + "\n")).map_err(|error| error.in_file(path))?))
}

/// A game whose players change on the way says nothing about either of them.
fn reseated(flags: &GameFlags, saved: SavedGame) -> SavedGame {
    let seats = flags.seats(saved.seats);
    SavedGame { counts: saved.counts && seats == saved.seats, seats, ..saved }
}
