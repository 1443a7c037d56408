//! Who plays each colour.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use c4_ai::Level;
use c4_core::{Color, Rules};
use serde::{Deserialize, Serialize};

use crate::words::sentence_case;

/// Who plays one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Seat {
    /// Someone at this keyboard.
    Human,
    /// The computer.
    Computer(Level),
    /// The computer, at this rating. Each new game sets that to the player's own.
    Matched(u16),
    /// Someone across the network.
    Remote,
}

/// The name of [`Seat::Matched`].
const MATCHED: &str = "matched";

impl From<Level> for Seat {
    fn from(level: Level) -> Self {
        Self::Computer(level)
    }
}

impl Seat {
    /// The matched opponent, before anything is known of the player.
    pub const MATCHED: Self = Self::Matched(Level::Novice.rating());

    /// Every opponent that the computer can be.
    pub fn computers() -> impl Iterator<Item = Self> + Clone {
        Level::ALL.iter().copied().map(Self::Computer).chain([Self::MATCHED])
    }

    /// Whether both are the same choice, whatever rating a matched one has been given.
    pub fn is_like(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Matched(_), Self::Matched(_)))
    }

    /// The rating, if this is the computer.
    pub const fn rating(self) -> Option<u16> {
        match self {
            Self::Computer(level) => Some(level.rating()),
            Self::Matched(rating) => Some(rating),
            Self::Human | Self::Remote => None,
        }
    }

    /// The name that a user chooses it by.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
            Self::Matched(_) => MATCHED,
            Self::Remote => "remote",
        }
    }

    /// What to call it in front of a person, under `rules`.
    pub fn title(self, rules: Rules) -> String {
        match self {
            Self::Computer(level) => level.title(rules),
            _ => sentence_case(self.name()),
        }
    }

    /// `5. Medium` or `Matched to me`: the same in a list of the computers.
    pub fn label(self, rules: Rules) -> String {
        match self {
            Self::Computer(level) => format!("{}. {}", level.number(), level.title(rules)),
            Self::Matched(_) => "Matched to me".to_owned(),
            _ => self.title(rules),
        }
    }

    /// `Rated 1270. Looks a few moves ahead`: what goes with that.
    pub fn about(self) -> String {
        match self {
            Self::Computer(level) => format!("Rated {}. {}", level.rating(), level.description()),
            _ => self.description().to_owned(),
        }
    }

    /// The level, or the nearest one, if this is the computer.
    pub fn level(self) -> Option<Level> {
        let rating = self.rating()?;
        Level::ALL.iter().copied().min_by_key(|level| level.rating().abs_diff(rating))
    }

    /// A few words on who this is.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Human => "Someone at this computer",
            Self::Computer(level) => level.description(),
            Self::Matched(_) => "Plays at your rating, and errs as people do",
            Self::Remote => "Someone across the network",
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Matched(rating) => write!(f, "{MATCHED}:{rating}"),
            _ => f.pad(self.name()),
        }
    }
}

/// The text names no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a seat is human, matched, starter, beginner, novice, easy, medium, hard, expert or perfect"
)]
pub struct ParseSeatError;

/// Reads the seats that a user can choose, which [`Seat::Remote`] is not.
impl FromStr for Seat {
    type Err = ParseSeatError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        match text.split_once(':') {
            Some((MATCHED, rating)) => rating.parse().map(Self::Matched).or(Err(ParseSeatError)),
            _ if text == "human" => Ok(Self::Human),
            _ if text == MATCHED => Ok(Self::MATCHED),
            _ => text.parse().map(Self::Computer).or(Err(ParseSeatError)),
        }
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

    /// The human's colour and the computer's seat, if it is one against the other.
    pub fn against_computer(self) -> Option<(Color, Seat)> {
        let human = self.lone_human()?;
        Some((human, self[human.opponent()])).filter(|(_, seat)| seat.rating().is_some())
    }

    /// These seats, with any matched opponent at `rating`.
    pub(crate) fn matched_to(self, rating: u16) -> Self {
        let matched = |seat| if let Seat::Matched(_) = seat { Seat::Matched(rating) } else { seat };
        Self { red: matched(self.red), yellow: matched(self.yellow) }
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
