//! Past games, and the player's record.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;

use c4_core::{Game, Rules, Status};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::files::{Files, StoreError};
use super::format::{Rejoin, Save};
use super::name::Tag;
use crate::played::{Played, Results};
use crate::saved::SavedGame;
use crate::seat::Seat;

/// One game on disk, finished or not, or a study.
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

    /// What tells it from the others, unless a person has renamed its file.
    pub fn tag(&self) -> Option<Tag> {
        Tag::of(&self.path)
    }

    /// The URL of its room and the secret of its seat, if it was left unfinished online.
    pub fn seat(&self) -> Option<(&str, &str)> {
        self.rejoin.as_ref().map(|seat| (&*seat.address, &*seat.token))
    }

    /// How it went, for the one human in it if there is one: `Won`, `Lost`, `Red won`, `Draw`.
    pub fn result(&self) -> String {
        match (self.saved.status(), self.saved.seats.lone_human()) {
            _ if self.saved.study.is_some() => "Study".to_owned(),
            (Status::Playing(_), _) => "Unfinished".to_owned(),
            (Status::Draw, _) => "Draw".to_owned(),
            (Status::Won(winner), None) => format!("{winner} won"),
            (Status::Won(winner), Some(human)) if winner == human => "Won".to_owned(),
            (Status::Won(_), Some(_)) => "Lost".to_owned(),
        }
    }

    /// Whether it is unfinished, and not an online game so old that its room must be gone.
    pub fn is_live(&self, room_life: Duration) -> bool {
        let age = Timestamp::now().duration_since(self.time).unsigned_abs();
        self.goes_on() && (self.rejoin.is_none() || age < room_life)
    }

    /// The file that further moves may replace. A finished game's is never touched again.
    pub(crate) fn autosave(&self) -> Option<&Path> {
        self.goes_on().then_some(&self.path)
    }

    fn goes_on(&self) -> bool {
        self.saved.study.is_some() || !self.saved.status().is_over()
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
    pub(super) fn read(
        files: &(dyn Files + 'static),
        paths: impl IntoIterator<Item = PathBuf>,
    ) -> Self {
        let mut history = Self::default();
        for path in paths {
            match files.load(&path, Save::read) {
                Ok(Save { saved, time, rejoin }) => {
                    history.entries.push(Entry { saved, path, time, rejoin });
                }
                // Another copy of the program has just finished that game.
                Err(_) if !files.has(&path) => {}
                Err(error) => history.problems.push(error),
            }
        }
        history.entries.sort_unstable_by_key(|entry| Reverse(entry.time));
        history
    }

    /// The game that was played before `game`, or the last one if `game` is not among these.
    pub fn before(mut self, game: &Game) -> Option<Entry> {
        self.entries.retain(|entry| entry.saved.study.is_none());
        let is_begun = |game: &Game| game.position().ply() > 0;
        // A new game is not in the history yet, even if an old one was undone to the same board.
        let place = self.entries.iter().position(|entry| entry.saved.game == *game);
        let mut earlier =
            self.entries.into_iter().skip(place.filter(|_| is_begun(game)).unwrap_or(0));
        earlier.find(|entry| entry.saved.game != *game && is_begun(&entry.saved.game))
    }

    /// The player's record on each board, the last played first.
    pub fn records(&self) -> Vec<BoardRecord> {
        let mut boards: Vec<BoardRecord> = Vec::new();
        for game in self.entries.iter().filter_map(|entry| Played::of(&entry.saved, entry.time)) {
            let opponent = Seat::computers().position(|seat| seat.is_like(game.opponent));
            let Some(opponent) = opponent.filter(|_| game.counts) else { continue };
            let index =
                boards.iter().position(|board| board.rules == game.rules).unwrap_or_else(|| {
                    boards.push(BoardRecord::new(game.rules));
                    boards.len() - 1
                });
            let Record { alone, assisted } = &mut boards[index].opponents[opponent].1;
            if game.assisted { assisted } else { alone }.count(game.outcome());
        }
        boards
    }
}

/// The player's results under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardRecord {
    /// Those rules.
    pub rules: Rules,
    /// Against each of the [computers](Seat::computers).
    pub opponents: Vec<(Seat, Record)>,
}

impl BoardRecord {
    /// With no games.
    pub fn new(rules: Rules) -> Self {
        Self { rules, opponents: Seat::computers().map(|seat| (seat, Record::default())).collect() }
    }
}

/// The player's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// In the games played without help.
    pub alone: Results,
    /// In the others.
    pub assisted: Results,
}

impl Record {
    /// In all the games.
    pub fn total(self) -> Results {
        self.alone + self.assisted
    }
}
