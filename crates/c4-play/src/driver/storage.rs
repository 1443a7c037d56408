//! Keeps a session's games and settings in the store, and carries on when it cannot.

use std::collections::HashMap;
use std::mem;

use c4_core::Rules;

use crate::ladder::Ladder;
use crate::played::Played;
use crate::progress::{OwnGame, Progress, ProgressUpdate};
use crate::saved::SavedGame;
use crate::session::GameId;
use crate::store::{Entry, GameFile, History, Rejoin, Settings, Store, StoreError, Tag};

/// How many of the last games are searched for mistakes, and assessed.
const RECENT_GAMES: usize = 20;

#[derive(Debug, Default)]
pub(super) struct Storage {
    store: Option<Store>,
    settings: Settings,
    /// Whether the settings on disk could be read, and so may be replaced.
    remembers: bool,
    progress: Progress,
    /// Whether the progress on disk could not be used, and so is left alone.
    progress_failed: bool,
    files: HashMap<GameId, GameFile>,
    write_failed: bool,
    warnings: Vec<String>,
}

impl Storage {
    pub(super) fn new(store: Option<Store>, remembers: bool) -> Self {
        let mut storage = Self { store, remembers, ..Self::default() };
        storage.load_settings();
        storage
    }

    /// Notes that a game comes from elsewhere, and if so from which entry of the history.
    pub(super) fn adopt(&mut self, id: GameId, saved: &SavedGame, entry: Option<&Entry>) {
        self.files.insert(id, GameFile::of(saved, entry));
    }

    pub(super) fn tag(&self, id: GameId) -> Option<Tag> {
        self.files.get(&id)?.tag()
    }

    pub(super) fn save(&mut self, id: GameId, saved: &SavedGame, rejoin: Option<&Rejoin>) {
        if let Some(store) = &self.store {
            let result = self.files.entry(id).or_default().save(store, saved, rejoin);
            self.note_write(result);
        }
    }

    pub(super) fn history(&self) -> History {
        self.store.as_ref().map(Store::history).unwrap_or_default()
    }

    pub(super) fn delete(&self, entry: &Entry) -> Result<(), StoreError> {
        self.store.as_ref().map_or(Ok(()), |store| store.delete(entry))
    }

    pub(super) const fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }

    /// The player's finished games, the oldest first.
    pub(super) fn played(&self) -> Vec<Played> {
        self.store().map(Store::played).unwrap_or_default()
    }

    /// The results with which a person comes to a new series under `rules`.
    pub(super) fn ladder(&self, rules: Rules) -> Ladder {
        let Some(store) = self.store() else { return Ladder::default() };
        // Progress that cannot be read is reported when it is needed for more than a first guess.
        let first = Ladder::new(store.progress().unwrap_or_default().first_rating());
        store.played().iter().filter(|game| game.rules == rules).fold(first, Ladder::with)
    }

    /// The progress, with what other copies of the program have added.
    pub(super) fn progress(&mut self) -> Progress {
        self.sync_progress(Store::progress);
        self.progress.clone()
    }

    pub(super) fn record(&mut self, update: &ProgressUpdate) -> Progress {
        self.progress.record(update);
        self.sync_progress(|store| store.record(update));
        self.progress.clone()
    }

    /// The player's recent games, the oldest first.
    pub(super) fn recent(&self) -> Vec<OwnGame> {
        let recent = self.store().map(|store| store.recent(RECENT_GAMES));
        let own = |Entry { saved, time, .. }| {
            let (color, outcome) = (saved.seats.lone_human()?, Played::of(&saved, time)?.outcome());
            Some(OwnGame { game: saved.game, color, outcome, time })
        };
        recent.unwrap_or_default().entries.into_iter().rev().filter_map(own).collect()
    }

    pub(super) const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn update_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        // Another copy of the program may have changed them meanwhile.
        if !self.write_failed {
            self.load_settings();
        }
        let before = self.settings.clone();
        change(&mut self.settings);
        if let Some(store) = &self.store
            && self.remembers
            && self.settings != before
        {
            self.note_write(store.save_settings(&self.settings));
        }
    }

    pub(super) fn take_warnings(&mut self) -> Vec<String> {
        mem::take(&mut self.warnings)
    }

    fn load_settings(&mut self) {
        match self.store.as_ref().filter(|_| self.remembers).map(Store::settings) {
            Some(Ok(settings)) => self.settings = settings,
            Some(Err(error)) => {
                self.remembers = false;
                let warning =
                    format!("{error}; it is left as it is, and no settings are remembered");
                self.warnings.push(warning);
            }
            None => {}
        }
    }

    /// Takes the progress that `access` gives. After one failure, it is kept in memory alone.
    fn sync_progress(&mut self, access: impl FnOnce(&Store) -> Result<Progress, StoreError>) {
        match self.store.as_ref().filter(|_| !self.progress_failed).map(access) {
            Some(Ok(progress)) => self.progress = progress,
            Some(Err(error)) => {
                self.progress_failed = true;
                self.warnings
                    .push(format!("{error}; it is left as it is, and no progress is saved"));
            }
            None => {}
        }
    }

    /// A disk that fails once is likely to fail after every move, so only the first is told.
    fn note_write(&mut self, result: Result<(), StoreError>) {
        if let Err(error) = result
            && !mem::replace(&mut self.write_failed, true)
        {
            self.warnings.push(format!("{error}; the game goes on, but may not be saved"));
        }
    }
}
