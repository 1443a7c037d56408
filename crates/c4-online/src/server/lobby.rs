//! The rooms of a server: finding one, making one, and freeing those that are done with.

use std::collections::HashMap;
use std::time::Instant;

use c4_core::Rules;

use super::dismissal::Dismissal;
use super::limits::ServerLimits;
use super::request::Request;
use super::room::{Peer, Room};
use crate::protocol::Presence;

const LONGEST_ROOM_NAME: usize = 64;

#[derive(Debug)]
pub(super) struct Lobby {
    limits: ServerLimits,
    has_computer: bool,
    rooms: HashMap<String, Room>,
}

impl Lobby {
    pub(super) fn new(limits: ServerLimits, has_computer: bool) -> Self {
        Self { limits, has_computer, rooms: HashMap::new() }
    }

    pub(super) fn seat(
        &mut self,
        request: &Request,
        peer: Peer,
        now: Instant,
    ) -> Result<(), Dismissal> {
        let name = request.room();
        if name.chars().count() > LONGEST_ROOM_NAME {
            return Err(Dismissal::LongName);
        }
        match (self.rooms.get_mut(name), request.token()) {
            (Some(room), Some(token)) => room.readmit(token, peer, now),
            (None, Some(_)) => Err(Dismissal::NoSuchSeat),
            (Some(room), None) if !room.is_spent() => room.admit(peer, now),
            (_, None) => {
                let (rules, computer) = (request.rules()?, request.computer()?);
                if computer.is_some() && !self.has_computer {
                    return Err(Dismissal::NoComputer);
                }
                self.rooms.remove(name);
                self.make_space()?;
                let room = match computer {
                    Some(level) => Room::against(level, rules, peer, now)?,
                    None => {
                        let mut room = Room::new(rules, now);
                        room.admit(peer, now)?;
                        room
                    }
                };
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
