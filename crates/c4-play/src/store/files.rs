//! Where a store keeps its files: on a disk, or in a browser.

use std::any::Any;
use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::{self, FormatError};
use crate::text::{TextError, printable};

/// Texts under paths. Each change is made whole or not at all, and makes any folder that it needs.
pub trait Files: Debug + Send + Sync {
    /// The files in `folder`, in any order.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Whether there is a file at `path`.
    fn has(&self, path: &Path) -> bool;

    /// The text of a file.
    fn read(&self, path: &Path) -> Result<String, TextError>;

    /// Replaces a file, or makes it.
    fn write(&self, path: &Path, text: &str) -> io::Result<()>;

    /// Moves a file.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Waits until no other copy of the program holds `path`, and holds it until the result is
    /// dropped.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;

    /// Removes from `folder` what a program that was killed has left half written.
    fn sweep(&self, _folder: &Path) {}
}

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
    #[error("{} exists and is not an export, so it is left as it is", name(.0))]
    NoExport(PathBuf),
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl dyn Files {
    pub(super) fn load<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, FormatError>,
    ) -> Result<T, StoreError> {
        let text = self.read(path).map_err(|error| StoreError::Read(path.to_owned(), error))?;
        parse(&text).map_err(|error| StoreError::Format(path.to_owned(), error))
    }

    /// Reads a file with a version, which need not be there yet.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is damaged, or is from a newer version.
    pub fn load_or_default<T: DeserializeOwned + Default>(
        &self,
        path: &Path,
    ) -> Result<T, StoreError> {
        if self.has(path) { self.load(path, format::from_text) } else { Ok(T::default()) }
    }

    /// Writes `fields` as a file with a version.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn keep(&self, path: &Path, fields: &impl Serialize) -> Result<(), StoreError> {
        let result = self.write(path, &format::to_text(fields));
        result.map_err(|error| StoreError::Write(path.to_owned(), error))
    }

    pub(super) fn delete(&self, path: &Path) -> Result<(), StoreError> {
        self.remove(path).map_err(|error| StoreError::Delete(path.to_owned(), error))
    }
}
