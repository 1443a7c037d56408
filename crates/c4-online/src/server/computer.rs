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

use c4_ai::{GameOver, Level, Limits, Player, Solver, Stop, TableError};
use c4_core::{Column, Position, Rules};

use super::lobby::Lobby;

/// The table of each level that has a solver, in megabytes.
const TABLE_MB: usize = 16;
/// The time for a search that cannot be finished, which the rooms that wait share.
const THINK: Duration = Duration::from_secs(1);
const LEAST_THINK: Duration = Duration::from_millis(20);

/// Why the engine gave no move.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(transparent)]
    GameOver(#[from] GameOver),
    /// The panic's own message has been printed by then.
    #[error("the engine panicked")]
    Panic,
}

/// Dropping it ends the thread.
#[derive(Debug)]
pub(super) struct Computer {
    rooms: Sender<String>,
    stop: Stop,
}

impl Computer {
    pub(super) fn spawn(lobby: Arc<Mutex<Lobby>>, warn: fn(&str)) -> Self {
        let (rooms, inbox) = mpsc::channel();
        let stop = Stop::new();
        let thinker = Thinker { players: HashMap::new(), stop: stop.clone(), warn };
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
    warn: fn(&str),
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
            let column = self.choose_or_warn(level, &position, time);
            if let Some(room) = lobby().room(&name) {
                room.computer_plays(&position, column);
            }
        }
    }

    fn choose_or_warn(
        &mut self,
        level: Level,
        position: &Position,
        time: Duration,
    ) -> Option<Column> {
        match self.choose(level, position, time) {
            Ok(column) => Some(column),
            Err(failure) => {
                (self.warn)(&format!("level {} has to resign a game: {failure}", level.name()));
                None
            }
        }
    }

    /// A player that fails is dropped, and made anew for the next turn.
    fn choose(
        &mut self,
        level: Level,
        position: &Position,
        time: Duration,
    ) -> Result<Column, Failure> {
        let mut player = match self.players.remove(&level) {
            Some(player) => player,
            None => {
                let solver = Solver::builder().threads(1).table_mb(TABLE_MB);
                level.player_with(fastrand::u64(..), solver)?
            }
        };
        let mut limits = Limits::none().with_stop(self.stop.clone());
        // Every position of a standard game is solved in a moment, and `perfect` must stay so.
        if position.rules() != Rules::STANDARD {
            limits = limits.with_time(time);
        }
        let choice = panic::catch_unwind(AssertUnwindSafe(|| player.choose(position, &limits)));
        let column = choice.or(Err(Failure::Panic))??.column();
        self.players.insert(level, player);
        Ok(column)
    }
}

#[cfg(test)]
mod tests {
    use c4_ai::Choice;
    use c4_core::Rules;

    use super::*;

    struct Broken;

    impl Player for Broken {
        fn choose(&mut self, _: &Position, _: &Limits) -> Result<Choice, GameOver> {
            panic!("as the test intends")
        }
    }

    #[test]
    fn a_failure_is_reported_and_the_next_turn_gets_a_fresh_player() {
        static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());
        let warn = |text: &str| WARNINGS.lock().unwrap().push(text.to_owned());
        let mut thinker = Thinker { players: HashMap::new(), stop: Stop::new(), warn };
        thinker.players.insert(Level::Easy, Box::new(Broken));
        let position = Position::new(Rules::STANDARD);
        assert_eq!(thinker.choose_or_warn(Level::Easy, &position, THINK), None);
        assert!(thinker.choose_or_warn(Level::Easy, &position, THINK).is_some());
        assert_eq!(
            *WARNINGS.lock().unwrap(),
            ["level easy has to resign a game: the engine panicked"]
        );
    }
}
