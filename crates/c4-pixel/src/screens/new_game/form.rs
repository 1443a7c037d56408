//! The choices on the new-game screen. They always make a legal game.

use std::net::SocketAddr;

use c4_ai::Level;
use c4_core::{Color, Rules};
use c4_online::{AddressError, DEFAULT_PORT};
use c4_play::{Seat, Seats, Settings, Start};

use crate::action::{Edit, Venue};
use crate::event::Key;
use crate::widgets::field;

/// How the window hosts a game.
#[derive(Clone, Copy, Debug)]
pub struct Hosting {
    /// Where it listens. The player can change the port.
    pub bind: SocketAddr,
    /// Whether it refuses guests who ask to play the computer.
    pub no_computer: bool,
}

#[derive(Debug)]
pub(super) struct Form {
    pub venue: Venue,
    pub seats: Seats,
    /// The level of each colour, should it be the computer.
    pub levels: [Level; 2],
    pub rules: Rules,
    pub port: String,
    pub address: String,
    network: Option<Hosting>,
}

/// Why the form's game cannot be started.
#[derive(Debug, thiserror::Error)]
pub(super) enum FormError {
    #[error("this window has no network")]
    NoNetwork,
    #[error("the port is a number up to 65535")]
    Port,
    #[error(transparent)]
    Address(#[from] AddressError),
}

impl Form {
    const LONGEST_PORT: usize = 5;
    const LONGEST_ADDRESS: usize = 300;

    pub(super) fn new(settings: &Settings, network: Option<Hosting>) -> Self {
        Self {
            venue: Venue::Local,
            seats: settings.seats,
            levels: Color::ALL.map(|color| settings.seats[color].level().unwrap_or(Level::Medium)),
            rules: settings.rules,
            port: network.map_or(DEFAULT_PORT, |hosting| hosting.bind.port()).to_string(),
            address: settings.address.clone(),
            network,
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Venue(venue) => self.venue = venue,
            Edit::Human(color) => self.seats[color] = Seat::Human,
            Edit::Computer(color) => self.set_level(color, Some),
            Edit::Weaker(color) => self.set_level(color, Level::weaker),
            Edit::Stronger(color) => self.set_level(color, Level::stronger),
            Edit::Preset(rules) => self.rules = rules,
            Edit::Step(measure, by) => {
                self.rules = measure.stepped(self.rules, by).unwrap_or(self.rules)
            }
            Edit::Field => {}
            Edit::Type(key) => self.type_key(key),
        }
    }

    /// Seats the computer as `color`, at the level that `change` makes of its last one.
    fn set_level(&mut self, color: Color, change: impl FnOnce(Level) -> Option<Level>) {
        let level = &mut self.levels[color.index()];
        *level = change(*level).unwrap_or(*level);
        self.seats[color] = Seat::Computer(*level);
    }

    /// Whether the form has a text field that `key` would edit.
    pub(super) const fn takes(&self, key: Key) -> bool {
        match (self.venue, key) {
            (Venue::Host, Key::Char(letter)) => letter.is_ascii_digit(),
            (Venue::Join, Key::Char(letter)) => !letter.is_whitespace(),
            (Venue::Host | Venue::Join, Key::Backspace | Key::Delete) => true,
            _ => false,
        }
    }

    fn type_key(&mut self, key: Key) {
        let (text, longest) = match self.venue {
            _ if !self.takes(key) => return,
            Venue::Host => (&mut self.port, Self::LONGEST_PORT),
            Venue::Local | Venue::Join => (&mut self.address, Self::LONGEST_ADDRESS),
        };
        field::edit(text, key, longest);
    }

    /// The game that the form asks for.
    pub(super) fn start(&self) -> Result<Start, FormError> {
        let Self { rules, seats, .. } = *self;
        Ok(match (self.venue, self.network) {
            (Venue::Local, _) => Start::New { rules, seats },
            (_, None) => return Err(FormError::NoNetwork),
            (Venue::Host, Some(Hosting { mut bind, no_computer })) => {
                bind.set_port(self.port.parse().or(Err(FormError::Port))?);
                Start::Host { rules, bind, no_computer }
            }
            (Venue::Join, Some(_)) => {
                Start::Join { address: self.address.parse()?, rules: None, level: None }
            }
        })
    }
}
