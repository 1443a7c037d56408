//! What a driver is given to begin with.

use std::net::SocketAddr;
use std::time::Duration;

use c4_ai::{Level, SolverBuilder};
use c4_core::Rules;
use c4_online::{Address, Site};
use jiff::civil::Date;

use crate::saved::SavedGame;
use crate::store::{Entry, Store};

/// How a [`Driver`](super::Driver) is set up. The default touches no file and makes nobody wait.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Where games and settings are kept.
    pub store: Option<Store>,
    /// Makes the computer's choices repeatable.
    pub seed: Option<u64>,
    /// The most time for a search.
    pub think: Option<Duration>,
    /// The least time that a computer's move takes, so that it can be followed.
    pub pace: Duration,
    /// Whether a person is playing. Only then are settings remembered and results counted.
    pub interactive: bool,
    /// The threads and the memory of the engine's solvers.
    pub solver: SolverBuilder,
    /// What a browser is shown when it opens the link of a game that is hosted here.
    pub site: Option<Site>,
    /// The date for the puzzle of the day, if not the system's.
    pub today: Option<Date>,
}

/// How a game is hosted.
#[derive(Clone, Copy, Debug)]
pub struct Hosting {
    /// Where to listen.
    pub bind: SocketAddr,
    /// Whether anyone who finds the port may join. Otherwise the link has a secret.
    pub is_open: bool,
    /// Whether to refuse guests who ask to play the computer.
    pub no_computer: bool,
}

/// What to put on the board. The board and the seats of a game that is played here are remembered.
#[derive(Clone, Debug)]
pub enum Start {
    /// An empty board, or a game from a file or a command line.
    Open(SavedGame),
    /// A game to look at. It is not saved, and so not the one to resume, until it changes.
    Look(SavedGame),
    /// A game from the [`History`](crate::History). One left online is joined again.
    Resume(Entry),
    /// Run a server with this game, which began on an empty board, and take a seat there: that of
    /// its one human, or else red.
    Host(SavedGame, Hosting),
    /// The same for a game from the history.
    HostAgain(Entry, Hosting),
    /// Take a seat on a server.
    Join {
        /// The server and the room.
        address: Address,
        /// The rules to ask for, should we be first in the room.
        rules: Option<Rules>,
        /// The level that plays the seat, if no person does.
        level: Option<Level>,
    },
}

impl Start {
    pub(crate) const fn is_study(&self) -> bool {
        match self {
            Self::Open(saved) | Self::Resume(Entry { saved, .. }) => saved.study.is_some(),
            _ => false,
        }
    }
}
