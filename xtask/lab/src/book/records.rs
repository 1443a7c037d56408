//! The book's records as a file. Any of them may be missing, so the file is its own checkpoint.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::ensure;
use c4_ai::Score;
use c4_ai::lab::{book_entry, book_key, book_record, book_record_key};
use c4_core::{Column, Position};

use super::file;

/// The book is embedded in every program, so its records stay within 3 MB.
const MAX_RECORDS: usize = 3_000_000 / 8;

#[derive(Debug)]
pub(super) struct RecordFile {
    path: PathBuf,
    records: BTreeMap<u64, [u8; 8]>,
}

impl RecordFile {
    pub(super) fn open(path: PathBuf) -> anyhow::Result<Self> {
        let bytes = file::read(&path)?;
        let (records, rest) = bytes.as_chunks();
        let is_sorted = records.is_sorted_by_key(|&record| book_record_key(record));
        ensure!(rest.is_empty() && is_sorted, "{} is not a book's records", path.display());
        Ok(Self {
            records: records.iter().map(|&record| (book_record_key(record), record)).collect(),
            path,
        })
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

    pub(super) fn save(&self) -> anyhow::Result<()> {
        ensure!(self.len() <= MAX_RECORDS, "the book has outgrown its {MAX_RECORDS} records");
        file::replace(&self.path, &self.records.values().flatten().copied().collect::<Vec<_>>())
    }
}
