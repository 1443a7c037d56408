//! Rooms against a time that the test turns, with a flush after each step; and real loopback sockets.

mod clocks;
mod endings;
mod openings;
mod rooms;
mod sockets;
mod storage;
mod visitors;

use std::time::Duration;

use c4_core::Position;
use serde_json::{Value, json};
use tokio::sync::mpsc::{Receiver, channel};

use super::dismissal::Dismissal;
use super::limits::ServerLimits;
use super::lobby::Lobby;
use super::request::Request;
use super::room::{Job, Outgoing, Peer};
use crate::protocol::ClientMessage;

/// Red wins with these.
const A_WIN: [usize; 7] = [0, 1, 0, 1, 0, 1, 0];
const DAY: f64 = 24.0 * 3600.0;

/// A server without its sockets and its threads.
struct House {
    lobby: Lobby,
    now: Duration,
    guests: u64,
    /// The rooms that the computer has been called to.
    turns: Vec<String>,
}

struct Guest {
    id: u64,
    room: String,
    outgoing: Receiver<Outgoing>,
    /// The round trip that its connection has measured.
    lag: Duration,
    /// That of the last `assign` that it has read.
    token: String,
}

impl House {
    fn new() -> Self {
        Self::with(ServerLimits::default())
    }

    fn with(limits: ServerLimits) -> Self {
        let now = Duration::from_secs(1_800_000_000);
        Self { lobby: Lobby::new(limits, true), now, guests: 0, turns: Vec::new() }
    }

    /// A new house, and the players that [`pair`](Self::pair) seats in it.
    fn table(url: &str, moves: &[usize]) -> (Self, [Guest; 2]) {
        let mut house = Self::new();
        let players = house.pair(url, moves);
        (house, players)
    }

    /// Red and yellow, who have played `moves` at `url` and read all that they were told.
    fn pair(&mut self, url: &str, moves: &[usize]) -> [Guest; 2] {
        let mut players = [url, url].map(|url| self.join(url));
        for (ply, &col) in moves.iter().enumerate() {
            self.play(&players[ply % 2], col);
        }
        for player in &mut players {
            assert!(player.hear().iter().all(|message| message["type"] != "error"));
        }
        players
    }

    fn try_join(&mut self, url: &str) -> Result<Guest, Dismissal> {
        self.guests += 1;
        let (id, (outbox, outgoing)) = (self.guests, channel(32));
        let request = Request::new(&url.parse().unwrap(), &Default::default()).unwrap();
        let room = self.lobby.seat(&request, Peer { id, outbox, name: request.name() }, self.now);
        self.flush();
        Ok(Guest { id, room: room?, outgoing, lag: Duration::ZERO, token: String::new() })
    }

    fn join(&mut self, url: &str) -> Guest {
        self.try_join(url).unwrap()
    }

    /// A new connection to the seat that `guest` had.
    fn rejoin(&mut self, guest: &Guest) -> Guest {
        self.join(&guest.url())
    }

    fn send(&mut self, guest: &Guest, message: Value) {
        let message = serde_json::from_value(message).unwrap();
        self.lobby.room(&guest.room).unwrap().handle(guest.id, message, self.now, guest.lag);
        self.flush();
    }

    /// Sends a message that has only a type.
    fn say(&mut self, guest: &Guest, kind: &str) {
        self.send(guest, json!({"type": kind}));
    }

    fn play(&mut self, guest: &Guest, col: usize) {
        self.send(guest, json!({"type": "move", "col": col}));
    }

    fn leave(&mut self, guest: &Guest) {
        self.lobby.room(&guest.room).unwrap().hang_up(guest.id, true, self.now);
        self.flush();
    }

    fn cut(&mut self, guest: &Guest) {
        self.lobby.room(&guest.room).unwrap().hang_up(guest.id, false, self.now);
        self.flush();
    }

    fn wait(&mut self, seconds: f64) {
        self.now += Duration::from_secs_f64(seconds);
        self.lobby.sweep(self.now);
        self.flush();
    }

    fn flush(&mut self) {
        self.turns.extend(self.lobby.flush(self.now).0);
    }

    /// The position that the computer is to move in, in the default room.
    fn think(&mut self) -> Position {
        let Some(Job::Turn(_, position, _)) = self.lobby.take_job("", self.now) else {
            panic!("it is not the computer's turn")
        };
        position
    }

    /// Hands in its answer to that.
    fn answer(&mut self, position: &Position, col: usize) {
        let message = ClientMessage::Move { col, ply: None };
        self.lobby.room("").unwrap().computer_says(position, message, self.now);
        self.flush();
    }

    /// What `lobby.json` says under the room `name`.
    fn describe(&self, name: &str) -> Value {
        json!(self.lobby.describe(name, self.now))
    }
}

impl Guest {
    /// All that has come since it last looked. A dismissal is its text.
    fn hear(&mut self) -> Vec<Value> {
        let heard = std::iter::from_fn(|| self.outgoing.try_recv().ok()).map(|next| match next {
            Outgoing::Message(message) => json!(message),
            Outgoing::Dismissal(why) => why.to_string().into(),
        });
        let heard: Vec<_> = heard.collect();
        if let Some(token) = heard.iter().rev().find_map(|message| message["token"].as_str()) {
            self.token = token.to_owned();
        }
        heard
    }

    /// The last of that, or null.
    fn last(&mut self) -> Value {
        self.hear().pop().unwrap_or_default()
    }

    /// What gets its seat back.
    fn url(&self) -> String {
        format!("/{}?token={}", self.room, self.token)
    }
}

/// Asserts that `message` has the `fields`, whatever else it has.
#[track_caller]
fn assert_has(message: &Value, fields: Value) {
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(&message[name], value, "{name} in {message}");
    }
}
