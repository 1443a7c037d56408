//! What a server has for a browser: the site's files, and who is in a room.

use c4_core::Rules;
use serde::{Deserialize, Serialize};

use crate::terms::Terms;

/// Gives the file of the site that a URL's path names, if there is one.
pub type Site = fn(path: &str, accepts_gzip: bool) -> Option<SiteFile>;

/// One file of a [`Site`].
#[derive(Clone, Debug)]
pub struct SiteFile {
    /// The headers that say what it is, and how it may be used and kept.
    pub headers: Vec<(&'static str, &'static str)>,
    /// What it holds.
    pub bytes: &'static [u8],
}

/// Who is in a room, as `lobby.json` says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lobby {
    /// Whoever sits opposite a free seat.
    pub waiting: Option<WaitingPlayer>,
    /// If both seats are taken, the players' names.
    pub playing: Option<Vec<Option<String>>>,
    /// Those who wait for anyone, the longest first.
    pub challenges: Vec<Challenge>,
    /// Whether this is a host's server, which has only the room of its secret link.
    #[serde(rename = "private")]
    pub is_private: bool,
}

/// Someone who waits for anyone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// Their room, as a link from this one.
    pub room: String,
    /// Who they are, and what they want to play.
    #[serde(flatten)]
    pub player: WaitingPlayer,
}

/// Someone opposite a free seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaitingPlayer {
    /// What they want to play.
    #[serde(flatten)]
    pub rules: Rules,
    /// With which clock and opening.
    #[serde(flatten)]
    pub terms: Terms,
    /// What they call themselves.
    pub name: Option<String>,
}
