//! The choices on the new-game screen. They always make a legal game.

use std::error::Error;
use std::net::SocketAddr;

use c4_core::{Color, Rules};
use c4_play::online::DEFAULT_PORT;
use c4_play::{Seats, Settings, Start};

use crate::action::{Edit, Measure, Mode};
use crate::event::Key;

/// The boards on offer: each length of line, on a board that suits it.
pub(crate) const PRESETS: [(&str, Rules); 4] = [
    ("Connect 3", preset(5, 4, 3)),
    ("Classic", Rules::STANDARD),
    ("Connect 5", preset(9, 7, 5)),
    ("Connect 6", preset(12, 10, 6)),
];

const fn preset(cols: usize, rows: usize, connect: usize) -> Rules {
    match Rules::new(cols, rows, connect) {
        Ok(rules) => rules,
        Err(_) => panic!("a preset is a legal board"),
    }
}

#[derive(Debug)]
pub(crate) struct Form {
    pub mode: Mode,
    pub seats: Seats,
    pub rules: Rules,
    pub port: String,
    pub address: String,
}

impl Form {
    const LONGEST_PORT: usize = 5;
    const LONGEST_ADDRESS: usize = 300;

    pub(super) fn new(settings: &Settings, network: Option<SocketAddr>) -> Self {
        Self {
            mode: Mode::Local,
            seats: settings.seats,
            rules: settings.rules,
            port: network.map_or(DEFAULT_PORT, |bind| bind.port()).to_string(),
            address: settings.address.clone(),
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Mode(mode) => self.mode = mode,
            Edit::Seat(Color::Red, seat) => self.seats.red = seat,
            Edit::Seat(Color::Yellow, seat) => self.seats.yellow = seat,
            Edit::Preset(rules) => self.rules = rules,
            Edit::Step(measure, by) => self.rules = self.stepped(measure, by).unwrap_or(self.rules),
            Edit::Field => {}
        }
    }

    /// The rules with one measure changed, if they are possible.
    pub(crate) fn stepped(&self, measure: Measure, by: isize) -> Option<Rules> {
        let mut measures = self.measures();
        measures[measure as usize] = measures[measure as usize].checked_add_signed(by)?;
        let [cols, rows, connect] = measures;
        Rules::new(cols, rows, connect).ok()
    }

    /// In the order of [`Measure`].
    pub(crate) const fn measures(&self) -> [usize; 3] {
        [self.rules.cols(), self.rules.rows(), self.rules.connect()]
    }

    /// Whether the form has a text field that `key` would edit.
    pub(super) const fn takes(&self, key: Key) -> bool {
        match (self.mode, key) {
            (Mode::Host, Key::Char(letter)) => letter.is_ascii_digit(),
            (Mode::Join, Key::Char(letter)) => letter.is_ascii_graphic(),
            (Mode::Host | Mode::Join, Key::Backspace | Key::Delete) => true,
            _ => false,
        }
    }

    /// Gives a key to the text field, and says whether it is one that a field keeps to itself.
    pub(super) fn type_key(&mut self, key: Key) -> bool {
        let taken = self.takes(key);
        let (text, longest) = match self.mode {
            Mode::Local => return false,
            Mode::Host => (&mut self.port, Self::LONGEST_PORT),
            Mode::Join => (&mut self.address, Self::LONGEST_ADDRESS),
        };
        match key {
            Key::Char(letter) if taken && text.len() < longest => text.push(letter),
            Key::Char(_) => {}
            Key::Backspace => _ = text.pop(),
            Key::Delete => text.clear(),
            _ => return false,
        }
        true
    }

    /// The game that the form asks for.
    pub(super) fn start(&self, network: Option<SocketAddr>) -> Result<Start, Box<dyn Error>> {
        let Self { rules, seats, .. } = *self;
        Ok(match (self.mode, network) {
            (Mode::Local, _) => Start::New { rules, seats },
            (_, None) => return Err("this window has no network".into()),
            (Mode::Host, Some(mut bind)) => {
                bind.set_port(self.port.parse().or(Err("the port is a number up to 65535"))?);
                Start::Host { rules, bind }
            }
            (Mode::Join, Some(_)) => Start::Join { address: self.address.parse()?, rules: None },
        })
    }
}
