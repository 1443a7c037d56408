//! A store on a disk, where a file is replaced atomically.

use std::any::Any;
use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use jiff::Timestamp;

use super::format::{Save, to_save};
use super::{Entry, Export, Files, Imported, Store, StoreError, Tag};
use crate::saved::SavedGame;
use crate::text::{self, TextError};

/// Why [`Store::locate`] finds nothing.
pub const NO_HOME: &str = "there is no home folder; C4_HOME can name one";

/// A half-written file this old was left by a program that was killed.
pub(super) const ABANDONED: Duration = Duration::from_secs(3600);
/// How the name of a file begins while it is being written.
pub(super) const UNFINISHED_PREFIX: &str = ".c4-tmp";
/// How often a file that another program has open is tried again, and the pause before each try.
const RETRIES: usize = 10;
const PAUSE: Duration = Duration::from_millis(50);

impl Store {
    /// The store in the folder `home` of the disk.
    pub fn at(home: impl Into<PathBuf>) -> Self {
        Self::new(Arc::new(Disk), home)
    }

    /// The store of the profile that was chosen last: in `C4_HOME`, or else in the platform's folder
    /// for data, if there is one.
    pub fn locate() -> Option<Self> {
        if let Some(home) = env::var_os("C4_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::at(home).chosen());
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self::at(platform.data_dir().join("c4")).chosen())
    }

    /// The last game or open study that can be read, and what is wrong with any file that is newer.
    pub fn latest(&self) -> (Option<Entry>, Vec<StoreError>) {
        // The history may be long. Of the files that are still named by their time, only the last
        // that can be read is a candidate.
        let (dated, mut paths): (Vec<_>, Vec<_>) =
            self.games_in(self.finished()).into_iter().partition(|path| Tag::of(path).is_some());
        let readable = dated.iter().rposition(|path| self.files.load(path, Save::read).is_ok());
        paths.extend_from_slice(&dated[readable.unwrap_or(0)..]);
        paths.extend(self.games_in(self.autosaves()));
        paths.extend(self.games_in(self.studies()).into_iter().max_by_key(|path| modified(path)));

        let is_closed = |entry: &Entry| entry.saved.study.as_ref().is_some_and(|it| it.is_closed);
        let latest = self.read(paths.clone()).entries.into_iter().find(|entry| !is_closed(entry));
        let since = latest.as_ref().and_then(|entry| modified(&entry.path));
        paths.retain(|path| modified(path) >= since);
        (latest, self.read(paths).problems)
    }

    /// Writes an [export](Self::export) to `path`, in place of an earlier one or an empty file and
    /// of nothing else. Gives what is wrong with each game that it has to leave out.
    ///
    /// # Errors
    ///
    /// If something else is there, or the progress cannot be read, or the file cannot be written.
    pub fn export_file(&self, path: &Path) -> Result<Vec<StoreError>, StoreError> {
        let is_free = path.metadata().map_or(true, |found| found.is_file() && found.len() == 0);
        if !is_free && Export::read_file(path).is_err() {
            return Err(StoreError::NoExport(path.to_owned()));
        }
        let (text, problems) = self.export()?;
        replace_file(path, text.as_bytes())
            .map_err(|error| StoreError::Write(path.to_owned(), error))?;
        Ok(problems)
    }

    /// A path for an export that is no other file's, and that deleting a profile leaves alone.
    pub fn export_path(&self) -> PathBuf {
        self.root.join(format!("export-{}", Tag::fresh().file_name(Timestamp::now())))
    }

    /// [Imports](Self::import) the file at `path`.
    ///
    /// # Errors
    ///
    /// If any of it cannot be read. Nothing has changed then.
    pub fn import_file(&self, path: &Path) -> Result<Imported, StoreError> {
        self.import(Export::read_file(path)?)
    }
}

impl Export {
    /// Reads the export at `path`.
    ///
    /// # Errors
    ///
    /// If any of it cannot be read.
    pub fn read_file(path: &Path) -> Result<Self, StoreError> {
        let text = text::read_at_most(path, Self::MAX_SIZE);
        let text = text.map_err(|error| StoreError::Read(path.to_owned(), error))?;
        Self::read(&text).map_err(|error| StoreError::Format(path.to_owned(), error))
    }
}

#[derive(Debug)]
pub(super) struct Disk;

impl Files for Disk {
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        // Asking for each file's details would take most of the time in a long history.
        let is_file = |entry: &fs::DirEntry| {
            entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file()
        };
        entries.filter(is_file).map(|entry| entry.path()).collect()
    }

    fn has(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path) -> Result<String, TextError> {
        text::read(path)
    }

    /// Only its owner can read the file.
    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        patiently(|| {
            fs::create_dir_all(folder_of(path))?;
            replace(path, temporary().tempfile_in(folder_of(path))?, text.as_bytes())
        })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        patiently(|| fs::create_dir_all(folder_of(to)).and_then(|()| fs::rename(from, to)))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        patiently(|| fs::remove_file(path))
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(folder_of(path))?;
        let file = File::create(path)?;
        file.lock()?;
        Ok(Box::new(file))
    }

    /// One that stays does no harm.
    fn sweep(&self, folder: &Path) {
        for path in self.list(folder).into_iter().filter(|path| is_abandoned(path)) {
            fs::remove_file(path).ok();
        }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|found| found.modified()).ok()
}

fn is_abandoned(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(UNFINISHED_PREFIX))
        && modified(path).and_then(|time| time.elapsed().ok()).is_some_and(|age| age > ABANDONED)
}

/// Writes a named save. It replaces an earlier save or an empty file, and nothing else.
///
/// # Errors
///
/// If something else is at `path`, or it cannot be written.
pub fn save_as(path: &Path, saved: &SavedGame) -> Result<(), StoreError> {
    if let Ok(found) = fs::metadata(path)
        && !(found.is_file()
            && (found.len() == 0 || <dyn Files>::load(&Disk, path, Save::read).is_ok()))
    {
        return Err(StoreError::InTheWay(path.to_owned()));
    }
    replace_file(path, to_save(saved).as_bytes())
        .map_err(|error| StoreError::Write(path.to_owned(), error))
}

/// Writes a file of the player's choosing, whole or not at all.
///
/// # Errors
///
/// If it cannot be written. Whatever was at `path` is still there then.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a link would replace the link, not the file that it names.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    patiently(|| {
        let file = temporary().make_in(folder_of(&target), |path| File::create_new(path))?;
        replace(&target, file, bytes)
    })
}

/// A reader sees the old file or the new one, whole, whenever the program or the machine stops.
/// The new one has the old one's permissions, and those must allow writing.
fn replace(path: &Path, mut file: tempfile::NamedTempFile, bytes: &[u8]) -> io::Result<()> {
    match File::options().write(true).open(path) {
        Ok(old) => file.as_file().set_permissions(old.metadata()?.permissions())?,
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}

/// Windows refuses to change a file that another program has open, as a virus scanner or a sync
/// client does for a moment after each change.
fn patiently(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    // ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
    let is_busy = |error: &io::Error| matches!(error.raw_os_error(), Some(5 | 32 | 33));
    for _ in 0..RETRIES {
        match change() {
            Err(error) if cfg!(windows) && is_busy(&error) => thread::sleep(PAUSE),
            result => return result,
        }
    }
    change()
}

fn temporary() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(UNFINISHED_PREFIX);
    builder
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
