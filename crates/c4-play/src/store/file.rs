//! Reading a stored file, and replacing one atomically.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::{self, FormatError, Save, SaveData};
use crate::saved::SavedGame;
use crate::text::{self, TextError, printable};

/// How the name of a file begins while it is being written.
pub(super) const UNFINISHED_PREFIX: &str = ".c4-tmp";
/// How often a file that another program has open is tried again, and the pause before each try.
const RETRIES: usize = 10;
const PAUSE: Duration = Duration::from_millis(50);

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum StoreError {
    #[error("cannot read {}: {}", name(.0), .1)]
    Read(PathBuf, TextError),
    #[error("cannot use {}: {}", name(.0), .1)]
    Format(PathBuf, FormatError),
    #[error("cannot write {}: {}", name(.0), .1)]
    Write(PathBuf, io::Error),
    #[error("cannot delete {}: {}", name(.0), .1)]
    Delete(PathBuf, io::Error),
    #[error("{} exists and is not a save that this c4 can read, so it is left as it is", name(.0))]
    InTheWay(PathBuf),
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(super) fn read<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, FormatError>,
) -> Result<T, StoreError> {
    let text = text::read(path).map_err(|error| StoreError::Read(path.to_owned(), error))?;
    parse(&text).map_err(|error| StoreError::Format(path.to_owned(), error))
}

/// Reads one of the store's own files, which need not be there yet.
pub(super) fn read_or_default<T: DeserializeOwned + Default>(path: &Path) -> Result<T, StoreError> {
    if path.exists() { read(path, format::from_text) } else { Ok(T::default()) }
}

/// Writes one of the store's own files, making its folder if need be. Only its owner can read it.
pub(super) fn write_private(path: &Path, fields: &impl Serialize) -> Result<(), StoreError> {
    let write = || {
        fs::create_dir_all(folder_of(path))?;
        replace(
            path,
            temporary().tempfile_in(folder_of(path))?,
            format::to_text(fields)?.as_bytes(),
        )
    };
    patiently(write).map_err(|error| StoreError::Write(path.to_owned(), error))
}

/// Waits until no other copy of the program holds `path`, and holds it until the file is dropped.
pub(super) fn lock(path: &Path) -> Result<File, StoreError> {
    let lock = || {
        fs::create_dir_all(folder_of(path))?;
        let file = File::create(path)?;
        file.lock()?;
        Ok(file)
    };
    lock().map_err(|error| StoreError::Write(path.to_owned(), error))
}

/// Moves one of the store's own files, making its new folder if need be.
pub(super) fn rename(from: &Path, to: &Path) -> Result<(), StoreError> {
    let rename = || fs::create_dir_all(folder_of(to)).and_then(|()| fs::rename(from, to));
    patiently(rename).map_err(|error| StoreError::Write(to.to_owned(), error))
}

pub(super) fn remove(path: &Path) -> Result<(), StoreError> {
    patiently(|| fs::remove_file(path)).map_err(|error| StoreError::Delete(path.to_owned(), error))
}

/// Writes a named save. It replaces an earlier save or an empty file, and nothing else.
///
/// # Errors
///
/// If something else is at `path`, or it cannot be written.
pub fn save_as(path: &Path, saved: &SavedGame) -> Result<(), StoreError> {
    if let Ok(found) = fs::metadata(path)
        && !(found.is_file() && (found.len() == 0 || read(path, Save::read).is_ok()))
    {
        return Err(StoreError::InTheWay(path.to_owned()));
    }
    format::to_text(&SaveData::now(saved, None))
        .and_then(|text| replace_file(path, text.as_bytes()))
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
