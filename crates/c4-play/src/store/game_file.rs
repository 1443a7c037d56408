//! The file of one game or study, which other copies of the program may have open too.

use std::path::PathBuf;

use jiff::Timestamp;

use super::format::{self, Rejoin, SaveData};
use super::{Entry, Store, StoreError, Tag};
use crate::saved::SavedGame;

/// What one game has on disk.
#[derive(Debug, Default)]
pub(crate) struct GameFile {
    /// The file that further moves replace, and what this copy last read or wrote there.
    open: Option<(PathBuf, SavedGame)>,
    /// The game as it went into the history, so that undo and redo do not enter it twice.
    finished: Option<SavedGame>,
    tag: Option<Tag>,
}

impl GameFile {
    /// For a game that comes from elsewhere: from the history's `entry`, or finished already.
    pub(crate) fn of(saved: &SavedGame, entry: Option<&Entry>) -> Self {
        Self {
            open: entry.and_then(Entry::autosave).map(|path| (path.to_owned(), saved.clone())),
            finished: saved.status().is_over().then(|| saved.clone()),
            tag: entry.and_then(Entry::tag),
        }
    }

    pub(crate) const fn tag(&self) -> Option<Tag> {
        self.tag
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
        let holds = |path, known| {
            store.files.load(path, format::parse).is_ok_and(|found| found.has_play_of(known))
        };
        let own_path = match &self.open {
            Some((path, known)) if holds(path, known) => Some(path.clone()),
            Some((_, known)) if known.has_play_of(saved) => return Ok(()),
            _ => None,
        };
        let is_finished = saved.status().is_over() && saved.study.is_none();
        let is_known = self.finished.as_ref().is_some_and(|known| known.has_play_of(saved));
        // A game that was called off leaves nothing behind.
        if is_finished && (is_known || saved.result().is_none()) {
            self.open = None;
            return own_path.map_or(Ok(()), |path| store.files.delete(&path));
        }

        let now = Timestamp::now();
        let path = own_path.unwrap_or_else(|| {
            store.sweep();
            let folder = if saved.study.is_some() { store.studies() } else { store.autosaves() };
            folder.join(Tag::fresh().file_name(now))
        });
        store.files.keep(&path, &SaveData::new(saved, now, rejoin.filter(|_| !is_finished)))?;
        let tag = *self.tag.insert(Tag::of(&path).unwrap_or_else(Tag::fresh));
        if !is_finished {
            self.open = Some((path, saved.clone()));
            return Ok(());
        }
        // The file is moved, not copied, so a kill at any moment leaves the game in one place.
        (self.open, self.finished) = (None, Some(saved.clone()));
        let last = store.finished().join(tag.file_name(now));
        store.files.rename(&path, &last).map_err(|error| StoreError::Write(last, error))?;
        store.partners(saved).iter().try_for_each(|partner| {
            let copy = partner.finished().join(tag.file_name(now));
            partner.files.keep(&copy, &SaveData::new(saved, now, None))
        })
    }
}
