//! Two seats and a referee. Nothing here blocks: what a player is told goes into a bounded queue.

use std::time::Instant;

use c4_core::{Color, Rules};
use tokio::sync::mpsc::Sender;

use super::ServerLimits;
use super::referee::{Referee, Rejection, Ruling};
use crate::protocol::{Assignment, ClientMessage, ErrorCause, Presence, ServerMessage};

/// Why a client is sent away for good. The text has to fit a close frame's 123 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Dismissal {
    #[error("the room is full")]
    RoomFull,
    #[error("the server has no room for another game")]
    ServerFull,
    #[error("that game is no longer on the server")]
    NoSuchSeat,
    #[error("a room's name has at most 64 characters")]
    LongName,
    #[error("cols, rows and connect are whole numbers")]
    NotANumber,
    #[error(transparent)]
    Rules(#[from] c4_core::RulesError),
    #[error("your seat was taken over by another connection of yours")]
    Replaced,
    #[error("too many messages")]
    Flood,
    #[error("a message has at most {0} bytes")]
    TooLarge(usize),
    #[error("the room was closed because nobody played")]
    Idle,
    #[error("the host has left")]
    Shutdown,
}

impl Dismissal {
    pub(super) fn cause(self) -> Option<ErrorCause> {
        (self == Self::RoomFull).then_some(ErrorCause::RoomFull)
    }
}

/// What a room has for a connection.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Outgoing {
    Message(ServerMessage),
    Dismissal(Dismissal),
}

/// A connection, as a room knows it.
#[derive(Debug)]
pub(super) struct Peer {
    pub(super) id: u64,
    pub(super) outbox: Sender<Outgoing>,
}

#[derive(Debug)]
struct Player {
    token: String,
    peer: Option<Peer>,
    presence: Presence,
}

#[derive(Debug)]
pub(super) struct Room {
    referee: Referee,
    /// Red, then yellow once there is one.
    players: Vec<Player>,
    /// When anyone last came, went or changed the game.
    active: Instant,
}

impl Room {
    pub(super) fn new(rules: Rules, now: Instant) -> Self {
        Self { referee: Referee::new(rules), players: Vec::with_capacity(2), active: now }
    }

    /// A room whose red seat waits for the holder of the token that is returned with it.
    pub(super) fn reserved(rules: Rules, now: Instant) -> Result<(Self, String), getrandom::Error> {
        let (mut room, token) = (Self::new(rules, now), fresh_token()?);
        room.players.push(Player { token: token.clone(), peer: None, presence: Presence::Away });
        Ok((room, token))
    }

    /// Gives a newcomer the free seat.
    pub(super) fn admit(&mut self, peer: Peer, now: Instant) -> Result<(), Dismissal> {
        let color = *Color::ALL.get(self.players.len()).ok_or(Dismissal::RoomFull)?;
        let token = fresh_token().map_err(|_| Dismissal::ServerFull)?;
        self.players.push(Player { token, peer: Some(peer), presence: Presence::Away });
        self.active = now;
        // Red's early move comes as a move, for a client that reads only the colour of `assign`.
        let mut assignment = self.assignment(color);
        let early = std::mem::take(&mut assignment.moves);
        self.tell(color, ServerMessage::Assign(assignment));
        early.into_iter().for_each(|col| self.tell(color, ServerMessage::Move { col }));
        self.announce(color, Presence::Here);
        Ok(())
    }

    /// Gives a seat back to the holder of its token.
    pub(super) fn readmit(
        &mut self,
        token: &str,
        peer: Peer,
        now: Instant,
    ) -> Result<(), Dismissal> {
        let color = self.find(|player| same_secret(&player.token, token));
        let color = color.ok_or(Dismissal::NoSuchSeat)?;
        self.enqueue(color, Outgoing::Dismissal(Dismissal::Replaced));
        self.players[color.index()].peer = Some(peer);
        self.active = now;
        self.tell(color, ServerMessage::Assign(self.assignment(color)));
        self.announce(color, Presence::Here);
        Ok(())
    }

    pub(super) fn handle(&mut self, id: u64, message: ClientMessage, now: Instant) {
        let Some(color) = self.color_of(id) else { return };
        let alone = self.players.len() < 2 && !matches!(message, ClientMessage::Move { .. });
        match if alone { Err(Rejection::NoOpponent) } else { self.referee.rule(color, message) } {
            Ok(rulings) => {
                self.active = now;
                rulings.into_iter().for_each(|ruling| self.carry_out(ruling));
            }
            Err(rejection) => self.tell(color, ServerMessage::error(rejection)),
        }
    }

    fn carry_out(&mut self, ruling: Ruling) {
        if ruling == Ruling::Reseat {
            self.players.reverse();
        }
        for color in Color::ALL {
            match &ruling {
                Ruling::Tell(to, _) if *to != color => {}
                Ruling::Tell(_, message) | Ruling::TellBoth(message) => {
                    self.tell(color, message.clone());
                }
                Ruling::Reseat => self.tell(color, ServerMessage::Assign(self.assignment(color))),
            }
        }
    }

    /// Notes that a connection has fallen silent, or speaks again.
    pub(super) fn set_presence(&mut self, id: u64, presence: Presence) {
        if let Some(color) = self.color_of(id) {
            self.announce(color, presence);
        }
    }

    /// Notes that a connection has ended. Its seat stays reserved.
    pub(super) fn hang_up(&mut self, id: u64, presence: Presence, now: Instant) {
        if let Some(color) = self.color_of(id) {
            self.players[color.index()].peer = None;
            self.active = now;
            self.announce(color, presence);
        }
    }

    pub(super) fn close(mut self, why: Dismissal) {
        Color::ALL.into_iter().for_each(|color| self.enqueue(color, Outgoing::Dismissal(why)));
    }

    pub(super) fn is_vacant(&self) -> bool {
        self.players.iter().all(|player| player.peer.is_none())
    }

    /// Whether nobody is here, and there is no game that anybody could come back to.
    pub(super) fn is_spent(&self) -> bool {
        self.is_vacant() && (self.referee.is_over() || self.is_deserted())
    }

    /// Whether everybody has left on purpose.
    pub(super) fn is_deserted(&self) -> bool {
        self.players.iter().all(|player| player.presence == Presence::Left)
    }

    pub(super) fn has_expired(&self, limits: &ServerLimits, now: Instant) -> bool {
        now - self.active >= if self.is_vacant() { limits.vacant } else { limits.idle }
    }

    pub(super) const fn last_active(&self) -> Instant {
        self.active
    }

    fn assignment(&self, color: Color) -> Assignment {
        let Referee { game, resigned, offer, round } = &self.referee;
        let opponent = self.players.get(color.opponent().index());
        Assignment {
            color,
            token: self.players.get(color.index()).map(|player| player.token.clone()),
            cols: Some(game.rules().cols()),
            rows: Some(game.rules().rows()),
            connect: Some(game.rules().connect()),
            moves: game.moves().iter().map(|column| column.index()).collect(),
            round: *round,
            opponent: opponent.map_or(Presence::Waiting, |player| player.presence),
            resigned: *resigned,
            offer: *offer,
        }
    }

    fn announce(&mut self, color: Color, presence: Presence) {
        if std::mem::replace(&mut self.players[color.index()].presence, presence) != presence {
            self.tell(color.opponent(), ServerMessage::Opponent { presence });
        }
    }

    fn tell(&mut self, color: Color, message: ServerMessage) {
        self.enqueue(color, Outgoing::Message(message));
    }

    /// A player whose queue is full is cut off, and can come back for the whole game.
    fn enqueue(&mut self, color: Color, outgoing: Outgoing) {
        if let Some(player) = self.players.get_mut(color.index())
            && player.peer.take_if(|peer| peer.outbox.try_send(outgoing).is_err()).is_some()
        {
            self.announce(color, Presence::Away);
        }
    }

    fn color_of(&self, id: u64) -> Option<Color> {
        self.find(|player| player.peer.as_ref().is_some_and(|peer| peer.id == id))
    }

    fn find(&self, wanted: impl Fn(&Player) -> bool) -> Option<Color> {
        self.players.iter().position(wanted).map(|index| Color::ALL[index])
    }
}

/// 128 bits from the operating system.
fn fresh_token() -> Result<String, getrandom::Error> {
    Ok(format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?))
}

/// Takes as long for a near miss as for a wild guess.
fn same_secret(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).fold(0, |all, (a, b)| all | (a ^ b)) == 0
}
