//! The opponent that a server provides, which also finds the balanced openings.
//!
//! One thread thinks for every room, in the order in which their turns came, with one player of
//! each level and small tables. It holds the lobby only to read a position and to hand in a move.
//! So however many games it plays, it takes one core and a fixed amount of memory, and only those
//! games wait for it.

use std::collections::{HashMap, VecDeque};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use c4_ai::{GameOver, Level, Limits, Player, Solver, Stop, TableError};
use c4_core::{Column, Position, Rules};

use super::room::Job;
use super::shared::Shared;
use crate::computer::{Decision, balanced_opening, decide, within_clock};
use crate::protocol::ClientMessage;
use crate::terms::Terms;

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
    pub(super) fn spawn(shared: Arc<Shared>) -> Self {
        let (rooms, inbox) = mpsc::channel();
        let stop = Stop::new();
        let thinker =
            Thinker { players: HashMap::new(), stop: stop.clone(), warn: shared.config.warn };
        thread::spawn(move || thinker.serve(&inbox, &shared));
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
    warn: Option<fn(&str)>,
}

impl Thinker {
    fn serve(mut self, inbox: &Receiver<String>, shared: &Shared) {
        let mut queue = VecDeque::new();
        while let Some(name) = queue.pop_front().or_else(|| inbox.recv().ok()) {
            queue.extend(inbox.try_iter());
            let job = shared.lobby().take_job(&name, shared.now());
            match job {
                Some(Job::Opening(rules)) => {
                    let opening = balanced_opening(rules, &mut fastrand::Rng::new());
                    shared.change(|lobby, now| {
                        lobby.room(&name).map(|it| it.open_with(opening, now))
                    });
                }
                Some(Job::Turn(level, position, terms)) => {
                    let time = (THINK / (queue.len() as u32 + 1)).max(LEAST_THINK);
                    let message = self.answer(level, &position, terms, time);
                    shared.change(|lobby, now| {
                        lobby.room(&name).map(|it| it.computer_says(&position, message, now))
                    });
                }
                None => {}
            }
        }
    }

    fn answer(
        &mut self,
        level: Level,
        position: &Position,
        terms: Terms,
        time: Duration,
    ) -> ClientMessage {
        let column = match decide(level, position, terms, &mut fastrand::Rng::new()) {
            Some(Decision::TakeRed) => return ClientMessage::Swap,
            Some(Decision::Place(column)) => Ok(column),
            None => self.choose(level, position, terms, time),
        };
        match column {
            Ok(column) => ClientMessage::Move { col: column.index(), ply: None },
            Err(failure) => {
                let text = format!("level {} has to resign a game: {failure}", level.name());
                self.warn.into_iter().for_each(|warn| warn(&text));
                ClientMessage::Resign
            }
        }
    }

    /// A player that fails is dropped, and made anew for the next turn.
    fn choose(
        &mut self,
        level: Level,
        position: &Position,
        terms: Terms,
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
        let limits = within_clock(&limits, position, terms);
        let choice = panic::catch_unwind(AssertUnwindSafe(|| player.choose(position, &limits)));
        let column = choice.or(Err(Failure::Panic))??.column();
        self.players.insert(level, player);
        Ok(column)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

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
        let mut thinker = Thinker { players: HashMap::new(), stop: Stop::new(), warn: Some(warn) };
        thinker.players.insert(Level::Easy, Box::new(Broken));
        let position = Position::new(Rules::STANDARD);
        let mut answer = || thinker.answer(Level::Easy, &position, Terms::default(), THINK);
        assert_eq!(answer(), ClientMessage::Resign);
        assert!(matches!(answer(), ClientMessage::Move { .. }));
        assert_eq!(
            *WARNINGS.lock().unwrap(),
            ["level easy has to resign a game: the engine panicked"]
        );
    }
}
