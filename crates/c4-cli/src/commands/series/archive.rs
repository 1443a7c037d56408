//! Writing a match's games as saves.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use c4_play::store::save_as;
use c4_play::text::file_name;
use c4_play::{SavedGame, Seat, Seats};

use super::referee::{Contestant, Played};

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

    /// An engine is saved as a person with its name, so opening the save runs nothing. A forfeit
    /// is a resignation.
    pub(super) fn write(
        &self,
        number: usize,
        played: &Played,
        contestants: &[Contestant; 2],
    ) -> Result<()> {
        let mut saved = SavedGame::from_game(played.game.clone(), Seats::HUMANS);
        saved.resigned = played.forfeit.as_ref().map(|&(loser, _)| loser);
        for (contestant, color) in contestants.iter().zip(played.colors) {
            match contestant {
                Contestant::Level { level, .. } => saved.seats[color] = Seat::Computer(*level),
                Contestant::Engine(engine) => saved.names.set(color, engine.name()),
            }
        }
        let name = format!("{PREFIX}{number:0width$}.json", width = self.width);
        Ok(save_as(&self.folder.join(name), &saved)?)
    }
}
