//! Giving the book's files their scores. Any may be missing, so a file is its own checkpoint.

use std::path::PathBuf;

use anyhow::{Context, Result};
use c4_ai::lab::{BOOK_PLIES, Book, set_book_score};
use c4_ai::{Limits, Solver};

use super::leaves::Leaf;
use crate::file;

/// The positions between two checkpoints: about a minute of one core.
const BATCH: usize = 20_000;

#[derive(Debug)]
pub(super) struct Files {
    folder: PathBuf,
    contents: [Vec<u8>; BOOK_PLIES.len()],
}

impl Files {
    pub(super) fn open(folder: PathBuf) -> Result<Self> {
        let mut files = Self { folder, contents: Default::default() };
        for index in 0..BOOK_PLIES.len() {
            files.contents[index] = file::read(&files.path(index))?;
        }
        Ok(files)
    }

    pub(super) fn book(&self) -> Book<'_> {
        Book(self.contents.each_ref().map(Vec::as_slice))
    }

    /// Solves those of `leaves`, which are of the last ply, that the book has no score of.
    pub(super) fn solve_missing(&mut self, leaves: &[Leaf], solver: &mut Solver) -> Result<()> {
        let last = BOOK_PLIES.len() - 1;
        let is_missing = |leaf: &&Leaf| self.book().score(&leaf.position()).is_none();
        let missing: Vec<_> = leaves.iter().filter(is_missing).collect();
        for (batch, done) in missing.chunks(BATCH).zip(1..) {
            let positions: Vec<_> = batch.iter().map(|leaf| leaf.position()).collect();
            for (position, score) in positions.iter().zip(solver.label(&positions, &Limits::none()))
            {
                set_book_score(&mut self.contents[last], position, score?);
            }
            file::replace(&self.path(last), &self.contents[last])?;
            eprintln!("{} positions are left", missing.len().saturating_sub(done * BATCH));
        }
        Ok(())
    }

    /// Makes the file of `ply` anew, by minimax over the later ones.
    pub(super) fn derive(&mut self, ply: usize, leaves: &[Leaf]) -> Result<()> {
        let index = BOOK_PLIES.iter().position(|&other| other == ply).context("no such file")?;
        self.contents[index].clear();
        let mut content = Vec::new();
        for position in leaves.iter().map(|leaf| leaf.position()) {
            let score = self.book().score(&position).context("a later position is missing")?;
            set_book_score(&mut content, &position, score);
        }
        self.contents[index] = content;
        file::replace(&self.path(index), &self.contents[index])
    }

    fn path(&self, index: usize) -> PathBuf {
        self.folder.join(format!("ply-{}.bin", BOOK_PLIES[index]))
    }
}

#[cfg(test)]
mod tests {
    use c4_core::Game;

    use super::*;
    use crate::book::leaves::{LAST_PLY, leaves};

    #[test]
    fn a_build_carries_on_from_its_files() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Files::open(folder.path().to_owned()).unwrap();
        let opening: Game = "444555542".parse().unwrap();
        let last = leaves(opening.moves(), LAST_PLY);
        let mut solver = Solver::builder().table_mb(16).threads(2).book(false).build().unwrap();

        open().solve_missing(&last[..20], &mut solver).unwrap();
        assert_eq!(open().book().score(opening.position()), None);
        open().solve_missing(&last, &mut solver).unwrap();
        let nodes = solver.nodes();
        open().solve_missing(&last, &mut solver).unwrap();
        assert_eq!(solver.nodes(), nodes, "nothing is solved twice");

        let mut files = open();
        files.derive(9, &leaves(opening.moves(), 9)).unwrap();
        std::fs::remove_file(files.path(4)).unwrap();
        let solved = solver.score(opening.position(), &Limits::none()).unwrap();
        assert_eq!(open().book().score(opening.position()), solved.exact());
    }
}
