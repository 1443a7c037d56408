//! The rooms of a server: finding one, making one, storing them, and freeing those that are done.

use std::collections::{HashMap, HashSet};
use std::time::Duration;
use std::{io, mem};

use c4_core::{Color, Game};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::archive::Archive;
use super::dismissal::Dismissal;
use super::limits::ServerLimits;
use super::referee::Referee;
use super::request::{Request, Watch};
use super::room::{Job, Peer, Room};
use super::seat::Key;
use crate::address::Audience;
use crate::site::{self, Challenge};
use crate::terms::Terms;

const LONGEST_ROOM_NAME: usize = 64;
/// The most challenges that are listed.
const MOST_CHALLENGES: usize = 50;

#[derive(Debug)]
pub(super) struct Lobby {
    limits: ServerLimits,
    has_computer: bool,
    rooms: HashMap<String, Room>,
    archive: Option<Box<dyn Archive>>,
    /// The names that have been handled since the last flush.
    touched: HashSet<String>,
    /// Those under which the archive has something else than the lobby.
    unstored: HashSet<String>,
}

impl Lobby {
    pub(super) fn new(limits: ServerLimits, has_computer: bool) -> Self {
        let (rooms, touched, unstored) = Default::default();
        Self { limits, has_computer, rooms, archive: None, touched, unstored }
    }

    /// Takes up the rooms of `archive`, and keeps every room there from now on.
    pub(super) fn restore(
        &mut self,
        mut archive: Box<dyn Archive>,
        now: Duration,
    ) -> io::Result<()> {
        for (name, text) in archive.read()? {
            let record = serde_json::from_str(&text).map_err(|error| {
                io::Error::other(format!("the room {name:?} is damaged: {error}"))
            })?;
            self.rooms.insert(name.clone(), Room::restored(record, now));
            self.touched.insert(name);
        }
        self.archive = Some(archive);
        Ok(())
    }

    /// Lets `peer` into a room, as a player or to watch, and gives that room's name.
    pub(super) fn seat(
        &mut self,
        request: &Request,
        peer: Peer,
        now: Duration,
    ) -> Result<String, Dismissal> {
        let name = request.room();
        if name.chars().count() > LONGEST_ROOM_NAME {
            return Err(Dismissal::LongName);
        } else if let Some(token) = request.token() {
            let (name, color) =
                self.find_seat(name, &Key::of(token)).ok_or(Dismissal::NoSuchSeat)?;
            self.room(&name).expect("it has that seat").readmit(color, peer, token, now);
            return Ok(name);
        }
        let is_open = self.rooms.get(name).is_some_and(|room| !self.gives_up_name(room, now));
        let watch = request.watch();
        let room = match self.room(name).filter(|_| is_open) {
            Some(room) => room,
            None if watch == Watch::Only => return Err(Dismissal::NoSuchGame),
            None => self.open(request, now)?,
        };
        match (room.record.free_seat(now), watch) {
            (Some(color), Watch::Never | Watch::IfFull) => room.admit(color, peer, now)?,
            (None, Watch::Never) => return Err(Dismissal::RoomFull),
            _ => room.add_watcher(peer, now),
        }
        Ok(name.to_owned())
    }

    /// Opens a room with `game`, and gives the token of the seat of `color`.
    pub(super) fn reserve(
        &mut self,
        name: &str,
        (game, terms): (Game, Terms),
        color: Color,
        now: Duration,
    ) -> Result<String, Dismissal> {
        self.insert(name, Room::new(Referee::new(game, terms), None, now)).reserve(color, None)
    }

    /// The room of this name, to be changed.
    pub(super) fn room(&mut self, name: &str) -> Option<&mut Room> {
        let room = self.rooms.get_mut(name)?;
        self.touched.insert(name.to_owned());
        Some(room)
    }

    /// What the computer is to think about in the room `name`. That changes nothing yet.
    pub(super) fn take_job(&mut self, name: &str, now: Duration) -> Option<Job> {
        self.rooms.get_mut(name)?.take_job(now)
    }

    /// Who is in the room `name`, and which rooms under that path wait for anyone.
    pub(super) fn describe(&self, name: &str, now: Duration) -> site::Lobby {
        let room = self.rooms.get(name).filter(|room| !self.gives_up_name(room, now));
        let record = room.map(|room| &room.record);
        let full = record.filter(|record| record.free_seat(now).is_none());
        let prefix = if name.is_empty() { String::new() } else { format!("{name}/") };
        let challenges = self.rooms.iter().filter_map(|(name, Room { record, .. })| {
            let is_new = record.audience == Some(Audience::Anyone) && record.seats[1].is_none();
            let name = name.strip_prefix(&prefix).filter(|_| is_new)?;
            let room = utf8_percent_encode(name, NON_ALPHANUMERIC).to_string();
            Some((record.active, Challenge { room, player: record.waiting_player(now)? }))
        });
        let mut challenges: Vec<_> = challenges.collect();
        challenges.sort_by_key(|&(since, _)| since);
        site::Lobby {
            waiting: record.and_then(|record| record.waiting_player(now)),
            playing: full
                .map(|it| it.seats.iter().flatten().map(|seat| seat.name.clone()).collect()),
            challenges: challenges.into_iter().map(|(_, it)| it).take(MOST_CHALLENGES).collect(),
            is_private: false,
        }
    }

    /// Ends the games whose clocks have run out, and closes the rooms that are too old.
    pub(super) fn sweep(&mut self, now: Duration) {
        let is_old = |room: &mut Room| now.saturating_sub(room.record.active) >= self.limits.idle;
        for (name, room) in self.rooms.extract_if(|_, room| is_old(room)) {
            room.close(Dismissal::Idle);
            self.unstored.insert(name);
        }
        for (name, room) in &mut self.rooms {
            if room.tick(now) {
                self.touched.insert(name.clone());
            }
        }
    }

    /// Stores all that has changed, in one write, and then has everyone told. Gives the rooms in
    /// which the computer has a job, and why nothing could be stored if so.
    pub(super) fn flush(&mut self, now: Duration) -> (Vec<String>, io::Result<()>) {
        let touched = mem::take(&mut self.touched);
        for name in &touched {
            match self.rooms.get(name) {
                // A game under way waits for its players, though both have quit.
                Some(Room { record, .. })
                    if record.is_deserted() && !record.referee.is_under_way() =>
                {
                    self.remove(name, Dismissal::Deserted);
                }
                Some(room) if room.has_changed() => _ = self.unstored.insert(name.clone()),
                _ => {}
            }
        }
        let (result, mut turns) = (self.store(), Vec::new());
        for name in touched {
            let Some(room) = self.rooms.get_mut(&name) else { continue };
            let failure = result.as_ref().err().filter(|_| room.has_changed());
            if failure.is_some_and(|cause| !room.revert(&cause.to_string(), now)) {
                self.remove(&name, Dismissal::CannotStore);
                continue;
            }
            room.commit(now);
            if room.queue_computer() {
                turns.push(name);
            }
        }
        (turns, result)
    }

    /// Sends everyone away, after what they are still to be told. What is stored stays.
    pub(super) fn close(&mut self, now: Duration) {
        _ = self.flush(now);
        self.rooms.drain().for_each(|(_, room)| room.close(Dismissal::Shutdown));
    }

    fn store(&mut self) -> io::Result<()> {
        if let Some(archive) = self.archive.as_mut().filter(|_| !self.unstored.is_empty()) {
            let text = |room: &Room| serde_json::to_string(&room.record).expect("it is plain data");
            let rooms = self.unstored.iter().map(|name| (&**name, self.rooms.get(name).map(text)));
            archive.write(&rooms.collect::<Vec<_>>())?;
        }
        self.unstored.clear();
        Ok(())
    }

    /// The room that has the seat of `key`: the one of this name, or one that has given it up.
    fn find_seat(&self, name: &str, key: &Key) -> Option<(String, Color)> {
        let former = self.rooms.iter().filter(|(other, _)| other.starts_with(name));
        let mut rooms = self.rooms.get_key_value(name).into_iter().chain(former);
        rooms.find_map(|(name, room)| Some((name.clone(), room.record.color_of(key)?)))
    }

    /// A name that people chose goes to the next arrival once everybody has left, or nobody has been
    /// there for a while.
    fn gives_up_name(&self, room: &Room, now: Duration) -> bool {
        let record = &room.record;
        let is_stale =
            record.referee.is_over() || now.saturating_sub(record.active) >= self.limits.vacant;
        record.audience.is_none()
            && room.is_vacant()
            && (record.is_deserted() || (is_stale && !room.is_in_grace(now)))
    }

    fn open(&mut self, request: &Request, now: Duration) -> Result<&mut Room, Dismissal> {
        let (name, rules, terms) = (request.room(), request.rules()?, request.terms()?);
        let computer = request.computer()?;
        if computer.is_some() && !self.has_computer {
            return Err(Dismissal::NoComputer);
        }
        // A game that gives up its name goes on under one too long to ask for, and its tokens find it.
        if let Some(old) = self.rooms.remove(name) {
            self.unstored.insert(name.to_owned());
            match old.record.seat(Color::Red).filter(|_| old.record.referee.is_under_way()) {
                Some(seat) => _ = self.insert(&format!("{name}/{}", seat.key.0), old),
                None => old.close(Dismissal::Deserted),
            }
        }
        self.make_space()?;
        let mut room = Room::new(Referee::new(Game::new(rules), terms), request.audience(), now);
        if computer.is_some() {
            room.reserve(Color::Yellow, computer)?;
        }
        Ok(self.insert(name, room))
    }

    /// At the limit an empty room gives way, so that opening rooms and leaving blocks nobody. A
    /// game under way is the last to.
    fn make_space(&mut self) -> Result<(), Dismissal> {
        while self.rooms.len() >= self.limits.rooms {
            let vacant = self.rooms.iter().filter(|(_, room)| room.is_vacant());
            let least_missed = vacant.min_by_key(|(_, Room { record, .. })| {
                (record.referee.is_under_way(), !record.is_deserted(), record.active)
            });
            self.remove(&least_missed.ok_or(Dismissal::ServerFull)?.0.clone(), Dismissal::Idle);
        }
        Ok(())
    }

    fn insert(&mut self, name: &str, room: Room) -> &mut Room {
        self.touched.insert(name.to_owned());
        self.unstored.insert(name.to_owned());
        self.rooms.entry(name.to_owned()).insert_entry(room).into_mut()
    }

    fn remove(&mut self, name: &str, why: Dismissal) {
        self.rooms.remove(name).into_iter().for_each(|room| room.close(why));
        self.unstored.insert(name.to_owned());
    }
}
