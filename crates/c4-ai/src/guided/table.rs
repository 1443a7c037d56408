//! What the guided search remembers, from move to move and between threads.
//!
//! An entry is one word, so it is never torn:
//!
//! ```text
//! 63     35 34   32 31   23 22    18 17   16 15    0
//! | check  | age   | depth | column | bound | value |
//! ```
//!
//! The check is only a part of the position's hash. A collision can mislead the search, which
//! proves nothing, but cannot make it play an illegal move. A bucket has two entries: the deepest
//! of this search, and the newest.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::cpu::prefetch;
use crate::search::Bound;

/// The greatest depth that an entry holds.
pub(super) const MAX_DEPTH: i32 = 511 * DEPTH_STEP;

/// Depths are kept in multiples of this.
const DEPTH_STEP: i32 = 4;
const CHECK_SHIFT: u32 = 35;

/// The result of searching one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) value: i32,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    /// The index of the column that did best.
    pub(super) column: usize,
}

impl Entry {
    /// Whether it comes from a search to `depth`, as closely as the table tells depths apart.
    pub(super) const fn reaches(self, depth: i32) -> bool {
        self.depth + DEPTH_STEP > depth
    }

    fn pack(self) -> u64 {
        let depth = (self.depth.min(MAX_DEPTH) / DEPTH_STEP) as u64;
        let bound = self.bound as u64 + 1;
        depth << 23 | (self.column as u64) << 18 | bound << 16 | u64::from(self.value as u16)
    }

    fn unpack(word: u64) -> Option<Self> {
        let bounds = [None, Some(Bound::Lower), Some(Bound::Exact), Some(Bound::Upper)];
        Some(Self {
            value: (word as i16).into(),
            bound: bounds[(word >> 16 & 3) as usize]?,
            depth: (word >> 23 & 511) as i32 * DEPTH_STEP,
            column: (word >> 18 & 31) as usize,
        })
    }
}

/// The table as one search sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Table<'a> {
    buckets: &'a [[AtomicU64; 2]],
    age: u64,
}

impl<'a> Table<'a> {
    /// The table in `words`, for the search with this number.
    pub(super) fn new(words: &'a [AtomicU64], search: u8) -> Self {
        Self { buckets: words.as_chunks().0, age: u64::from(search % 8) }
    }

    #[inline]
    pub(super) fn prefetch(self, hash: u64) {
        prefetch(self.bucket(hash));
    }

    #[inline]
    pub(super) fn get(self, hash: u64) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|word| word.load(Relaxed));
        words.find(|word| word >> CHECK_SHIFT == check(hash)).and_then(Entry::unpack)
    }

    #[inline]
    pub(super) fn put(self, hash: u64, entry: Entry) {
        let [deepest, newest] = self.bucket(hash);
        let rival = deepest.load(Relaxed);
        let stays = rival >> CHECK_SHIFT != check(hash)
            && rival >> 32 & 7 == self.age
            && Entry::unpack(rival).is_some_and(|rival| rival.depth > entry.depth);
        let word = check(hash) << CHECK_SHIFT | self.age << 32 | entry.pack();
        if stays { newest } else { deepest }.store(word, Relaxed);
    }

    #[inline]
    fn bucket(self, hash: u64) -> &'a [AtomicU64; 2] {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize]
    }
}

/// The 29 bits below those that choose the bucket in a table of the usual size.
const fn check(hash: u64) -> u64 {
    hash << 22 >> CHECK_SHIFT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_keeps_the_deepest_entry_until_the_next_search() {
        let words = [const { AtomicU64::new(0) }; 2];
        let entry = |depth| Entry { value: -29_990, bound: Bound::Upper, depth, column: 19 };
        let [deep, first, second] = [1 << 20, 2 << 20, 3 << 20];
        let table = Table::new(&words, 7);
        assert_eq!(table.get(0), None);
        table.put(deep, entry(MAX_DEPTH));
        table.put(first, entry(8));
        table.put(second, entry(4));
        let found = [deep, first, second].map(|hash| table.get(hash));
        assert_eq!(found, [Some(entry(MAX_DEPTH)), None, Some(entry(4))]);

        Table::new(&words, 8).put(first, entry(8));
        assert_eq!((table.get(deep), table.get(first)), (None, Some(entry(8))));
    }
}
