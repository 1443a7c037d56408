//! Taking all of a player's games, studies and progress to another device, as one file.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::format::{self, FormatError, Save, SaveData};
use super::{Entry, Store, StoreError, Tag};
use crate::progress::{Progress, ProgressUpdate};
use crate::words::counted;

/// What an export holds. It has no secret of a seat, and no settings.
#[derive(Debug)]
pub struct Export {
    games: Vec<(Option<Tag>, Save)>,
    progress: Progress,
}

/// An [`Export`] in its file.
#[derive(Serialize, Deserialize)]
struct ExportData {
    games: Vec<Tagged>,
    progress: Progress,
}

#[derive(Serialize, Deserialize)]
struct Tagged {
    tag: Option<Tag>,
    #[serde(flatten)]
    save: SaveData,
}

impl Export {
    /// The largest file that is imported, in bytes. It has room for some 200,000 games.
    pub const MAX_SIZE: usize = 64 << 20;

    /// Reads an export, replaying every game through the rules.
    ///
    /// # Errors
    ///
    /// If any of it is damaged, or it is from a newer version.
    pub fn read(text: &str) -> Result<Self, FormatError> {
        let ExportData { games, progress } = format::from_text(text)?;
        let games = games.into_iter().map(|Tagged { tag, save }| Ok((tag, save.checked()?)));
        Ok(Self { games: games.collect::<Result<_, FormatError>>()?, progress })
    }
}

/// An entry with its tag, which is slow to read from its name for each game of an import.
type Known = (Option<Tag>, Entry);

/// What an import has brought. It displays as a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    new: usize,
    known: usize,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.new, self.known) {
            (0, _) => f.write_str("Imported your progress; there was no new game"),
            (new, 0) => write!(f, "Imported your progress and {}", counted(new, "game")),
            (new, _) => write!(f, "Imported your progress and {}", counted(new, "new game")),
        }
    }
}

impl Store {
    /// The text of an export, and what is wrong with each game that it has to leave out.
    ///
    /// # Errors
    ///
    /// If the progress cannot be read.
    pub fn export(&self) -> Result<(String, Vec<StoreError>), StoreError> {
        let history = self.history();
        let tagged = |entry: &Entry| Tagged {
            tag: entry.tag(),
            save: SaveData::new(&entry.saved, entry.time, None),
        };
        let games = history.entries.iter().map(tagged).collect();
        Ok((format::to_text(&ExportData { games, progress: self.progress()? }), history.problems))
    }

    /// Adds what this store lacks of `export`, so a second import changes nothing.
    ///
    /// A game that was played further on the other device replaces its earlier state here. If it
    /// went another way on each, both are kept.
    ///
    /// # Errors
    ///
    /// If a file cannot be written, or the progress here cannot be read.
    pub fn import(&self, export: Export) -> Result<Imported, StoreError> {
        let Export { games, progress } = export;
        let times = games.iter().map(|(_, save)| save.time);
        let searched = times.filter(|&time| progress.has_examined(time)).collect();
        self.record(&ProgressUpdate::Imported(progress.into(), searched))?;

        let _turn = self.take_turn();
        let mut entries = self.history().entries.into_iter().map(|it| (it.tag(), it)).collect();
        let mut imported = Imported::default();
        for (tag, save) in games {
            if self.take_in(&mut entries, tag.unwrap_or_else(Tag::fresh), save)? {
                imported.new += 1;
            } else {
                imported.known += 1;
            }
        }
        Ok(imported)
    }

    /// Adds one game to the store and to its `entries`, and says whether that was needed.
    fn take_in(&self, entries: &mut Vec<Known>, tag: Tag, save: Save) -> Result<bool, StoreError> {
        let Save { saved, time, .. } = save;
        let is_same_game = |(own, entry): &Known| {
            own.is_some_and(|own| own.is_kin_to(tag)) || entry.time == time && entry.saved == saved
        };
        if entries.iter().any(|known| is_same_game(known) && known.1.saved.includes(&saved)) {
            return Ok(false);
        }
        let is_earlier = |known: &Known| is_same_game(known) && saved.includes(&known.1.saved);
        let earlier = entries.iter().position(is_earlier).map(|index| entries.swap_remove(index).1);
        let is_free = |&tag: &Tag| entries.iter().all(|&(own, _)| own != Some(tag));
        let tag = earlier.as_ref().and_then(Entry::tag).or_else(|| tag.kin().find(is_free));

        let path = self.folder_for(&saved).join(tag.unwrap_or_else(Tag::fresh).file_name(time));
        self.files.keep(&path, &SaveData::new(&saved, time, None))?;
        if let Some(earlier) = earlier.filter(|earlier| earlier.path != path) {
            self.files.delete(&earlier.path)?;
        }
        entries.push((Tag::of(&path), Entry { saved, path, time, rejoin: None }));
        Ok(true)
    }
}
