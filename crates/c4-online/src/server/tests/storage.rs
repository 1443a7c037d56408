//! Rooms that outlast their server, and an archive that fails.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};

use super::*;

use crate::server::Archive;

#[derive(Clone, Debug, Default)]
struct Disk(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    rooms: BTreeMap<String, String>,
    is_full: bool,
}

impl Disk {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    /// A server that starts on it, so many seconds after the first.
    fn start(&self, seconds: f64) -> House {
        let mut house = House::new();
        house.wait(seconds);
        house.lobby.restore(Box::new(self.clone()), house.now).unwrap();
        house.flush();
        house
    }
}

impl Archive for Disk {
    fn read(&mut self) -> io::Result<Vec<(String, String)>> {
        Ok(self.contents().rooms.clone().into_iter().collect())
    }

    fn write(&mut self, rooms: &[(&str, Option<String>)]) -> io::Result<()> {
        let mut contents = self.contents();
        if contents.is_full {
            return Err(io::Error::other("the disk is full"));
        }
        for (name, text) in rooms {
            match text {
                Some(text) => contents.rooms.insert(name.to_string(), text.clone()),
                None => contents.rooms.remove(*name),
            };
        }
        Ok(())
    }
}

#[test]
fn nobody_hears_of_a_move_before_it_is_stored() {
    let disk = Disk::default();
    let mut house = disk.start(0.0);
    let [mut red, mut yellow] = house.pair("/", &[]);
    let message = ClientMessage::Move { col: 3, ply: Some(0) };
    house.lobby.room("").unwrap().handle(red.id, message, house.now, Duration::ZERO);
    assert_eq!([red.last(), yellow.last()], [Value::Null, Value::Null]);
    house.flush();
    assert_eq!([&red.last()["type"], &yellow.last()["type"]], ["played", "move"]);
    assert_eq!(disk.start(0.0).rejoin(&red).last()["moves"], json!([3]));
}

#[test]
fn an_outage_is_on_nobodys_clock_which_runs_again_when_both_are_back() {
    let disk = Disk::default();
    let mut house = disk.start(0.0);
    let [red, yellow] = house.pair("/?clock=1", &[3, 3]);
    house.wait(10.0);
    house.play(&red, 3);

    let mut house = disk.start(3600.0);
    assert_eq!(house.try_join("/").err(), Some(Dismissal::RoomFull));
    let mut red = house.rejoin(&red);
    assert_has(&red.last(), json!({"moves": [3, 3, 3], "opponent": "away", "claim_in": 120_000}));
    house.wait(30.0);
    let yellow = house.rejoin(&yellow);
    house.wait(2.0);
    house.play(&yellow, 0);
    assert_has(&red.last(), json!({"red": 50_000, "yellow": 58_000}));
}

#[test]
fn one_who_does_not_come_back_has_a_minute_before_their_clock_runs() {
    let disk = Disk::default();
    let [_red, yellow] = disk.start(0.0).pair("/?clock=30s", &[3, 3]);
    let mut house = disk.start(3600.0);
    let mut yellow = house.rejoin(&yellow);
    house.wait(89.0);
    assert_eq!(yellow.last()["type"], "assign");
    house.wait(2.0);
    assert_has(&yellow.last(), json!({"winner": "yellow", "reason": "time"}));
}

#[test]
fn no_token_is_stored_and_what_is_stored_opens_no_seat() {
    let disk = Disk::default();
    let mut house = disk.start(0.0);
    let players = house.pair("/", &[3]);
    let text = disk.contents().rooms[""].clone();
    assert!(players.iter().all(|player| !text.contains(&player.token)));
    let record: Value = text.parse().unwrap();
    let url = format!("/?token={}", record["seats"][0]["key"].as_str().unwrap());
    assert_eq!(house.try_join(&url).err(), Some(Dismissal::NoSuchSeat));
}

#[test]
fn a_room_that_is_done_or_too_old_leaves_the_archive() {
    let disk = Disk::default();
    let mut house = disk.start(0.0);
    let _players = house.pair("/old", &[3, 3]);
    house.pair("/done", &A_WIN).iter().for_each(|player| house.leave(player));
    assert!(disk.contents().rooms.keys().eq(["old"]));
    disk.start(30.0 * DAY).wait(0.0);
    assert!(disk.contents().rooms.is_empty());
}

#[test]
fn a_move_that_cannot_be_stored_is_refused_with_the_cause_and_costs_no_time() {
    let disk = Disk::default();
    let mut house = disk.start(0.0);
    let [mut red, mut yellow] = house.pair("/?clock=1", &[3, 3]);
    disk.contents().is_full = true;
    house.wait(20.0);
    house.send(&red, json!({"type": "move", "col": 0, "ply": 2}));
    for player in [&mut red, &mut yellow] {
        let [error, assign] = &player.hear()[..] else { panic!("an error and the game") };
        assert_eq!(error["message"], "the server cannot save the game: the disk is full");
        assert_eq!(assign["moves"], json!([3, 3]));
    }
    assert_eq!(house.join("/new").last(), Dismissal::CannotStore.to_string());

    disk.contents().is_full = false;
    house.play(&red, 1);
    assert_has(&yellow.last(), json!({"red": 60_000}));
    assert_eq!(disk.start(0.0).rejoin(&yellow).last()["moves"], json!([3, 3, 1]));
    assert!(disk.contents().rooms.keys().eq([""]));
}

#[test]
fn while_the_disk_is_full_a_seat_can_be_taken_back_but_not_taken() {
    let disk = Disk::default();
    let mut house = disk.start(0.0);
    let [mut red, yellow] = house.pair("/", &[3, 3]);
    house.leave(&yellow);
    disk.contents().is_full = true;
    assert_eq!(house.join("/").last(), Dismissal::CannotStore.to_string());
    assert_eq!(red.last()["opponent"], "left");
    assert_eq!(house.rejoin(&yellow).last()["moves"], json!([3, 3]));
    assert_eq!(house.try_join("/").err(), Some(Dismissal::RoomFull));
}

#[test]
fn the_computer_moves_after_a_restart_and_again_a_while_after_a_failure() {
    let disk = Disk::default();
    let mut house = disk.start(0.0);
    let guest = house.join("/?computer=easy");
    house.play(&guest, 3);

    let mut house = disk.start(0.0);
    assert_eq!(house.turns.len(), 1);
    disk.contents().is_full = true;
    let position = house.think();
    house.answer(&position, 3);
    house.wait(9.0);
    assert_eq!(house.turns.len(), 1);
    house.wait(1.0);
    assert_eq!(house.turns.len(), 2);
}

#[test]
fn a_room_of_the_first_format_still_opens() {
    let disk = Disk::default();
    disk.contents().rooms.insert("den".to_owned(), include_str!("room-1.json").to_owned());
    let assign = disk.start(0.0).join("/den?token=abc").last();
    assert_has(
        &assign,
        json!({"color": "red", "moves": [3, 3, 2], "opening": "pie", "opponent_name": "Bo"}),
    );
    assert_has(&assign["clock"], json!({"control": "5+3", "red": 291_000}));
    assert_eq!(assign["offer"], json!({"what": "draw", "by": "red"}));
}

#[test]
fn a_damaged_room_is_named() {
    let (disk, mut house) = (Disk::default(), House::new());
    disk.contents().rooms.insert("den".to_owned(), "{".to_owned());
    let error = house.lobby.restore(Box::new(disk), house.now).unwrap_err();
    assert!(error.to_string().starts_with(r#"the room "den" is damaged"#));
}
