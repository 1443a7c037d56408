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

use super::{MAX_WORK, Span, ages, erase};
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
    let rival = Header(costliest[0].load(Relaxed));
    if work < rival.work() && ages(rival.work(), work, key.hash()) {
        revise(costliest, rival, rival.span(), rival.work() - 1);
    }
    write(
        if work < rival.work() { newest } else { costliest },
        key,
        span.intersect(old.span()),
        work,
    );
}

/// Gives an entry new contents under the same key, unless it has changed since it had `header`.
fn revise(entry: &[AtomicU64], header: Header, span: Span, work: u64) {
    let revised = header.followed_by(span, work);
    if header.0 & BUSY == 0 {
        let _ = entry[0].compare_exchange(header.0, revised.0, Relaxed, Relaxed);
    }
}

/// Overwrites the bucket `to`, which no other thread can reach yet, with the entries of `from`
/// whose hashes belong there.
#[inline]
pub(super) fn split<W: Word>(from: &[AtomicU64], to: &[AtomicU64], belongs: impl Fn(u64) -> bool) {
    erase(to);
    for (from, to) in from.chunks_exact(1 + W::LIMBS).zip(to.chunks_exact(1 + W::LIMBS)) {
        let key = W::from_limbs(|i| from[1 + i].load(Relaxed));
        if belongs(key.hash())
            && let Some(header) = read(from, key)
        {
            to[0].store(header.0, Relaxed);
            (0..W::LIMBS).for_each(|i| to[1 + i].store(key.limb(i), Relaxed));
            revise(from, header, Span::ANY, 0);
        }
    }
}
