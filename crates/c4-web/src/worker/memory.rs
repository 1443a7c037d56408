//! The store's files, in memory. The worker keeps them in step with the browser's database.
//!
//! It hands each message over inside a transaction, which other tabs wait for. So that is the lock.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use c4_play::store::Files;
use c4_play::text::TextError;

/// Clones share the files.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    texts: BTreeMap<PathBuf, String>,
    changed: BTreeSet<PathBuf>,
}

impl Memory {
    /// Takes in a file of the database, or with no `text` its removal.
    pub(crate) fn load(&self, path: &str, text: Option<String>) {
        self.set(Path::new(path), text);
    }

    /// What the database has yet to be told, in the same form.
    pub(crate) fn take_changes(&self) -> Vec<(PathBuf, Option<String>)> {
        let State { texts, changed } = &mut *self.state();
        let with_text = |path: PathBuf| (path.clone(), texts.get(&path).cloned());
        mem::take(changed).into_iter().map(with_text).collect()
    }

    /// Gives the old text.
    fn set(&self, path: &Path, text: Option<String>) -> Option<String> {
        match text {
            Some(text) => self.state().texts.insert(path.to_owned(), text),
            None => self.state().texts.remove(path),
        }
    }

    fn change(&self, path: &Path, text: Option<String>) -> Option<String> {
        self.state().changed.insert(path.to_owned());
        self.set(path, text)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for Memory {
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.state().texts.keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn has(&self, path: &Path) -> bool {
        self.state().texts.contains_key(path)
    }

    fn read(&self, path: &Path) -> Result<String, TextError> {
        Ok(self.state().texts.get(path).cloned().ok_or(io::Error::from(ErrorKind::NotFound))?)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.change(path, Some(text.to_owned()));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.change(from, None).ok_or(ErrorKind::NotFound)?)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(path, None);
        Ok(())
    }

    fn lock(&self, _path: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
