//! A room's record, and the connections to it.
//!
//! Nothing here blocks, and nobody hears of a change until it is safe. What a player is to be told
//! waits until the lobby has stored the room and [commits](Room::commit) it; then it goes into a
//! bounded queue. If the room cannot be stored, it [goes back](Room::revert) to what it was.

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use c4_ai::Level;
use c4_core::{Color, Game, Position, Rules};
use tokio::sync::mpsc::Sender;

use super::dismissal::Dismissal;
use super::record::Record;
use super::referee::{Referee, Rejection, Ruling};
use super::seat::{Key, Seat};
use crate::address::Audience;
use crate::protocol::{Assignment, ClientMessage, Offer, Presence, ServerMessage};
use crate::terms::Terms;

/// The most of a move's journey that is not put on its player's clock.
const LONGEST_LAG: Duration = Duration::from_millis(500);
/// After a restart, the clock and any countdown wait so long, or until both players are back.
const GRACE: Duration = Duration::from_secs(60);
/// How long the computer waits to make a move again that could not be stored.
const RETRY: Duration = Duration::from_secs(10);

/// What a room has for a connection.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Outgoing {
    Message(ServerMessage),
    Dismissal(Dismissal),
}

/// What a room has for the computer's thread.
#[derive(Debug)]
pub(super) enum Job {
    /// To find a balanced opening.
    Opening(Rules),
    /// To take its turn.
    Turn(Level, Position, Terms),
}

/// A connection, as a room knows it.
#[derive(Debug)]
pub(super) struct Peer {
    pub(super) id: u64,
    pub(super) outbox: Sender<Outgoing>,
    pub(super) name: Option<String>,
}

/// A connection that holds a seat.
#[derive(Debug)]
struct Player {
    peer: Peer,
    token: String,
    key: Key,
    is_silent: bool,
    /// What it is to be told at the next commit.
    pending: Vec<ServerMessage>,
}

#[derive(Debug)]
pub(super) struct Room {
    pub(super) record: Record,
    /// The record as it is stored, if it is.
    stored: Option<Record>,
    /// Whether that is out of date.
    has_changed: bool,
    players: Vec<Player>,
    watchers: HashMap<u64, Sender<Outgoing>>,
    /// How many the players were last told of, and whether those have been shown the room as it is.
    watchers_told: usize,
    is_shown: bool,
    /// The time up to which the record's clock has run.
    counted: Duration,
    /// Whether the computer has yet to come to this room, having been called.
    is_queued: bool,
    /// When it is to be called again, if the room could not be stored.
    retry_at: Option<Duration>,
}

impl Room {
    pub(super) fn new(referee: Referee, audience: Option<Audience>, now: Duration) -> Self {
        Self {
            record: Record { referee, seats: [None, None], audience, active: now },
            stored: None,
            has_changed: true,
            players: Vec::new(),
            watchers: HashMap::new(),
            watchers_told: 0,
            is_shown: false,
            counted: now,
            is_queued: false,
            retry_at: None,
        }
    }

    /// The room that `record` is of, after a restart.
    pub(super) fn restored(record: Record, now: Duration) -> Self {
        let new = Self::new(record.referee.clone(), None, now + GRACE);
        let mut room = Self { stored: Some(record.clone()), record, has_changed: false, ..new };
        room.look_around(now + GRACE);
        room
    }

    /// Keeps the seat of `color` for the holder of the token that is returned, or for a `computer`.
    pub(super) fn reserve(
        &mut self,
        color: Color,
        computer: Option<Level>,
    ) -> Result<String, Dismissal> {
        let (seat, token) = Seat::new()?;
        let computer = computer.map(|level| level.name().to_owned());
        self.record.seats[color.index()] = Some(Seat { computer, ..seat });
        self.look_around(self.record.active);
        Ok(token)
    }

    /// Gives a newcomer the seat of `color`, which is free.
    pub(super) fn admit(
        &mut self,
        color: Color,
        peer: Peer,
        now: Duration,
    ) -> Result<(), Dismissal> {
        let (seat, token) = Seat::new()?;
        self.run_clock(now);
        let is_successor = self.record.seats[color.index()].replace(seat).is_some();
        if is_successor {
            self.record.referee.change_opponent();
        }
        self.connect(color, peer, token, now);
        self.has_changed = true;
        if is_successor {
            self.assign(color.opponent(), now);
        }
        // Red's early move comes as a move, for a client that reads only the colour of `assign`.
        let Referee { game, terms, .. } = &self.record.referee;
        let is_early = color == Color::Yellow && game.moves().len() == 1 && terms.opening.is_none();
        if let Some(player) = self.players.last_mut().filter(|_| is_early)
            && let Some(ServerMessage::Assign(assignment)) = player.pending.first_mut()
            && assignment.result.is_none()
            && let Some(col) = assignment.moves.pop()
        {
            player.pending.push(ServerMessage::Move { col });
        }
        Ok(())
    }

    /// Gives the seat of `color` back to the holder of its `token`.
    pub(super) fn readmit(&mut self, color: Color, peer: Peer, token: &str, now: Duration) {
        for old in self.players.extract_if(.., |player| player.token == token) {
            old.peer.outbox.try_send(Outgoing::Dismissal(Dismissal::Replaced)).ok();
        }
        self.connect(color, peer, token.to_owned(), now);
    }

    pub(super) fn add_watcher(&mut self, peer: Peer, now: Duration) {
        if peer.outbox.try_send(Outgoing::Message(self.for_watchers(now))).is_ok() {
            self.watchers.insert(peer.id, peer.outbox);
        }
    }

    /// Puts `peer` in the seat of `color`, under the name that it gives now, and greets it.
    fn connect(&mut self, color: Color, peer: Peer, token: String, now: Duration) {
        self.record.pause_countdown_for(color, now);
        let seat = self.record.seats[color.index()].as_mut().expect("the seat has been made");
        if seat.has_left || seat.name != peer.name {
            (seat.has_left, seat.name, seat.seen) = (false, peer.name.clone(), None);
            self.has_changed = true;
        }
        let key = seat.key.clone();
        self.players.push(Player { peer, token, key, is_silent: false, pending: Vec::new() });
        self.record.active = now;
        self.look_around(now);
        if self.record.seats.iter().flatten().all(|seat| seat.presence() == Presence::Here) {
            self.counted = self.counted.min(now);
            if let Some(clock) = self.terms_at(now).clock
                && self.record.referee.is_under_way()
            {
                self.tell(color.opponent(), ServerMessage::Clock(clock));
            }
        }
        self.assign(color, now);
    }

    /// Answers a connection, after all else that it is to be told.
    pub(super) fn reply(&mut self, id: u64, message: ServerMessage) {
        if let Some(player) = self.players.iter_mut().find(|player| player.peer.id == id) {
            player.pending.push(message);
        } else if let Some(watcher) = self.watchers.get(&id) {
            watcher.try_send(Outgoing::Message(message)).ok();
        }
    }

    /// Takes a message from a connection whose round trip is `lag`.
    pub(super) fn handle(&mut self, id: u64, message: ClientMessage, now: Duration, lag: Duration) {
        let Some(color) = self.color_of(id) else {
            self.reply(id, ServerMessage::error(Rejection::Watching));
            return;
        };
        // Nothing that the other player says uses up the allowance of a move that is on its way.
        let lag = if self.record.referee.actor() == Some(color) { lag } else { LONGEST_LAG };
        self.run_clock(now.saturating_sub(lag.min(LONGEST_LAG)));
        if let Err(rejection) = self.rule(color, message, now) {
            self.tell(color, ServerMessage::error(rejection));
        }
        // The computer grants whatever it is asked, but for a draw.
        if let Some((computer, _)) = self.record.computer()
            && let Some(offer) = self.record.referee.offer
        {
            let answer = if offer.what == Offer::Draw {
                ClientMessage::Decline
            } else {
                ClientMessage::Accept
            };
            self.rule(computer, answer, now).expect("the request is its opponent's");
        }
    }

    fn rule(&mut self, by: Color, message: ClientMessage, now: Duration) -> Result<(), Rejection> {
        let opponent = self.record.seat(by.opponent());
        let is_move = matches!(message, ClientMessage::Move { .. });
        // Alone, one can move until the game would begin, and no clock would run.
        if opponent.is_none() && (!is_move || self.record.referee.is_under_way()) {
            return Err(Rejection::NoOpponent);
        }
        let is_abandoned = opponent.is_some_and(|seat| seat.is_abandoned(now));
        let ply = self.record.referee.game.moves().len();
        let rulings = self.record.referee.rule(by, message, is_abandoned)?;
        if self.record.referee.game.moves().len() != ply {
            self.counted = self.counted.max(now);
        }
        self.carry_out(rulings, now);
        Ok(())
    }

    /// Does what time alone calls for, and says whether there was anything.
    pub(super) fn tick(&mut self, now: Duration) -> bool {
        let is_out_of_time = self.is_out_of_time(now);
        if is_out_of_time {
            self.run_clock(now);
        }
        is_out_of_time || self.retry_at.take_if(|time| *time <= now).is_some()
    }

    /// Whether the clock that runs has run out, whatever move may be on its way.
    fn is_out_of_time(&self, now: Duration) -> bool {
        let (terms, referee) =
            (self.terms_at(now.saturating_sub(LONGEST_LAG)), &self.record.referee);
        let running = terms.clock.zip(terms.running(referee.game.position()));
        !referee.is_over() && running.is_some_and(|(clock, color)| clock.left(color).is_zero())
    }

    fn run_clock(&mut self, until: Duration) {
        let rulings = self.record.referee.elapse(self.uncounted(until));
        self.counted = self.counted.max(until);
        self.carry_out(rulings, until);
    }

    /// The time that the clock has yet to take. It waits for a seat to be filled.
    fn uncounted(&self, now: Duration) -> Duration {
        let is_full = self.record.seats.iter().all(Option::is_some);
        if is_full { now.saturating_sub(self.counted) } else { Duration::ZERO }
    }

    /// The terms, with the clock as it stands `now`.
    fn terms_at(&self, now: Duration) -> Terms {
        let Referee { mut terms, ref game, early, .. } = self.record.referee;
        if early.is_none() {
            terms.elapse(game.position(), self.uncounted(now));
        }
        terms
    }

    /// Whether the computer has a job here and has to be told so, which the caller then does.
    pub(super) fn queue_computer(&mut self) -> bool {
        self.has_job() && self.retry_at.is_none() && !mem::replace(&mut self.is_queued, true)
    }

    /// What the computer is to think about, now that it has come to this room.
    pub(super) fn take_job(&mut self, now: Duration) -> Option<Job> {
        self.is_queued = false;
        if self.record.referee.awaits_opening() {
            return Some(Job::Opening(self.record.referee.game.rules()));
        }
        let (_, level) = self.computer_to_move()?;
        Some(Job::Turn(level, self.record.referee.game.position().clone(), self.terms_at(now)))
    }

    /// Takes the computer's balanced `opening`, if one is still wanted, and greets the players.
    pub(super) fn open_with(&mut self, opening: Game, now: Duration) {
        let referee = &mut self.record.referee;
        if referee.awaits_opening() && referee.game.rules() == opening.rules() {
            referee.game = opening;
            self.carry_out(vec![Ruling::Reseat { changes_colors: false }], now);
        }
    }

    /// Takes the computer's answer to `position`, if that is still the board. Without a legal one
    /// it resigns, so that nobody waits for ever.
    pub(super) fn computer_says(
        &mut self,
        position: &Position,
        message: ClientMessage,
        now: Duration,
    ) {
        let Some((color, _)) = self.computer_to_move() else { return };
        if position != self.record.referee.game.position() {
            return;
        }
        self.run_clock(now);
        if !self.record.referee.is_over() && self.rule(color, message, now).is_err() {
            self.rule(color, ClientMessage::Resign, now).expect("the game is not over");
        }
    }

    fn has_job(&self) -> bool {
        self.record.referee.awaits_opening() || self.computer_to_move().is_some()
    }

    fn computer_to_move(&self) -> Option<(Color, Level)> {
        self.record.computer().filter(|&(color, _)| Some(color) == self.record.referee.actor())
    }

    fn carry_out(&mut self, rulings: Vec<Ruling>, now: Duration) {
        for ruling in rulings {
            (self.has_changed, self.record.active) = (true, now);
            if let Ruling::Reseat { changes_colors: true } = ruling {
                self.record.seats.reverse();
            }
            for color in Color::ALL {
                match &ruling {
                    Ruling::Tell(to, _) if *to != color => {}
                    Ruling::Tell(_, message) | Ruling::TellBoth(message) => {
                        self.tell(color, message.clone());
                    }
                    Ruling::Reseat { .. } => self.assign(color, now),
                }
            }
        }
    }

    /// Notes that a connection has fallen silent, or speaks again.
    pub(super) fn set_silent(&mut self, id: u64, is_silent: bool, now: Duration) {
        let player = self.players.iter_mut().find(|player| player.peer.id == id);
        player.into_iter().for_each(|player| player.is_silent = is_silent);
        self.look_around(now);
    }

    /// Notes that a connection has ended. Unless it `has_left`, its seat stays reserved.
    pub(super) fn hang_up(&mut self, id: u64, has_left: bool, now: Duration) {
        self.watchers.remove(&id);
        let Some(color) = self.color_of(id) else { return };
        self.players.retain(|player| player.peer.id != id);
        self.record.active = now;
        if let Some(seat) = self.record.seats[color.index()].as_mut().filter(|_| has_left) {
            (seat.has_left, self.has_changed) = (true, true);
            // There is nobody to answer a request now, or to be answered.
            if self.record.referee.offer.take().is_some() {
                self.tell(color.opponent(), ServerMessage::Withdrawn);
            }
        }
        self.look_around(now);
    }

    /// Tells each player of any change in where the other is.
    fn look_around(&mut self, now: Duration) {
        for color in Color::ALL {
            let Some(seat) = &mut self.record.seats[color.index()] else { continue };
            let is_heard = |player: &Player| player.key == seat.key && !player.is_silent;
            let presence = match seat.has_left {
                _ if seat.computer.is_some() || self.players.iter().any(is_heard) => Presence::Here,
                true => Presence::Left,
                false => Presence::Away,
            };
            if seat.see(presence, now) {
                let (name, claim_in) = (seat.name.clone(), seat.claim_in(now).map(Into::into));
                self.tell(color.opponent(), ServerMessage::Opponent { presence, name, claim_in });
                self.is_shown = false;
            }
        }
    }

    pub(super) const fn is_vacant(&self) -> bool {
        self.players.is_empty()
    }

    /// Whether its players still have time to come back after a restart.
    pub(super) fn is_in_grace(&self, now: Duration) -> bool {
        now < self.counted
    }

    /// Whether it has to be stored before it is committed.
    pub(super) const fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// Tells everyone what has happened, now that it is safe. One whose queue is full is cut off,
    /// and can come back for the whole game.
    pub(super) fn commit(&mut self, now: Duration) {
        if mem::take(&mut self.has_changed) {
            (self.stored, self.is_shown) = (Some(self.record.clone()), false);
        }
        let count = self.watchers.len();
        if mem::replace(&mut self.watchers_told, count) != count {
            Color::ALL
                .into_iter()
                .for_each(|color| self.tell(color, ServerMessage::Watchers { count }));
        }
        while self.players.iter().any(|player| !player.pending.is_empty()) {
            self.players.retain_mut(|Player { peer, pending, .. }| {
                pending
                    .drain(..)
                    .all(|message| peer.outbox.try_send(Outgoing::Message(message)).is_ok())
            });
            self.look_around(now);
        }
        if !mem::replace(&mut self.is_shown, true) && count > 0 {
            let message = self.for_watchers(now);
            self.watchers
                .retain(|_, outbox| outbox.try_send(Outgoing::Message(message.clone())).is_ok());
        }
    }

    /// Goes back to what is stored, and tells the players why. It says whether anything is.
    pub(super) fn revert(&mut self, cause: &str, now: Duration) -> bool {
        let Some(stored) = self.stored.clone() else { return false };
        // The time that a move could not be made in is on nobody's clock.
        self.counted = self.counted.max(now);
        self.record.revert_to(stored);
        (self.has_changed, self.is_shown) = (false, false);
        self.retry_at = self.has_job().then_some(now + RETRY);
        let record = &self.record;
        for seatless in self.players.extract_if(.., |player| record.color_of(&player.key).is_none())
        {
            seatless.peer.outbox.try_send(Outgoing::Dismissal(Dismissal::CannotStore)).ok();
        }
        self.look_around(now);
        self.players.iter_mut().for_each(|player| player.pending.clear());
        for color in Color::ALL {
            self.tell(
                color,
                ServerMessage::error(format!("the server cannot save the game: {cause}")),
            );
            self.assign(color, now);
        }
        true
    }

    pub(super) fn close(self, why: Dismissal) {
        let outboxes = self.players.iter().map(|player| &player.peer.outbox);
        for outbox in outboxes.chain(self.watchers.values()) {
            outbox.try_send(Outgoing::Dismissal(why)).ok();
        }
    }

    fn assignment(&self, color: Color, now: Duration) -> Box<Assignment> {
        let (terms, watchers) = (self.terms_at(now), self.watchers.len());
        let clock_waits = self.is_in_grace(now).then(|| self.counted.saturating_sub(now).into());
        Box::new(Assignment { terms, clock_waits, watchers, ..self.record.assignment(color, now) })
    }

    fn for_watchers(&self, now: Duration) -> ServerMessage {
        ServerMessage::Watch(self.assignment(Color::Red, now))
    }

    fn assign(&mut self, color: Color, now: Duration) {
        let mut assignment = self.assignment(color, now);
        if let Some(player) = self.player(color) {
            assignment.token.clone_from(&player.token);
            self.tell(color, ServerMessage::Assign(assignment));
        }
    }

    /// While the opening is awaited there is no news: the `assign` that follows it has everything.
    fn tell(&mut self, color: Color, message: ServerMessage) {
        let is_due =
            !self.record.referee.awaits_opening() || matches!(message, ServerMessage::Error { .. });
        if let Some(player) = self.player(color).filter(|_| is_due) {
            player.pending.push(message);
        }
    }

    fn player(&mut self, color: Color) -> Option<&mut Player> {
        let key = &self.record.seat(color)?.key;
        self.players.iter_mut().find(|player| player.key == *key)
    }

    fn color_of(&self, id: u64) -> Option<Color> {
        self.record.color_of(&self.players.iter().find(|player| player.peer.id == id)?.key)
    }
}
