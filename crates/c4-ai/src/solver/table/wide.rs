//! Entries for boards beyond 64 bits: a header word, and then the whole key.
//!
//! ```text
//! 63      24 23  20 19          10 9            0
//! | version | work | 512 - upper  | 512 + lower  |
//! ```
//!
//! The version makes the entry a sequence lock. A writer makes it odd while it works, and a reader
//! believes the key only if the header was even and the same before and after. Nobody waits: a
//! reader or writer that meets a busy entry does without it.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::{MAX_WORK, Span};
use crate::bitboard::Word;

const BIAS: i32 = 512;
const BUSY: u64 = 1 << 24;

#[derive(Clone, Copy)]
struct Header(u64);

impl Header {
    /// The next even version, with new contents.
    fn followed_by(self, span: Span, work: u64) -> Self {
        let version = (self.0 & !(BUSY - 1)).wrapping_add(2 * BUSY);
        let lower = (BIAS + span.lower).max(0) as u64;
        let upper = (BIAS - span.upper).max(0) as u64;
        Self(version | work << 20 | upper << 10 | lower)
    }

    #[inline(always)]
    fn span(self) -> Span {
        Span { lower: (self.0 & 1023) as i32 - BIAS, upper: BIAS - (self.0 >> 10 & 1023) as i32 }
    }

    #[inline(always)]
    fn work(self) -> u64 {
        self.0 >> 20 & MAX_WORK
    }
}

#[inline(always)]
fn read<W: Word>(entry: &[AtomicU64], key: W) -> Option<Header> {
    let header = entry[0].load(Acquire);
    let same_key = (0..W::LIMBS).all(|i| entry[1 + i].load(Relaxed) == key.limb(i));
    fence(Acquire);
    (same_key && header & BUSY == 0 && entry[0].load(Relaxed) == header).then_some(Header(header))
}

#[inline(always)]
fn write<W: Word>(entry: &[AtomicU64], key: W, span: Span, work: u64) {
    let header = entry[0].fetch_or(BUSY, Acquire);
    if header & BUSY == 0 {
        fence(Release);
        (0..W::LIMBS).for_each(|i| entry[1 + i].store(key.limb(i), Relaxed));
        entry[0].store(Header(header).followed_by(span, work).0, Release);
    }
}

/// The header for `key`, or one that says nothing.
#[inline(always)]
fn find<W: Word>(bucket: &[AtomicU64], key: W) -> Header {
    let (costliest, newest) = bucket.split_at(1 + W::LIMBS);
    read(costliest, key).or_else(|| read(newest, key)).unwrap_or(Header(0))
}

#[inline(always)]
pub(super) fn get<W: Word>(bucket: &[AtomicU64], key: W) -> Span {
    find(bucket, key).span()
}

#[inline(always)]
pub(super) fn put<W: Word>(bucket: &[AtomicU64], key: W, span: Span, work: u64) {
    let old = find(bucket, key);
    let work = work.max(old.work());
    let (costliest, newest) = bucket.split_at(1 + W::LIMBS);
    let entry = if work < Header(costliest[0].load(Relaxed)).work() { newest } else { costliest };
    write(entry, key, span.intersect(old.span()), work);
}
