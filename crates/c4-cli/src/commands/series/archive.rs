//! Writing a match's games as saves.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use c4_play::SavedGame;
use c4_play::store::save_as;
use c4_play::text::file_name;

const PREFIX: &str = "game-";

pub(super) struct Archive {
    folder: PathBuf,
    /// The digits of a game's number, so that the names sort.
    width: usize,
}

impl Archive {
    /// Makes `folder` if need be. Another match's games are neither replaced nor mixed with these.
    pub(super) fn open(folder: &Path, games: usize) -> Result<Self> {
        let name = file_name(folder);
        let entries = fs::create_dir_all(folder)
            .and_then(|()| fs::read_dir(folder))
            .with_context(|| format!("--save: cannot use {name} as a folder"))?;
        let mut files = entries.flatten().map(|entry| entry.file_name());
        if files.any(|file| file.to_string_lossy().starts_with(PREFIX)) {
            bail!("--save: {name} holds games already; name another folder, or remove them");
        }
        Ok(Self { folder: folder.to_owned(), width: games.to_string().len() })
    }

    pub(super) fn write(&self, number: usize, saved: &SavedGame) -> Result<()> {
        let name = format!("{PREFIX}{number:0width$}.json", width = self.width);
        Ok(save_as(&self.folder.join(name), saved)?)
    }
}
