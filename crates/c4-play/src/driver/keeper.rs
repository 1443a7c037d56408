//! Keeps a session's games and settings on disk, and carries on when it cannot.

use std::mem;
use std::path::PathBuf;

use c4_core::Game;

use crate::store::{Rejoin, Settings, Store, StoreError};
use crate::{Event, SavedGame, sentence_case};

#[derive(Debug, Default)]
pub(super) struct Keeper {
    pub(super) store: Option<Store>,
    pub(super) settings: Settings,
    /// Whether the settings on disk could be read, and so may be replaced.
    remembers: bool,
    /// The autosave of the game in progress.
    pub(super) file: Option<PathBuf>,
    /// This game as it went into the history, so that undo and redo do not enter it twice.
    pub(super) archived: Option<Game>,
    write_failed: bool,
    warnings: Vec<Event>,
}

impl Keeper {
    pub(super) fn new(store: Option<Store>, remembers: bool) -> Self {
        let mut keeper = Self { store, remembers, ..Self::default() };
        keeper.load_settings();
        keeper
    }

    pub(super) fn next_file(&mut self) {
        (self.file, self.archived) = (None, None);
    }

    /// An empty board gets no file of its own, unless there is an online seat to remember.
    pub(super) fn save(&mut self, saved: &SavedGame, rejoin: Option<&Rejoin>) {
        let Some(store) = &self.store else { return };
        if self.file.is_none() && rejoin.is_none() && saved.game.position().ply() == 0 {
            return;
        }
        let result = if !saved.status().is_over() {
            let file = self.file.get_or_insert_with(|| store.new_autosave(saved.counts));
            store.autosave(file, saved, rejoin)
        } else if self.archived.as_ref() == Some(&saved.game) {
            Ok(())
        } else {
            store.archive(saved).map(|()| self.archived = Some(saved.game.clone()))
        };
        if result.is_ok()
            && saved.status().is_over()
            && let Some(file) = self.file.take()
        {
            store.discard(&file);
        }
        self.note_write(result);
    }

    pub(super) fn update_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        // Another copy of the program may have changed them meanwhile.
        if !self.write_failed {
            self.load_settings();
        }
        let before = self.settings.clone();
        change(&mut self.settings);
        if let Some(store) =
            self.store.as_ref().filter(|_| self.remembers && self.settings != before)
        {
            self.note_write(store.save_settings(&self.settings));
        }
    }

    fn load_settings(&mut self) {
        match self.store.as_ref().filter(|_| self.remembers).map(Store::settings) {
            Some(Ok(settings)) => self.settings = settings,
            Some(Err(error)) => {
                self.remembers = false;
                self.warn(format!("{error}; it is left as it is, and no settings are remembered"));
            }
            None => {}
        }
    }

    /// A disk that fails once is likely to fail after every move, so only the first is told.
    fn note_write(&mut self, result: Result<(), StoreError>) {
        if let Err(error) = result
            && !mem::replace(&mut self.write_failed, true)
        {
            self.warn(format!("{error}; the game goes on, but may not be saved"));
        }
    }

    pub(super) fn warn(&mut self, text: String) {
        self.warnings.push(Event::Warning(sentence_case(text)));
    }

    pub(super) fn take_warnings(&mut self) -> Vec<Event> {
        mem::take(&mut self.warnings)
    }
}
