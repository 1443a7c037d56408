//! Games and settings on disk.
//!
//! ```text
//! settings.json
//! progress.json                                   in puzzles and lessons
//! autosave/20260314-150926.535897-8f3a1c2e.json   an unfinished game, replaced after each move
//! history/20260314-151200.104422-07be55d1.json    a finished game, never changed
//! studies/20260314-153000.271828-5c0ffee1.json    an analysis, replaced after each change
//! ```
//!
//! Every game has a file of its own, under a name that nobody else will choose. So a new game never
//! displaces an old one, and a damaged file is never written over. Only the player deletes one.

mod file;
mod format;
mod game_file;
mod history;
mod settings;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use etcetera::BaseStrategy;
use jiff::Timestamp;
use jiff::civil::DateTime;
pub use jiff::tz::TimeZone;

pub use file::{StoreError, replace_file, save_as};
pub(crate) use format::Rejoin;
pub use format::{FormatError, is_save, parse};
pub(crate) use game_file::GameFile;
pub use history::{Entry, History, Record, Results};
pub use settings::{Settings, Theme};

use crate::progress::{Progress, ProgressUpdate};
use format::Save;

/// How the name of a game's file begins.
const NAME_TIME: &str = "%Y%m%d-%H%M%S%.6f";
/// A half-written file this old was left by a program that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);

/// The folder that holds the settings, the autosaves and the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Store {
    home: PathBuf,
}

impl Store {
    /// The store in `home`. Nothing is created until there is something to keep.
    pub fn at(home: impl Into<PathBuf>) -> Self {
        Self { home: home.into() }
    }

    /// The store in `C4_HOME`, or else in the platform's folder for data, if there is one.
    pub fn locate() -> Option<Self> {
        if let Some(home) = env::var_os("C4_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::at(home));
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self::at(platform.data_dir().join("c4")))
    }

    /// Every game, finished or not, and every study.
    pub fn history(&self) -> History {
        let folders = [self.autosaves(), self.finished(), self.studies()];
        History::read(folders.iter().flat_map(|folder| games_in(folder)))
    }

    /// Deletes a game or a study for good.
    ///
    /// # Errors
    ///
    /// If its file cannot be removed.
    pub fn delete(&self, entry: &Entry) -> Result<(), StoreError> {
        let _turn = self.take_turn();
        file::remove(&entry.path)
    }

    /// The last game or open study that can be read, and what is wrong with any file that is newer.
    pub fn latest(&self) -> (Option<Entry>, Vec<StoreError>) {
        // The history may be long. Of the files that are still named by their time, only the last
        // that can be read is a candidate.
        let (dated, mut paths): (Vec<_>, Vec<_>) =
            games_in(&self.finished()).into_iter().partition(|path| is_dated(path));
        let readable = dated.iter().rposition(|path| file::read(path, Save::read).is_ok());
        paths.extend_from_slice(&dated[readable.unwrap_or(0)..]);
        paths.extend(games_in(&self.autosaves()));
        paths.extend(games_in(&self.studies()).into_iter().max_by_key(|path| modified(path)));

        let entries = History::read(paths.clone()).entries;
        let latest = entries.into_iter().find(|entry| !entry.is_closed_study());
        let since = latest.as_ref().and_then(|entry| modified(&entry.path));
        paths.retain(|path| modified(path) >= since);
        (latest, History::read(paths).problems)
    }

    /// The last `count` finished games that still have the names that they were given.
    pub(crate) fn recent(&self, count: usize) -> History {
        let dated = games_in(&self.finished()).into_iter().filter(|path| is_dated(path));
        History::read(dated.rev().take(count))
    }

    /// The remembered settings, or the defaults if there are none.
    ///
    /// # Errors
    ///
    /// If their file cannot be read, is damaged, or is from a newer version.
    pub fn settings(&self) -> Result<Settings, StoreError> {
        file::read_or_default(&self.settings_file())
    }

    pub(crate) fn save_settings(&self, settings: &Settings) -> Result<(), StoreError> {
        file::write_private(&self.settings_file(), settings)
    }

    /// The progress in puzzles and lessons.
    ///
    /// # Errors
    ///
    /// If its file cannot be read, is damaged, or is from a newer version.
    pub fn progress(&self) -> Result<Progress, StoreError> {
        file::read_or_default(&self.progress_file())
    }

    /// Adds to the progress on disk, which another copy of the program may be adding to as well.
    pub(crate) fn record(&self, update: &ProgressUpdate) -> Result<Progress, StoreError> {
        let _lock = file::lock(&self.home.join("progress.lock"))?;
        let mut progress = self.progress()?;
        progress.record(update);
        file::write_private(&self.progress_file(), &progress)?;
        Ok(progress)
    }

    /// Keeps other copies of the program from changing a game until the result is dropped. Where
    /// that cannot be had, it is better to save without it than not to save.
    fn take_turn(&self) -> Option<fs::File> {
        file::lock(&self.home.join("games.lock")).ok()
    }

    /// Removes the half-written files of programs that were killed. One that stays does no harm.
    fn sweep(&self) {
        let folders = [self.home.clone(), self.autosaves(), self.finished(), self.studies()];
        for path in folders.iter().flat_map(|folder| files_in(folder)) {
            if is_abandoned(&path) {
                fs::remove_file(path).ok();
            }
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

/// A name that sorts by time.
fn fresh_name() -> String {
    format!("{}-{:08x}.json", Timestamp::now().strftime(NAME_TIME), fastrand::u32(..))
}

/// Whether the file has such a name, and not one that a person has given it.
fn is_dated(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()?.rsplit_once('-'));
    name.is_some_and(|(time, _)| DateTime::strptime(NAME_TIME, time).is_ok())
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_file())
}

/// The saves in `folder`, in the order of their names.
fn games_in(folder: &Path) -> Vec<PathBuf> {
    let is_json = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "json");
    let mut paths: Vec<_> = files_in(folder).filter(is_json).collect();
    paths.sort();
    paths
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|found| found.modified()).ok()
}

fn is_abandoned(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(file::UNFINISHED_PREFIX))
        && modified(path).and_then(|time| time.elapsed().ok()).is_some_and(|age| age > ABANDONED)
}
