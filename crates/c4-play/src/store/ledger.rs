//! The results of all finished games, without reading a file for each.
//!
//! A finished game's file never changes, so what was read from it stays true while it is there. The
//! ledger keeps that under the file's name, in pages that never change either. It is only a cache:
//! a page that is missing or damaged is made again.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::format::{self, Save};
use super::{Store, Tag};
use crate::played::Played;

/// Fewer games than this are read so quickly that they get no page.
const FEWEST: usize = 100;
/// More would take a page near the size of the largest file that is read.
const MOST: usize = 2000;

/// The name of a game's file, and the player's result in it if they have one.
type Line = (String, Option<Played>);

#[derive(Serialize, Deserialize)]
struct Page<L> {
    games: L,
}

impl Store {
    /// The player's finished games, the oldest first. A damaged one is left out.
    pub(crate) fn played(&self) -> Vec<Played> {
        let mut known = self.read_ledger();
        let (mut games, mut unread) = (Vec::new(), Vec::new());
        for path in self.games_in(self.finished()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if let Some(played) = known.remove(&*name) {
                games.extend(played);
            } else if let Ok(Save { saved, time, .. }) = self.files.load(&path, Save::read) {
                let played = Played::of(&saved, time);
                games.extend(played.clone());
                // A person may put another game under a name of their own.
                unread.extend(Tag::of(&path).map(|_| (name.into_owned(), played)));
            }
        }
        for lines in unread.chunks(MOST).filter(|lines| lines.len() >= FEWEST) {
            let path = self.ledger().join(format!("{}.json", Tag::fresh()));
            self.files.keep(&path, &Page { games: lines }).ok();
        }
        games.sort_unstable_by_key(|played| played.time);
        games
    }

    /// Removes the ledger, so that it keeps nothing of a game that is deleted.
    pub(super) fn forget_ledger(&self) {
        self.games_in(self.ledger()).iter().for_each(|path| self.forget_page(path));
    }

    fn read_ledger(&self) -> HashMap<String, Option<Played>> {
        let mut known = HashMap::new();
        for path in self.games_in(self.ledger()) {
            match self.files.load(&path, format::from_own_text::<Page<Vec<Line>>>) {
                Ok(page) => known.extend(page.games),
                Err(_) => self.forget_page(&path),
            }
        }
        known
    }

    fn forget_page(&self, path: &Path) {
        self.files.remove(path).ok();
    }

    pub(super) fn ledger(&self) -> PathBuf {
        self.home.join("ledger")
    }
}
