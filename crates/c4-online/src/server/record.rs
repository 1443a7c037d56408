//! What is kept of a room: its game and its seats, and not who is connected.

use std::time::Duration;

use c4_ai::Level;
use c4_core::Color;
use serde::{Deserialize, Serialize};

use super::referee::Referee;
use super::seat::{Key, Seat};
use crate::address::Audience;
use crate::protocol::{Assignment, PROTOCOL, Presence};
use crate::site::WaitingPlayer;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) referee: Referee,
    /// Red's and yellow's.
    pub(super) seats: [Option<Seat>; 2],
    /// Whom it was made for, unless people named it themselves.
    pub(super) audience: Option<Audience>,
    /// When anyone last came, went or changed the game. All times count from the Unix epoch.
    pub(super) active: Duration,
}

impl Record {
    pub(super) const fn seat(&self, color: Color) -> Option<&Seat> {
        self.seats[color.index()].as_ref()
    }

    pub(super) fn color_of(&self, key: &Key) -> Option<Color> {
        self.find(|seat| seat.is_some_and(|seat| seat.key == *key))
    }

    /// A seat that nobody has taken; or else one that was left, or abandoned in a game that is over.
    pub(super) fn free_seat(&self, now: Duration) -> Option<Color> {
        let is_given_up = |seat: &Seat| {
            seat.presence() == Presence::Left || (seat.is_abandoned(now) && self.referee.is_over())
        };
        self.find(|seat| seat.is_none()).or(self.find(|seat| seat.is_some_and(is_given_up)))
    }

    /// Takes the time that `color` has been absent out of their countdown, which is for one who stays.
    pub(super) fn pause_countdown_for(&mut self, color: Color, now: Duration) {
        let absent_since = self.seat(color).and_then(Seat::absent_since).unwrap_or(now);
        if let Some(opponent) = &mut self.seats[color.opponent().index()] {
            opponent.excuse(absent_since, now);
        }
    }

    /// Becomes `stored` again, but for where the players were last seen.
    pub(super) fn revert_to(&mut self, mut stored: Self) {
        for seat in stored.seats.iter_mut().flatten() {
            seat.seen = self.color_of(&seat.key).and_then(|color| self.seat(color)?.seen);
        }
        *self = stored;
    }

    pub(super) fn computer(&self) -> Option<(Color, Level)> {
        Color::ALL.into_iter().find_map(|color| Some((color, self.seat(color)?.level()?)))
    }

    /// Whether everybody has left on purpose.
    pub(super) fn is_deserted(&self) -> bool {
        self.seats
            .iter()
            .flatten()
            .all(|seat| seat.presence() == Presence::Left || seat.computer.is_some())
    }

    /// The one player who is here, if a seat is free for a newcomer.
    pub(super) fn waiting_player(&self, now: Duration) -> Option<WaitingPlayer> {
        let seat = self.seat(self.free_seat(now)?.opponent())?;
        let (rules, terms) = (self.referee.game.rules(), self.referee.terms.afresh());
        (seat.presence() == Presence::Here).then(|| WaitingPlayer {
            rules,
            terms,
            name: seat.name.clone(),
        })
    }

    /// All that the player of `color` is told on arriving, but for the token and the watchers.
    pub(super) fn assignment(&self, color: Color, now: Duration) -> Assignment {
        let Referee { game, terms, early, offer, round, tally } = &self.referee;
        let opponent = self.seat(color.opponent());
        Assignment {
            color,
            token: String::new(),
            rules: game.rules(),
            terms: *terms,
            moves: game.moves().iter().map(|column| column.index()).collect(),
            round: *round,
            opponent: opponent.map_or(Presence::Waiting, Seat::presence),
            claim_in: opponent.and_then(|seat| seat.claim_in(now)).map(Into::into),
            resigned: early.and_then(|end| end.resigned()),
            offer: *offer,
            protocol: PROTOCOL,
            name: self.seat(color).and_then(|seat| seat.name.clone()),
            opponent_name: opponent.and_then(|seat| seat.name.clone()),
            computer: opponent.and_then(|seat| seat.computer.clone()),
            result: self.referee.result(),
            tally: *tally,
            clock_waits: None,
            watchers: 0,
        }
    }

    fn find(&self, is_wanted: impl Fn(Option<&Seat>) -> bool) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| is_wanted(self.seat(color)))
    }
}
