//! The choices on the new-game screen. They always make a legal game.

use c4_ai::Level;
use c4_core::{Color, Rules};
use c4_online::{AddressError, Clock, DEFAULT_PORT, FairOpening, Terms, TimeControl};
use c4_play::present::menus::{CLOCKS, OPENINGS};
use c4_play::{Hosting, SavedGame, Seat, Seats, Settings, Start};

use crate::action::{Edit, Venue};
use crate::event::Key;
use crate::widgets::field;

#[derive(Debug)]
pub(super) struct Form {
    pub venue: Venue,
    pub seats: Seats,
    /// The level of each colour, should it be the computer.
    pub levels: [Level; 2],
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    pub opening: Option<FairOpening>,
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

    pub(super) fn new(settings: &Settings, terms: Terms, network: Option<Hosting>) -> Self {
        Self {
            venue: Venue::Local,
            seats: settings.seats,
            levels: Color::ALL.map(|color| settings.seats[color].level().unwrap_or(Level::Medium)),
            rules: settings.rules,
            clock: terms.clock.map(Clock::control),
            opening: terms.opening,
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
            Edit::Matched(color) => self.seats[color] = Seat::MATCHED,
            Edit::Weaker(color) => self.set_level(color, Level::weaker),
            Edit::Stronger(color) => self.set_level(color, Level::stronger),
            Edit::Preset(rules, opening) => (self.rules, self.opening) = (rules, opening),
            Edit::Clock(by) => self.clock = along(&CLOCKS, self.clock, by).unwrap_or(self.clock),
            Edit::Opening(by) => {
                self.opening = along(&OPENINGS, self.opening, by).unwrap_or(self.opening);
            }
            Edit::Step(measure, by) => {
                self.rules = measure.stepped(self.rules, by).unwrap_or(self.rules);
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

    pub(super) fn terms(&self) -> Terms {
        Terms::new(self.clock, self.opening)
    }

    /// The game that the form asks for.
    pub(super) fn start(&self) -> Result<Start, FormError> {
        let game = |seats| SavedGame { terms: self.terms(), ..SavedGame::new(self.rules, seats) };
        Ok(match (self.venue, self.network) {
            (Venue::Local, _) => Start::Open(game(self.seats)),
            (_, None) => return Err(FormError::NoNetwork),
            (Venue::Host, Some(mut hosting)) => {
                hosting.bind.set_port(self.port.parse().or(Err(FormError::Port))?);
                Start::Host(game(Seats::HUMANS), hosting)
            }
            (Venue::Join, Some(_)) => {
                Start::Join { address: self.address.parse()?, rules: None, level: None }
            }
        })
    }
}

/// The choice that is so far from `chosen`, if there is one. One from a flag counts as the first.
pub(super) fn along<T: Copy + PartialEq>(choices: &[T], chosen: T, by: isize) -> Option<T> {
    let index = choices.iter().position(|&choice| choice == chosen).unwrap_or(0);
    choices.get(index.checked_add_signed(by)?).copied()
}
