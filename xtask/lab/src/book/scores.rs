//! The scores of ply 12 as a file. Any of them may be missing, so the file is its own checkpoint.

use std::path::PathBuf;

use anyhow::ensure;
use c4_ai::Score;
use c4_ai::lab::{ScoreBlock, book_block_key, book_score, set_book_score};
use c4_core::Position;

use super::file;

#[derive(Debug)]
pub(super) struct ScoreFile {
    path: PathBuf,
    blocks: Vec<ScoreBlock>,
}

impl ScoreFile {
    pub(super) fn open(path: PathBuf) -> anyhow::Result<Self> {
        let bytes = file::read(&path)?;
        let blocks: &[ScoreBlock] = bytes.as_chunks().0.as_chunks().0;
        let is_sound =
            size_of_val(blocks) == bytes.len() && blocks.is_sorted_by_key(book_block_key);
        ensure!(is_sound, "{} is not a book's scores", path.display());
        Ok(Self { blocks: blocks.to_vec(), path })
    }

    /// The score of a position of plies 10 to 12.
    pub(super) fn get(&self, position: &Position) -> Option<Score> {
        book_score(&self.blocks, position)
    }

    pub(super) fn insert(&mut self, position: &Position, score: Score) {
        set_book_score(&mut self.blocks, position, score);
    }

    pub(super) fn save(&self) -> anyhow::Result<()> {
        file::replace(&self.path, self.blocks.as_flattened().as_flattened())
    }
}
