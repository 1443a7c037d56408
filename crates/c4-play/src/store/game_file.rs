//! The file of one game or study, which other copies of the program may have open too.

use std::path::{Path, PathBuf};

use super::file::{self, StoreError};
use super::format::{self, Rejoin, SaveData};
use super::{Store, fresh_name};
use crate::saved::SavedGame;

/// What one game has on disk.
#[derive(Debug, Default)]
pub(crate) struct GameFile {
    /// The file that further moves replace, and what this copy last read or wrote there.
    open: Option<(PathBuf, SavedGame)>,
    /// The game as it went into the history, so that undo and redo do not enter it twice.
    finished: Option<SavedGame>,
}

impl GameFile {
    /// For a game that comes from elsewhere: from the file at `path`, or finished already.
    pub(crate) fn of(saved: &SavedGame, path: Option<&Path>) -> Self {
        Self {
            open: path.map(|path| (path.to_owned(), saved.clone())),
            finished: saved.status().is_over().then(|| saved.clone()),
        }
    }

    /// An empty board gets no file of its own, unless there is an online seat to remember.
    ///
    /// If another copy has played on in the file, or it was deleted, the next move here starts a
    /// new one. So neither line of play is lost.
    pub(crate) fn save(
        &mut self,
        store: &Store,
        saved: &SavedGame,
        rejoin: Option<&Rejoin>,
    ) -> Result<(), StoreError> {
        let is_blank = saved.game.position().ply() == 0 && saved.study.is_none();
        if is_blank && self.open.is_none() && rejoin.is_none() {
            return Ok(());
        }
        let _turn = store.take_turn();
        let own_path = match &self.open {
            Some((path, known)) if holds(path, known) => Some(path.clone()),
            Some((_, known)) if known.has_play_of(saved) => return Ok(()),
            _ => None,
        };
        let is_finished = saved.status().is_over() && saved.study.is_none();
        if is_finished && self.finished.as_ref().is_some_and(|known| known.has_play_of(saved)) {
            self.open = None;
            return own_path.map_or(Ok(()), |path| file::remove(&path));
        }

        let path = own_path.unwrap_or_else(|| {
            store.sweep();
            let folder = if saved.study.is_some() { store.studies() } else { store.autosaves() };
            folder.join(fresh_name())
        });
        file::write_private(&path, &SaveData::now(saved, rejoin.filter(|_| !is_finished)))?;
        if !is_finished {
            self.open = Some((path, saved.clone()));
            return Ok(());
        }
        // The file is moved, not copied, so a kill at any moment leaves the game in one place.
        *self = Self::of(saved, None);
        file::rename(&path, &store.finished().join(fresh_name()))
    }
}

fn holds(path: &Path, known: &SavedGame) -> bool {
    file::read(path, format::parse).is_ok_and(|found| found.has_play_of(known))
}
