//! The opponent that a server provides.
//!
//! One thread thinks for every room, in the order in which their turns came, with one player of
//! each level and small tables. It holds the lobby only to read a position and to hand in a move.
//! So however many games it plays, it takes one core and a fixed amount of memory, and only those
//! games wait for it.

use std::collections::{HashMap, VecDeque};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use c4_ai::{Level, Limits, Player, Solver, Stop};
use c4_core::{Column, Position};

use super::lobby::Lobby;

/// The table of each level that has a solver, in megabytes.
const TABLE_MB: usize = 16;
/// The time for a search that cannot be finished, which the rooms that wait share.
const THINK: Duration = Duration::from_secs(1);
const LEAST_THINK: Duration = Duration::from_millis(20);

/// Dropping it ends the thread.
#[derive(Debug)]
pub(super) struct Computer {
    rooms: Sender<String>,
    stop: Stop,
}

impl Computer {
    pub(super) fn spawn(lobby: Arc<Mutex<Lobby>>) -> Self {
        let (rooms, inbox) = mpsc::channel();
        let stop = Stop::new();
        let thinker = Thinker { players: HashMap::new(), stop: stop.clone() };
        thread::spawn(move || thinker.serve(&inbox, &lobby));
        Self { rooms, stop }
    }

    pub(super) fn think_about(&self, room: &str) {
        self.rooms.send(room.to_owned()).expect("the thread catches panics, and outlives this");
    }
}

impl Drop for Computer {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

struct Thinker {
    players: HashMap<Level, Box<dyn Player + Send>>,
    stop: Stop,
}

impl Thinker {
    fn serve(mut self, inbox: &Receiver<String>, lobby: &Mutex<Lobby>) {
        let lobby = || lobby.lock().unwrap_or_else(PoisonError::into_inner);
        let mut queue = VecDeque::new();
        while let Some(name) = queue.pop_front().or_else(|| inbox.recv().ok()) {
            queue.extend(inbox.try_iter());
            let turn = lobby().room(&name).and_then(|room| room.take_computer_turn());
            let Some((level, position)) = turn else { continue };
            let time = (THINK / (queue.len() as u32 + 1)).max(LEAST_THINK);
            let column = self.choose(level, &position, time);
            if let Some(room) = lobby().room(&name) {
                room.computer_plays(&position, column);
            }
        }
    }

    /// The move of `level`, unless the engine fails. A panic has been printed by then.
    fn choose(&mut self, level: Level, position: &Position, time: Duration) -> Option<Column> {
        let mut player = match self.players.remove(&level) {
            Some(player) => player,
            None => {
                let solver = Solver::builder().threads(1).table_mb(TABLE_MB);
                level.player_with(fastrand::u64(..), solver).ok()?
            }
        };
        let limits = Limits::none().with_time(time).with_stop(self.stop.clone());
        let choice = panic::catch_unwind(AssertUnwindSafe(|| player.choose(position, &limits)));
        let column = choice.ok()?.ok()?.column();
        self.players.insert(level, player);
        Some(column)
    }
}
