//! The book as a file. A partial book is a valid one, so the file is its own checkpoint.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, ensure};
use c4_ai::Score;
use c4_ai::lab::{book_entry, book_key, book_record, book_record_key};
use c4_core::{Column, Position};

/// The book is embedded in every program, so it stays within 3 MB.
const MAX_RECORDS: usize = 3_000_000 / 8;

#[derive(Debug)]
pub(super) struct BookFile {
    path: PathBuf,
    records: BTreeMap<u64, [u8; 8]>,
}

impl BookFile {
    /// Reads the book at `path`. A missing file is an empty book.
    pub(super) fn open(path: PathBuf) -> anyhow::Result<Self> {
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            other => other.with_context(|| format!("cannot read {}", path.display()))?,
        };
        let (records, rest) = bytes.as_chunks();
        let is_sorted = records.is_sorted_by_key(|&record| book_record_key(record));
        ensure!(rest.is_empty() && is_sorted, "{} is not a book", path.display());
        Ok(Self { records: records.iter().map(|&it| (book_record_key(it), it)).collect(), path })
    }

    pub(super) fn len(&self) -> usize {
        self.records.len()
    }

    /// The score of `position`, and a best move.
    pub(super) fn get(&self, position: &Position) -> Option<(Score, Column)> {
        book_entry(&[*self.records.get(&book_key(position))?], position)
    }

    pub(super) fn insert(&mut self, position: &Position, score: Score, best: Column) {
        self.records.insert(book_key(position), book_record(position, score, best));
    }

    /// Replaces the file in one step.
    pub(super) fn save(&self) -> anyhow::Result<()> {
        ensure!(self.len() <= MAX_RECORDS, "the book has outgrown its {MAX_RECORDS} records");
        let draft = self.path.with_extension("draft");
        fs::write(&draft, self.records.values().flatten().copied().collect::<Vec<_>>())
            .and_then(|()| fs::rename(&draft, &self.path))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}
