//! The transposition table: proved bounds by position, shared by all threads without waiting.
//!
//! Keys are exact. A look-up finds what was stored for that very position or nothing, however
//! threads interleave. A bucket has two entries: the one that took the most work, and the newest.
//!
//! The table is made of blocks of a megabyte, and uses only as many as it has entries for. It grows
//! by linear hashing: each new block takes over half of an old one's positions. So a short search
//! touches little memory, growing never pauses for long, and clearing is as quick as one block.

mod cache;
mod narrow;
#[cfg(test)]
mod tests;
mod wide;

use std::io;
use std::sync::Mutex;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::span::Span;
use crate::bitboard::Word;
use crate::cpu::prefetch;
use crate::memory::Memory;
pub(crate) use cache::Cache;

/// An entry's work is the logarithm of its node count, in four bits.
const MAX_WORK: u64 = 15;

/// The words in a block.
const BLOCK: usize = 1 << 17;

/// The table grows to keep this many buckets for each entry that was put in it.
const BUCKETS_PER_ENTRY: usize = 2;

/// The owner of the entries. It does not know their geometry, so it must be cleared when the rules
/// change.
#[derive(Debug)]
pub(crate) struct Table {
    memory: Memory,
    growth: Growth,
}

#[derive(Debug)]
struct Growth {
    /// How many blocks are in use. What the others hold means nothing.
    blocks: AtomicUsize,
    /// How many entries have been put since the table was cleared, until it is fully grown.
    entries: AtomicUsize,
    /// Held by the thread that adds a block.
    turn: Mutex<()>,
}

impl Growth {
    const fn new() -> Self {
        Self { blocks: AtomicUsize::new(1), entries: AtomicUsize::new(0), turn: Mutex::new(()) }
    }
}

impl Table {
    /// A table of up to `megabytes` × 2^20 bytes, at least one.
    pub(crate) fn new(megabytes: usize) -> io::Result<Self> {
        let bytes = megabytes.max(1).checked_mul(8 * BLOCK).ok_or(io::ErrorKind::OutOfMemory)?;
        Ok(Self { memory: Memory::zeroed(bytes)?, growth: Growth::new() })
    }

    pub(crate) fn megabytes(&self) -> usize {
        self.memory.words().len() / BLOCK
    }

    pub(crate) fn clear(&mut self) {
        self.growth = Growth::new();
        erase(&self.memory.words()[..BLOCK]);
    }

    pub(crate) fn entries(&self) -> Entries<'_> {
        Entries { words: self.memory.words(), growth: &self.growth }
    }
}

/// A shared view of a [`Table`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entries<'a> {
    words: &'a [AtomicU64],
    growth: &'a Growth,
}

impl<'a> Entries<'a> {
    /// Starts fetching the bucket of `key`, ahead of a look-up.
    #[inline(always)]
    pub(crate) fn prefetch<W: Word>(self, key: W) {
        let bucket = self.bucket::<W>(key.hash());
        prefetch(&bucket[0]);
        if W::LIMBS > 1 {
            prefetch(&bucket[bucket.len() - 1]);
        }
    }

    /// What is known of the position with this key.
    #[inline(always)]
    pub(crate) fn get<W: Word>(self, key: W) -> Span {
        let hash = key.hash();
        match W::LIMBS {
            1 => narrow::get(self.bucket::<W>(hash), hash),
            _ => wide::get(self.bucket::<W>(hash), key),
        }
    }

    /// Adds `span`, which took `nodes` nodes to prove, to what is known of a position. The caller
    /// tells [`Self::grow_for`] of it, sooner or later.
    #[inline(always)]
    pub(crate) fn put<W: Word>(self, key: W, span: Span, nodes: u64) {
        let (hash, work) = (key.hash(), u64::from((nodes | 1).ilog2()).min(MAX_WORK));
        match W::LIMBS {
            1 => narrow::put(self.bucket::<W>(hash), hash, span, work),
            _ => wide::put(self.bucket::<W>(hash), key, span, work),
        }
    }

    /// Notes that `count` entries were put, and adds a block if they call for one.
    pub(crate) fn grow_for<W: Word>(self, count: usize) {
        if self.blocks() == self.words.len() / BLOCK {
            return;
        }
        let entries = self.growth.entries.fetch_add(count, Relaxed) + count;
        let is_due = |blocks: usize| {
            blocks < self.words.len() / BLOCK
                && entries > blocks * (BLOCK / bucket_size::<W>() / BUCKETS_PER_ENTRY)
        };
        if is_due(self.blocks())
            && let Ok(_turn) = self.growth.turn.try_lock()
            && is_due(self.blocks())
        {
            self.add_block::<W>();
        }
    }

    /// How many blocks are in use.
    #[inline(always)]
    fn blocks(self) -> usize {
        self.growth.blocks.load(Acquire)
    }

    /// What other threads put in the old block meanwhile may be lost, but is never misread.
    fn add_block<W: Word>(self) {
        let new = self.blocks();
        let old = new - (1 << new.ilog2());
        let buckets =
            |block: usize| self.words[block * BLOCK..][..BLOCK].chunks_exact(bucket_size::<W>());
        let belongs = |hash| block_of(hash, new + 1) == new;
        for (index, (from, to)) in buckets(old).zip(buckets(new)).enumerate() {
            match W::LIMBS {
                1 => narrow::split(from, to, index, belongs),
                _ => wide::split::<W>(from, to, belongs),
            }
        }
        self.growth.blocks.store(new + 1, Release);
    }

    /// The top 16 bits of a hash choose among the buckets of its block.
    #[inline(always)]
    fn bucket<W: Word>(self, hash: u64) -> &'a [AtomicU64] {
        let size = bucket_size::<W>();
        let index = (((hash >> 48) * (BLOCK / size) as u64) >> 16) as usize;
        &self.words[block_of(hash, self.blocks()) * BLOCK + index * size..][..size]
    }
}

/// The words in a bucket.
const fn bucket_size<W: Word>() -> usize {
    2 * if W::LIMBS == 1 { 1 } else { 1 + W::LIMBS }
}

/// The block that has `hash`, when so many are in use.
#[inline(always)]
fn block_of(hash: u64, blocks: usize) -> usize {
    let half = 1 << (blocks | 1).ilog2();
    let block = (hash >> 30) as usize % (2 * half);
    std::hint::select_unpredictable(block < blocks, block, block.wrapping_sub(half))
}

fn erase(words: &[AtomicU64]) {
    words.iter().for_each(|word| word.store(0, Relaxed));
}

/// Whether the costliest entry of a bucket loses half its work, now that a cheaper one is put
/// beside it. The chance is the ratio of their nodes. So an entry that a bucket has seen twice the
/// work of makes way, and a stream of positions does not fill the table with dead ones.
#[inline(always)]
fn ages(costliest_work: u64, new_work: u64, new_hash: u64) -> bool {
    u64::from((new_hash >> 14).trailing_zeros()) + new_work >= costliest_work
}
