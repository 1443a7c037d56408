//! The ways in which a series begins.

use std::net::SocketAddr;

use c4_core::Rules;

use super::{Driver, Report};
use crate::online::{
    Address, Client, ClientMessage, ListenError, Server, ServerLimits, Serving, invitations,
};
use crate::store::{Entry, Rejoin};
use crate::{SavedGame, Seats};

/// What to put on the board.
#[derive(Clone, Debug)]
pub enum Start {
    /// An empty board. The choice is remembered.
    New {
        /// The board and the length of a line.
        rules: Rules,
        /// Who plays.
        seats: Seats,
    },
    /// A game from a file or a command line.
    Open(SavedGame),
    /// A game to look at. It is not saved, and so not the one to resume, until it changes.
    Study(SavedGame),
    /// A game from the [`History`](crate::store::History). One left online is joined again.
    Resume(Entry),
    /// Run a server, and take red in its default room.
    Host {
        /// The room's rules.
        rules: Rules,
        /// Where to listen.
        bind: SocketAddr,
    },
    /// Take a seat on a server.
    Join {
        /// The server and the room.
        address: Address,
        /// The rules to ask for, should we be first in the room.
        rules: Option<Rules>,
    },
}

/// Why a series could not begin. A failure to connect comes later, in the view.
pub type StartError = ListenError;

/// The connection, and when hosting the server at its other end.
#[derive(Debug)]
pub(super) struct Network {
    // The client is dropped first, so that it takes its leave of a server that still runs.
    client: Client,
    server: Option<Serving>,
    address: Address,
    pub(super) token: Option<String>,
}

impl Network {
    pub(super) fn send(&self, message: ClientMessage) {
        self.client.send(message);
    }

    /// How to get the seat back in a later run. A server of our own will be gone by then.
    pub(super) fn rejoin(&self) -> Option<Rejoin> {
        let token = self.token.clone().filter(|_| self.server.is_none())?;
        Some(Rejoin { address: self.address.clone(), token })
    }
}

impl Driver {
    /// Begins a new series. The game that was on the board stays in the history.
    ///
    /// # Errors
    ///
    /// If a server cannot listen where it is asked to. The game on the board goes on then.
    pub fn start(&mut self, start: Start) -> Result<(), StartError> {
        match start {
            Start::New { rules, seats } => {
                self.update_settings(|settings| settings.remember_game(rules, seats));
                self.open(SavedGame::new(rules, seats));
            }
            Start::Open(saved) => {
                self.open(saved);
                let saved = self.session.saved();
                if !saved.status().is_over() {
                    self.save(saved.clone());
                }
            }
            Start::Study(saved) => self.open(saved),
            Start::Resume(entry) => self.resume(entry),
            Start::Host { rules, bind } => self.host(rules, bind)?,
            Start::Join { address, rules } => {
                self.update_settings(|settings| settings.address = address.to_string());
                let address = rules.map_or(address.clone(), |rules| address.with_rules(rules));
                self.join(
                    SavedGame::new(rules.unwrap_or_default(), Seats::HUMANS),
                    address,
                    None,
                    None,
                );
            }
        }
        Ok(())
    }

    fn open(&mut self, saved: SavedGame) {
        let finished = saved.status().is_over().then(|| saved.game.clone());
        let effects = self.session.open(saved);
        self.perform(effects);
        self.keeper.archived = finished;
    }

    fn resume(&mut self, entry: Entry) {
        let file = entry.autosave().map(ToOwned::to_owned);
        match entry.rejoin {
            Some(Rejoin { address, token }) => self.join(entry.saved, address, Some(token), None),
            None => self.open(entry.saved),
        }
        self.keeper.file = file;
    }

    fn host(&mut self, rules: Rules, bind: SocketAddr) -> Result<(), StartError> {
        // Hosting again has to free the port first.
        if self.network.as_ref().is_some_and(|network| network.server.is_some()) {
            let effects = self.session.apply(crate::Input::Leave).unwrap_or_default();
            self.perform(effects);
        }
        let server = Server::bind(bind, ServerLimits::default())?;
        let (address, token) = (Address::of_server(server.address()), server.reserve(rules)?);
        self.join(SavedGame::new(rules, Seats::HUMANS), address, Some(token), Some(server.spawn()));
        Ok(())
    }

    fn join(
        &mut self,
        saved: SavedGame,
        address: Address,
        token: Option<String>,
        server: Option<Serving>,
    ) {
        let invitations = server.as_ref().map(|server| invitations(server.address()));
        let effects =
            self.session.join(saved, address.to_string(), invitations.unwrap_or_default());
        self.perform(effects);
        self.connections += 1;
        let (number, reporter) = (self.connections, self.reporter.clone());
        let report = move |news| drop(reporter.send(Report::Network(number, news)));
        let client = Client::spawn(address.clone(), token.clone(), report);
        self.network = Some(Network { client, server, address, token });
    }
}
