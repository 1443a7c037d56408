//! One side of a room's board, and who holds it.

use std::time::Duration;

use c4_ai::Level;
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};

use super::dismissal::Dismissal;
use crate::protocol::Presence;

/// How long a player who has left on purpose may take to come back, and one who was cut off. Then
/// their opponent may claim the game.
const LEFT_FOR: Duration = Duration::from_secs(10);
const AWAY_FOR: Duration = Duration::from_secs(60);

/// The hash of a seat's token. Only the seat's holder has the token itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Key(pub(super) String);

impl Key {
    pub(super) fn of(token: &str) -> Self {
        Self(hex(digest(&SHA256, token.as_bytes()).as_ref()))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Seat {
    pub(super) key: Key,
    pub(super) name: Option<String>,
    /// The name of the level, if this is the server's computer.
    pub(super) computer: Option<String>,
    /// Whether its holder has gone on purpose, which frees it.
    pub(super) has_left: bool,
    /// What the opponent was last told of its holder, and since when they have not been here.
    #[serde(skip)]
    pub(super) seen: Option<(Presence, Duration)>,
}

impl Seat {
    /// A seat, and its token: 128 bits from the operating system.
    pub(super) fn new() -> Result<(Self, String), Dismissal> {
        let mut random = [0; 16];
        getrandom::fill(&mut random).or(Err(Dismissal::ServerFull))?;
        let token = hex(&random);
        let key = Key::of(&token);
        Ok((Self { key, name: None, computer: None, has_left: false, seen: None }, token))
    }

    pub(super) fn level(&self) -> Option<Level> {
        self.computer.as_ref()?.parse().ok()
    }

    pub(super) fn presence(&self) -> Presence {
        self.seen.map_or(Presence::Away, |(presence, _)| presence)
    }

    /// Since when its holder has not been here.
    pub(super) fn absent_since(&self) -> Option<Duration> {
        self.seen.filter(|&(presence, _)| presence != Presence::Here).map(|(_, since)| since)
    }

    /// Does not count its holder's absence between `from` and `now`.
    pub(super) fn excuse(&mut self, from: Duration, now: Duration) {
        if let Some((_, since)) = &mut self.seen {
            *since += now.saturating_sub(from.max(*since));
        }
    }

    /// Whether its holder has been absent for so long that the opponent may claim the game.
    pub(super) fn is_abandoned(&self, now: Duration) -> bool {
        self.claim_in(now) == Some(Duration::ZERO)
    }

    /// Notes how its holder stands, and says whether that is news.
    pub(super) fn see(&mut self, presence: Presence, now: Duration) -> bool {
        let absent_since = self.absent_since();
        let old = self.seen.replace((presence, absent_since.unwrap_or(now)));
        old.is_none_or(|(old, _)| old != presence)
    }

    /// How long until the opponent may claim the game, if its holder is absent.
    pub(super) fn claim_in(&self, now: Duration) -> Option<Duration> {
        match self.seen? {
            (Presence::Left, since) => Some((since + LEFT_FOR).saturating_sub(now)),
            (Presence::Away, since) => Some((since + AWAY_FOR).saturating_sub(now)),
            _ => None,
        }
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
