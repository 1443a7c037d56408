//! Past games, and the player's record.

use std::cmp::Reverse;
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use c4_ai::Level;
use c4_core::{Game, Status};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::file::{self, StoreError};
use super::format::{Rejoin, Save};
use crate::saved::SavedGame;
use crate::seat::Seat;

/// One game on disk, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The game.
    pub saved: SavedGame,
    /// Its file.
    pub path: PathBuf,
    /// When its last move was saved.
    pub time: Timestamp,
    pub(crate) rejoin: Option<Rejoin>,
}

impl Entry {
    /// The date and time of its last move in `zone`, such as `2026-03-14 15:09`.
    pub fn date(&self, zone: &TimeZone) -> String {
        zone.to_datetime(self.time).strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// How it went, for the one human in it if there is one: `Won`, `Lost`, `Red won`, `Draw`.
    pub fn result(&self) -> String {
        match (self.saved.status(), self.saved.seats.lone_human()) {
            (Status::Playing(_), _) => "Unfinished".to_owned(),
            (Status::Draw, _) => "Draw".to_owned(),
            (Status::Won(winner), None) => format!("{winner} won"),
            (Status::Won(winner), Some(human)) if winner == human => "Won".to_owned(),
            (Status::Won(_), Some(_)) => "Lost".to_owned(),
        }
    }

    /// Whether it is unfinished, and not an online game so old that its room must be gone.
    pub(crate) fn is_live(&self, room_life: Duration) -> bool {
        let age = Timestamp::now().duration_since(self.time).unsigned_abs();
        !self.saved.status().is_over() && (self.rejoin.is_none() || age < room_life)
    }

    /// The file that further moves may replace. A finished game's is never touched again.
    pub(crate) fn autosave(&self) -> Option<&Path> {
        (!self.saved.status().is_over() && self.path.is_file()).then_some(&self.path)
    }
}

/// The games on disk.
#[derive(Debug, Default)]
pub struct History {
    /// The games, the last played first.
    pub entries: Vec<Entry>,
    /// The files that could not be used. They are left as they are.
    pub problems: Vec<StoreError>,
}

impl History {
    pub(super) fn read(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut history = Self::default();
        for path in paths {
            match file::read(&path, Save::read) {
                Ok(mut save) => {
                    let time = save.time;
                    let rejoin = save.online.take();
                    history.entries.push(Entry { saved: save.into_saved(), path, time, rejoin });
                }
                // Another copy of the program has just finished that game.
                Err(_) if !path.exists() => {}
                Err(error) => history.problems.push(error),
            }
        }
        history.entries.sort_by_key(|entry| Reverse(entry.time));
        history
    }

    /// The game that was played before `game`, or the last one if `game` is not among these.
    pub fn before(self, game: &Game) -> Option<Entry> {
        let is_begun = |game: &Game| game.position().ply() > 0;
        // A new game is not in the history yet, even if an old one was undone to the same board.
        let place = self.entries.iter().position(|entry| entry.saved.game == *game);
        let mut earlier =
            self.entries.into_iter().skip(place.filter(|_| is_begun(game)).unwrap_or(0));
        earlier.find(|entry| entry.saved.game != *game && is_begun(&entry.saved.game))
    }

    /// The player's results against `level`.
    pub fn record(&self, level: Level) -> Record {
        let mut record = Record::default();
        for saved in self.entries.iter().map(|entry| &entry.saved).filter(|saved| saved.counts) {
            if let Some(human) = saved.seats.lone_human()
                && saved.seats[human.opponent()] == Seat::Computer(level)
            {
                match saved.status() {
                    Status::Won(winner) if winner == human => record.wins += 1,
                    Status::Won(_) => record.losses += 1,
                    Status::Draw => record.draws += 1,
                    Status::Playing(_) => {}
                }
            }
        }
        record
    }
}

/// The player's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Record {
    /// Games that the player won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games that the player lost.
    pub losses: u32,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} drawn, {} lost", self.wins, self.draws, self.losses)
    }
}
