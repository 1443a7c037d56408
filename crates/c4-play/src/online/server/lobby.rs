//! The rooms of a server: finding one, making one, and freeing those that are done with.

use std::collections::HashMap;
use std::time::Instant;

use c4_core::Rules;
use tokio_tungstenite::tungstenite::http::Uri;

use super::ServerLimits;
use super::room::{Dismissal, Line, Room};
use crate::online::Presence;
use crate::online::protocol::rules_from;

const LONGEST_NAME: usize = 64;

/// What a client asks for in its URL.
#[derive(Debug, Default)]
pub(super) struct Request(pub(super) Uri);

impl Request {
    pub(super) fn room(&self) -> &str {
        self.0.path().trim_matches('/')
    }

    fn value(&self, key: &str) -> Option<&str> {
        let mut pairs = self.0.query()?.rsplit('&').filter_map(|pair| pair.split_once('='));
        pairs.find(|&(name, _)| name == key).map(|(_, value)| value)
    }

    fn rules(&self) -> Result<Rules, Dismissal> {
        let number =
            |key| self.value(key).map(str::parse).transpose().or(Err(Dismissal::NotANumber));
        Ok(rules_from(number("cols")?, number("rows")?, number("connect")?)?)
    }
}

#[derive(Debug)]
pub(super) struct Lobby {
    limits: ServerLimits,
    rooms: HashMap<String, Room>,
}

impl Lobby {
    pub(super) fn new(limits: ServerLimits) -> Self {
        Self { limits, rooms: HashMap::new() }
    }

    pub(super) fn seat(
        &mut self,
        request: &Request,
        line: Line,
        now: Instant,
    ) -> Result<(), Dismissal> {
        let name = request.room();
        if name.len() > LONGEST_NAME {
            return Err(Dismissal::LongName);
        }
        match (self.rooms.get_mut(name), request.value("token")) {
            (Some(room), Some(token)) => room.readmit(token, line, now),
            (None, Some(_)) => Err(Dismissal::NoSuchSeat),
            (Some(room), None) if !room.is_spent() => room.admit(line, now),
            (_, None) => {
                let mut room = Room::new(request.rules()?, now);
                self.rooms.remove(name);
                self.make_space()?;
                room.admit(line, now)?;
                self.rooms.insert(name.to_owned(), room);
                Ok(())
            }
        }
    }

    /// Opens the default room, and gives the token of its red seat.
    pub(super) fn reserve(
        &mut self,
        rules: Rules,
        now: Instant,
    ) -> Result<String, getrandom::Error> {
        let (room, token) = Room::reserved(rules, now)?;
        self.rooms.insert(String::new(), room);
        Ok(token)
    }

    /// At the limit an empty room gives way, so that opening rooms and leaving blocks nobody.
    fn make_space(&mut self) -> Result<(), Dismissal> {
        if self.rooms.len() >= self.limits.rooms {
            let vacant = self.rooms.iter().filter(|(_, room)| room.is_vacant());
            let least_missed =
                vacant.min_by_key(|(_, room)| (!room.is_spent(), room.last_active()));
            let name = least_missed.ok_or(Dismissal::ServerFull)?.0.clone();
            self.rooms.remove(&name);
        }
        Ok(())
    }

    pub(super) fn room(&mut self, name: &str) -> Option<&mut Room> {
        self.rooms.get_mut(name)
    }

    pub(super) fn hang_up(&mut self, name: &str, id: u64, presence: Presence, now: Instant) {
        if let Some(room) = self.rooms.get_mut(name) {
            room.hang_up(id, presence, now);
            if room.is_deserted() {
                self.rooms.remove(name);
            }
        }
    }

    pub(super) fn sweep(&mut self, now: Instant) {
        for (_, room) in self.rooms.extract_if(|_, room| room.has_expired(&self.limits, now)) {
            room.close(Dismissal::Idle);
        }
    }

    pub(super) fn close(&mut self) {
        self.rooms.drain().for_each(|(_, room)| room.close(Dismissal::Shutdown));
    }
}
