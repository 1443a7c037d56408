//! The transposition table: proved bounds by position, shared by all threads without waiting.
//!
//! Keys are exact. A look-up finds what was stored for that very position or nothing, however
//! threads interleave. A bucket has two entries: the one that took the most work, and the newest.

mod cache;
#[cfg(target_family = "wasm")]
mod heap;
#[cfg(not(target_family = "wasm"))]
mod mapped;
mod narrow;
#[cfg(test)]
mod tests;
mod wide;

use std::io;
use std::sync::atomic::AtomicU64;

use super::cpu::prefetch;
use super::span::Span;
use crate::bitboard::Word;
pub(crate) use cache::Cache;
#[cfg(target_family = "wasm")]
use heap::Memory;
#[cfg(not(target_family = "wasm"))]
use mapped::Memory;

/// An entry's work is the logarithm of its node count, in four bits.
const MAX_WORK: u64 = 15;

/// Multiplying by an odd number permutes the `u64`s. This one, 2^64 over the golden ratio, also
/// spreads similar keys evenly over the high bits.
const MIX: u64 = 0x9e37_79b9_7f4a_7c15;

/// The owner of the entries. It does not know their geometry, so it must be cleared when the rules
/// change.
#[derive(Debug)]
pub(crate) struct Table(Memory);

impl Table {
    /// A table of `megabytes` × 2^20 bytes, at least one.
    pub(crate) fn new(megabytes: usize) -> io::Result<Self> {
        let bytes = megabytes.max(1).checked_mul(1 << 20).ok_or(io::ErrorKind::OutOfMemory)?;
        Memory::zeroed(bytes).map(Self)
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn entries(&self) -> Entries<'_> {
        Entries(self.0.words())
    }
}

/// A shared view of a [`Table`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entries<'a>(&'a [AtomicU64]);

impl<'a> Entries<'a> {
    /// Starts fetching the bucket of `key`, ahead of a look-up.
    #[inline(always)]
    pub(crate) fn prefetch<W: Word>(self, key: W) {
        prefetch(&self.bucket(key)[0]);
    }

    /// What is known of the position with this key.
    #[inline(always)]
    pub(crate) fn get<W: Word>(self, key: W) -> Span {
        match W::LIMBS {
            1 => narrow::get(self.bucket(key), hash(key)),
            _ => wide::get(self.bucket(key), key),
        }
    }

    /// Adds `span`, which took `nodes` nodes to prove, to what is known of a position.
    #[inline(always)]
    pub(crate) fn put<W: Word>(self, key: W, span: Span, nodes: u64) {
        let work = u64::from((nodes | 1).ilog2()).min(MAX_WORK);
        match W::LIMBS {
            1 => narrow::put(self.bucket(key), hash(key), span, work),
            _ => wide::put(self.bucket(key), key, span, work),
        }
    }

    /// Buckets divide the hashes into runs of equal length, which allows a table of any size.
    #[inline(always)]
    fn bucket<W: Word>(self, key: W) -> &'a [AtomicU64] {
        let size = 2 * if W::LIMBS == 1 { 1 } else { 1 + W::LIMBS };
        let index = ((u128::from(hash(key)) * (self.0.len() / size) as u128) >> 64) as usize;
        &self.0[index * size..][..size]
    }
}

/// For a one-limb key this is a bijection.
#[inline(always)]
pub(crate) fn hash<W: Word>(key: W) -> u64 {
    (0..W::LIMBS).fold(0, |hash: u64, i| (hash.rotate_left(29) ^ key.limb(i)).wrapping_mul(MIX))
}
