//! What an online game shows of its connection.

use c4_core::Color;
use c4_online::{Address, CloseReason, Offer, Presence, Proposal};

use crate::text::printable;
use crate::words::{self, sentence_case};

/// The state of an online game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineView {
    /// The server and room.
    pub address: Address,
    /// When hosting, the addresses to give a friend, the likeliest first.
    pub invitations: Vec<Address>,
    /// Our own link to the server.
    pub connection: Connection,
    /// Our colour, once the server has given one.
    pub color: Option<Color>,
    /// Whether the opponent is there.
    pub opponent: Presence,
    /// The opponent's name, if they gave one.
    pub opponent_name: Option<String>,
    /// A request that waits for an answer.
    pub offer: Option<Proposal>,
    /// Whether we have no seat, and only watch.
    pub is_watching: bool,
    /// How many watch.
    pub watchers: usize,
    /// While the opponent is absent from a game under way, the seconds until it may be claimed.
    pub claim_in: Option<u64>,
}

impl OnlineView {
    /// The opponent's request, which [`Input::Answer`](crate::Input::Answer) answers.
    pub fn question(&self) -> Option<Offer> {
        self.offer.filter(|offer| Some(offer.by) != self.color).map(|offer| offer.what)
    }

    /// Our own request, which waits for the opponent's answer.
    pub fn request(&self) -> Option<Offer> {
        self.offer.filter(|offer| Some(offer.by) == self.color).map(|offer| offer.what)
    }

    /// Whether the server has given us a game, to play or to watch.
    pub const fn has_game(&self) -> bool {
        self.color.is_some() || self.is_watching
    }

    /// A sentence on claiming the game, while the opponent is absent.
    pub fn countdown(&self) -> Option<String> {
        Some(match self.claim_in? {
            0 => "You can claim the win, call it a draw, or wait".to_owned(),
            seconds => format!("You can claim the win in {}", words::clock(seconds)),
        })
    }

    /// While the other seat is free, the link that takes it from a browser.
    pub fn link(&self) -> Option<String> {
        let is_waiting =
            self.connection == Connection::Connected && self.opponent == Presence::Waiting;
        (is_waiting && !self.is_watching).then(|| self.invitation().link())
    }

    /// The address to give a friend.
    pub fn invitation(&self) -> &Address {
        self.invitations.first().unwrap_or(&self.address)
    }

    /// A sentence on what holds the game up, if anything does.
    pub fn summary(&self) -> Option<String> {
        let opponent = self.subject();
        Some(match (&self.connection, self.opponent, self.offer) {
            (Connection::Connecting, ..) => format!("Connecting to {}", self.address),
            (Connection::Closed(reason), ..) => sentence_case(printable(&reason.to_string())),
            (Connection::Reconnecting, ..) => "Connection lost; reconnecting".to_owned(),
            _ if self.is_watching => return None,
            (_, Presence::Waiting, _) => "Waiting for an opponent to join".to_owned(),
            (_, Presence::Away, _) => format!("{opponent}'s connection dropped"),
            (_, Presence::Left, _) => format!("{opponent} has left"),
            (_, _, None) => return None,
            (_, _, Some(_)) => match self.question() {
                Some(Offer::Undo) => format!("{opponent} asks to take back a move"),
                Some(Offer::Rematch) => format!("{opponent} asks for a rematch"),
                Some(Offer::Draw) => format!("{opponent} offers a draw"),
                Some(Offer::Unknown) | None => {
                    let opponent = self.opponent_name.as_deref().unwrap_or("your opponent");
                    format!("Waiting for {opponent}'s answer")
                }
            },
        })
    }

    /// The opponent, at the start of a sentence.
    pub(in crate::session) fn subject(&self) -> &str {
        self.opponent_name.as_deref().unwrap_or("Your opponent")
    }

    /// A change that [`summary`](Self::summary) shows only by falling silent, or not at all.
    pub(in crate::session) fn news_since(&self, before: &Self) -> Option<String> {
        let opponent = self.subject();
        match (&before.connection, &self.connection, before.opponent, self.opponent) {
            (Connection::Reconnecting, Connection::Connected, ..) => Some("Reconnected".to_owned()),
            _ if self.is_watching => (!before.is_watching).then(|| "You are watching".to_owned()),
            _ if self.watchers > before.watchers => Some(format!("{} watching", self.watchers)),
            (Connection::Connected, _, Presence::Waiting, Presence::Here) => {
                Some(format!("{opponent} has joined"))
            }
            (Connection::Connected, _, Presence::Away | Presence::Left, Presence::Here) => {
                Some(format!(
                    "{opponent} is {}",
                    if self.opponent_name == before.opponent_name { "back" } else { "here" }
                ))
            }
            _ => None,
        }
    }
}

/// The state of our link to the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    /// On the way to a seat.
    Connecting,
    /// Seated.
    Connected,
    /// Cut off, and trying to get the seat back.
    Reconnecting,
    /// Over for good, for this reason.
    Closed(CloseReason),
}
