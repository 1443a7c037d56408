//! Who plays each colour.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use c4_ai::Level;
use c4_core::Color;
use serde::{Deserialize, Serialize};

/// Who plays one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Seat {
    /// Someone at this keyboard.
    Human,
    /// The computer.
    Computer(Level),
    /// Someone across the network.
    Remote,
}

impl Seat {
    /// The level, if this is the computer.
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Human | Self::Remote => None,
        }
    }

    /// A few words on who this is.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Human => "Someone at this computer",
            Self::Computer(level) => level.description(),
            Self::Remote => "Someone across the network",
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
            Self::Remote => "remote",
        })
    }
}

/// The text names no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seat is human, starter, beginner, novice, easy, medium, hard, expert or perfect")]
pub struct ParseSeatError;

/// Reads the seats that a user can choose, which [`Seat::Remote`] is not.
impl FromStr for Seat {
    type Err = ParseSeatError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        text.parse().map(Self::Computer).map_err(|_| ParseSeatError)
    }
}

impl From<Seat> for String {
    fn from(seat: Seat) -> Self {
        seat.to_string()
    }
}

impl TryFrom<String> for Seat {
    type Error = ParseSeatError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text == "remote" { Ok(Self::Remote) } else { text.parse() }
    }
}

/// Both seats of a game, indexed by [`Color`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seats {
    /// Who plays red, and so starts.
    pub red: Seat,
    /// Who plays yellow.
    pub yellow: Seat,
}

impl Seats {
    /// Two people at one keyboard.
    pub const HUMANS: Self = Self { red: Seat::Human, yellow: Seat::Human };

    /// Two people whom we watch.
    pub const REMOTE: Self = Self { red: Seat::Remote, yellow: Seat::Remote };

    /// A human playing `color` against `opponent`.
    pub const fn human_as(color: Color, opponent: Seat) -> Self {
        Self::with(color, Seat::Human, opponent)
    }

    /// `seat` playing `color` against `opponent`.
    pub const fn with(color: Color, seat: Seat, opponent: Seat) -> Self {
        match color {
            Color::Red => Self { red: seat, yellow: opponent },
            Color::Yellow => Self { red: opponent, yellow: seat },
        }
    }

    /// The level of a computer among them, if there is one.
    pub fn level(self) -> Option<Level> {
        self.red.level().or(self.yellow.level())
    }

    /// The same players with their colours exchanged.
    #[must_use]
    pub const fn swapped(self) -> Self {
        Self { red: self.yellow, yellow: self.red }
    }

    /// Whether anyone at this keyboard plays.
    pub fn has_human(self) -> bool {
        self.red == Seat::Human || self.yellow == Seat::Human
    }

    /// The colour of the one human, if there is exactly one.
    pub fn lone_human(self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self[color] == Seat::Human && self != Self::HUMANS)
    }

    /// The human's colour and the computer's level, if it is one against the other.
    pub fn against_computer(self) -> Option<(Color, Level)> {
        let human = self.lone_human()?;
        Some((human, self[human.opponent()].level()?))
    }

    /// These seats away from the network: a remote player's passes to this keyboard.
    pub(crate) fn local(self) -> Self {
        let local = |seat| if seat == Seat::Remote { Seat::Human } else { seat };
        Self { red: local(self.red), yellow: local(self.yellow) }
    }
}

impl Default for Seats {
    fn default() -> Self {
        Self::human_as(Color::Red, Seat::Computer(Level::Medium))
    }
}

impl Index<Color> for Seats {
    type Output = Seat;

    fn index(&self, color: Color) -> &Seat {
        match color {
            Color::Red => &self.red,
            Color::Yellow => &self.yellow,
        }
    }
}

impl IndexMut<Color> for Seats {
    fn index_mut(&mut self, color: Color) -> &mut Seat {
        match color {
            Color::Red => &mut self.red,
            Color::Yellow => &mut self.yellow,
        }
    }
}
