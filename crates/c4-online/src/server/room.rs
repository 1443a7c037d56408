//! Two seats and a referee. Nothing here blocks: what a player is told goes into a bounded queue.

use std::time::Instant;
use std::{iter, mem};

use c4_ai::Level;
use c4_core::{Color, Column, Position, Rules};
use subtle::ConstantTimeEq;
use tokio::sync::mpsc::Sender;

use super::dismissal::Dismissal;
use super::limits::ServerLimits;
use super::referee::{Referee, Rejection, Ruling};
use crate::protocol::{Assignment, ClientMessage, PROTOCOL, Presence, ServerMessage};
use crate::site::WaitingPlayer;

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
    pub(super) name: Option<String>,
}

#[derive(Debug)]
struct Player {
    /// The secret that gets the seat back: 128 bits from the operating system.
    token: String,
    peer: Option<Peer>,
    presence: Presence,
    name: Option<String>,
    /// The level, if this is the server's computer.
    level: Option<Level>,
}

impl Player {
    /// Someone who is not connected yet.
    fn new() -> Result<Self, getrandom::Error> {
        Ok(Self {
            token: format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?),
            peer: None,
            presence: Presence::Away,
            name: None,
            level: None,
        })
    }
}

#[derive(Debug)]
pub(super) struct Room {
    referee: Referee,
    /// Red, then yellow once there is one.
    players: Vec<Player>,
    /// When anyone last came, went or changed the game.
    active: Instant,
    /// Whether the computer has yet to come to this room, having been told that it is to move.
    is_queued: bool,
}

impl Room {
    pub(super) fn new(rules: Rules, now: Instant) -> Self {
        Self {
            referee: Referee::new(rules),
            players: Vec::with_capacity(2),
            active: now,
            is_queued: false,
        }
    }

    /// A room whose red seat waits for the holder of the token that is returned with it.
    pub(super) fn reserved(rules: Rules, now: Instant) -> Result<(Self, String), getrandom::Error> {
        let (mut room, host) = (Self::new(rules, now), Player::new()?);
        let token = host.token.clone();
        room.players.push(host);
        Ok((room, token))
    }

    /// A room in which `level` sits opposite `peer`.
    pub(super) fn against(
        level: Level,
        rules: Rules,
        peer: Peer,
        now: Instant,
    ) -> Result<Self, Dismissal> {
        let player = || Player::new().or(Err(Dismissal::ServerFull));
        let computer = Player { level: Some(level), presence: Presence::Here, ..player()? };
        let mut room = Self { players: vec![player()?, computer], ..Self::new(rules, now) };
        room.connect(Color::Red, peer, [ServerMessage::Assign(room.assignment(Color::Red))], now);
        Ok(room)
    }

    /// Gives a newcomer the free seat.
    pub(super) fn admit(&mut self, peer: Peer, now: Instant) -> Result<(), Dismissal> {
        let color = *Color::ALL.get(self.players.len()).ok_or(Dismissal::RoomFull)?;
        self.players.push(Player::new().or(Err(Dismissal::ServerFull))?);
        // Red's early move comes as a move, for a client that reads only the colour of `assign`.
        let mut assignment = self.assignment(color);
        let early = mem::take(&mut assignment.moves).into_iter();
        let early = early.map(|col| ServerMessage::Move { col });
        self.connect(color, peer, iter::once(ServerMessage::Assign(assignment)).chain(early), now);
        Ok(())
    }

    /// Gives a seat back to the holder of its token.
    pub(super) fn readmit(
        &mut self,
        token: &str,
        peer: Peer,
        now: Instant,
    ) -> Result<(), Dismissal> {
        let color = self.find(|player| player.token.as_bytes().ct_eq(token.as_bytes()).into());
        let color = color.ok_or(Dismissal::NoSuchSeat)?;
        self.enqueue(color, Outgoing::Dismissal(Dismissal::Replaced));
        self.connect(color, peer, [ServerMessage::Assign(self.assignment(color))], now);
        Ok(())
    }

    /// Puts `peer` in the seat of `color`, under the name that it gives now, and greets it.
    fn connect(
        &mut self,
        color: Color,
        peer: Peer,
        greeting: impl IntoIterator<Item = ServerMessage>,
        now: Instant,
    ) {
        let player = &mut self.players[color.index()];
        let is_news = player.presence != Presence::Here || player.name != peer.name;
        player.presence = Presence::Here;
        player.name.clone_from(&peer.name);
        player.peer = Some(peer);
        self.active = now;
        greeting.into_iter().for_each(|message| self.tell(color, message));
        if is_news {
            self.describe_to_opponent(color);
        }
    }

    pub(super) fn handle(&mut self, id: u64, message: ClientMessage, now: Instant) {
        let Some(color) = self.color_of(id) else { return };
        let alone = self.players.len() < 2 && !matches!(message, ClientMessage::Move { .. });
        match if alone { Err(Rejection::NoOpponent) } else { self.rule(color, message) } {
            Ok(()) => self.active = now,
            Err(rejection) => self.tell(color, ServerMessage::error(rejection)),
        }
        // The computer grants whatever it is asked.
        if let Some((computer, _)) = self.computer()
            && self.referee.offer.is_some()
        {
            self.rule(computer, ClientMessage::Accept).expect("the request is its opponent's");
        }
    }

    fn rule(&mut self, by: Color, message: ClientMessage) -> Result<(), Rejection> {
        for ruling in self.referee.rule(by, message)? {
            self.carry_out(ruling);
        }
        Ok(())
    }

    /// Whether the computer is to move and has to be told so, which the caller then does.
    pub(super) fn queue_computer(&mut self) -> bool {
        self.computer_to_move().is_some() && !mem::replace(&mut self.is_queued, true)
    }

    /// What the computer is to think about, now that it has come to this room.
    pub(super) fn take_computer_turn(&mut self) -> Option<(Level, Position)> {
        self.is_queued = false;
        let (_, level) = self.computer_to_move()?;
        Some((level, self.referee.game.position().clone()))
    }

    /// Plays the computer's answer to `position`, if that is still the board. Without a legal
    /// one it resigns, so that nobody waits for ever.
    pub(super) fn computer_plays(&mut self, position: &Position, column: Option<Column>) {
        let Some((color, _)) = self.computer_to_move() else { return };
        if position == self.referee.game.position() {
            let message = match column.filter(|&column| position.landing(column).is_some()) {
                Some(column) => ClientMessage::Move { col: column.index(), ply: None },
                None => ClientMessage::Resign,
            };
            self.rule(color, message).expect("it is the computer's turn");
        }
    }

    fn computer(&self) -> Option<(Color, Level)> {
        Color::ALL
            .into_iter()
            .zip(&self.players)
            .find_map(|(color, player)| Some((color, player.level?)))
    }

    fn computer_to_move(&self) -> Option<(Color, Level)> {
        let to_move = self.referee.game.position().to_move().filter(|_| !self.referee.is_over());
        self.computer().filter(|&(color, _)| Some(color) == to_move)
    }

    /// The one player here, if a seat is free for a newcomer.
    pub(super) fn waiting_player(&self) -> Option<WaitingPlayer> {
        let [player] = &self.players[..] else { return None };
        let rules = self.referee.game.rules();
        player.peer.is_some().then(|| WaitingPlayer { rules, name: player.name.clone() })
    }

    /// The names of those who have not left, if a newcomer would find no seat.
    pub(super) fn players_if_full(&self) -> Option<Vec<Option<String>>> {
        let is_full = self.players.len() == 2 && !self.is_spent();
        let staying = self.players.iter().filter(|player| player.presence != Presence::Left);
        is_full.then(|| staying.map(|player| player.name.clone()).collect())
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
        self.players
            .iter()
            .all(|player| player.presence == Presence::Left || player.level.is_some())
    }

    /// The computer waits for a locked phone as long as a person who stays connected would.
    pub(super) fn has_expired(&self, limits: &ServerLimits, now: Instant) -> bool {
        let is_empty = self.is_vacant() && self.computer().is_none();
        now - self.active >= if is_empty { limits.vacant } else { limits.idle }
    }

    pub(super) const fn last_active(&self) -> Instant {
        self.active
    }

    fn assignment(&self, color: Color) -> Box<Assignment> {
        let Referee { game, resigned, offer, round, tally } = &self.referee;
        let opponent = self.players.get(color.opponent().index());
        Box::new(Assignment {
            color,
            token: self.players[color.index()].token.clone(),
            rules: game.rules(),
            moves: game.moves().iter().map(|column| column.index()).collect(),
            round: *round,
            opponent: opponent.map_or(Presence::Waiting, |player| player.presence),
            resigned: *resigned,
            offer: *offer,
            protocol: PROTOCOL,
            opponent_name: opponent.and_then(|player| player.name.clone()),
            computer: opponent.and_then(|player| Some(player.level?.name().to_owned())),
            result: self.referee.result(),
            tally: *tally,
        })
    }

    fn announce(&mut self, color: Color, presence: Presence) {
        if mem::replace(&mut self.players[color.index()].presence, presence) != presence {
            self.describe_to_opponent(color);
        }
    }

    fn describe_to_opponent(&mut self, color: Color) {
        let Player { presence, name, .. } = &self.players[color.index()];
        let message = ServerMessage::Opponent { presence: *presence, name: name.clone() };
        self.tell(color.opponent(), message);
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
