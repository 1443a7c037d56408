//! Games, settings and progress, in files.
//!
//! ```text
//! settings.json
//! progress.json                                   in puzzles and lessons
//! autosave/20260314-150926.535897-8f3a1c2e.json   an unfinished game, replaced after each move
//! history/20260314-151200.104422-07be55d1.json    a finished game, never changed
//! studies/20260314-153000.271828-5c0ffee1.json    an analysis, replaced after each change
//! ledger/31415926.json                            a cache of the results in the history
//! ```
//!
//! Every game has a file of its own, under a name that nobody else will choose. So a new game never
//! displaces an old one, and a damaged file is never written over. Only the player deletes one.

#[cfg(feature = "desktop")]
mod disk;
mod files;
mod format;
mod game_file;
mod history;
mod ledger;
mod name;
mod profiles;
mod settings;
#[cfg(test)]
mod tests;
mod transfer;

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use jiff::tz::TimeZone;

#[cfg(feature = "desktop")]
pub use disk::{NO_HOME, replace_file, save_as};
pub use files::{Files, StoreError};
pub(crate) use format::Rejoin;
pub use format::{FormatError, is_save, parse, to_save};
pub(crate) use game_file::GameFile;
pub use history::{BoardRecord, Entry, History, Record};
pub use name::Tag;
pub use profiles::{Profile, ProfileError, ProfileId, Profiles};
pub use settings::{Settings, Theme};
pub use transfer::{Export, Imported};

use crate::progress::{Progress, ProgressUpdate};
use crate::saved::SavedGame;

/// The folder that holds one profile's settings, progress and games.
#[derive(Clone, Debug)]
pub struct Store {
    files: Arc<dyn Files>,
    /// The folder of the first profile, which holds the others too.
    root: PathBuf,
    profile: ProfileId,
    home: PathBuf,
}

impl Store {
    /// The first profile's store, in the folder `home` of `files`. Nothing is made until there is
    /// something to keep.
    pub fn new(files: Arc<dyn Files>, home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self { files, root: home.clone(), profile: ProfileId::default(), home }
    }

    /// Its folder.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// Every game, finished or not, and every study.
    pub fn history(&self) -> History {
        let folders = [self.autosaves(), self.finished(), self.studies()];
        self.read(folders.into_iter().flat_map(|folder| self.games_in(folder)))
    }

    /// The games that are not finished.
    pub fn unfinished(&self) -> History {
        self.read(self.games_in(self.autosaves()))
    }

    /// The game or study that has `tag`.
    pub fn find(&self, tag: Tag) -> Option<Entry> {
        let folders = [self.autosaves(), self.finished(), self.studies()];
        let paths = folders.into_iter().flat_map(|folder| self.games_in(folder));
        self.read(paths.filter(|path| Tag::of(path) == Some(tag))).entries.into_iter().next()
    }

    /// Deletes a game or a study for good.
    ///
    /// # Errors
    ///
    /// If its file cannot be removed.
    pub fn delete(&self, entry: &Entry) -> Result<(), StoreError> {
        let _turn = self.take_turn();
        self.forget_ledger();
        self.files.delete(&entry.path)
    }

    /// The last `count` finished games that still have the names that they were given.
    pub(crate) fn recent(&self, count: usize) -> History {
        let newest_first = self.games_in(self.finished()).into_iter().rev();
        self.read(newest_first.filter(|path| Tag::of(path).is_some()).take(count))
    }

    /// The remembered settings, or the defaults if there are none.
    ///
    /// # Errors
    ///
    /// If their file cannot be read, is damaged, or is from a newer version.
    pub fn settings(&self) -> Result<Settings, StoreError> {
        self.files.load_or_default(&self.settings_file())
    }

    pub(crate) fn save_settings(&self, settings: &Settings) -> Result<(), StoreError> {
        self.files.keep(&self.settings_file(), settings)
    }

    /// The progress in puzzles and lessons.
    ///
    /// # Errors
    ///
    /// If its file cannot be read, is damaged, or is from a newer version.
    pub fn progress(&self) -> Result<Progress, StoreError> {
        self.files.load_or_default(&self.progress_file())
    }

    /// Adds to the stored progress, which another copy of the program may be adding to as well.
    pub(crate) fn record(&self, update: &ProgressUpdate) -> Result<Progress, StoreError> {
        let lock = self.home.join("progress.lock");
        let _turn = self.files.lock(&lock).map_err(|error| StoreError::Write(lock, error))?;
        let mut progress = self.progress()?;
        progress.record(update);
        self.files.keep(&self.progress_file(), &progress)?;
        Ok(progress)
    }

    /// Keeps other copies of the program from changing a game until the result is dropped. Where
    /// that cannot be had, it is better to save without it than not to save.
    fn take_turn(&self) -> Option<Box<dyn Any>> {
        self.files.lock(&self.home.join("games.lock")).ok()
    }

    fn sweep(&self) {
        for folder in
            [self.home.clone(), self.autosaves(), self.finished(), self.studies(), self.ledger()]
        {
            self.files.sweep(&folder);
        }
    }

    fn read(&self, paths: impl IntoIterator<Item = PathBuf>) -> History {
        History::read(&*self.files, paths)
    }

    /// The saves in `folder`, in the order of their names.
    fn games_in(&self, folder: PathBuf) -> Vec<PathBuf> {
        let mut paths = self.files.list(&folder);
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
        paths.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
        paths
    }

    fn folder_for(&self, saved: &SavedGame) -> PathBuf {
        match saved.study {
            Some(_) => self.studies(),
            None if saved.status().is_over() => self.finished(),
            None => self.autosaves(),
        }
    }

    fn settings_file(&self) -> PathBuf {
        self.home.join("settings.json")
    }

    fn progress_file(&self) -> PathBuf {
        self.home.join("progress.json")
    }

    fn studies(&self) -> PathBuf {
        self.home.join("studies")
    }

    fn autosaves(&self) -> PathBuf {
        self.home.join("autosave")
    }

    fn finished(&self) -> PathBuf {
        self.home.join("history")
    }
}
