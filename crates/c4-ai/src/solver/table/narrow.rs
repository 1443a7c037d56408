//! Entries for boards that fit 64 bits. Each is one atomic word, so none can be torn.
//!
//! ```text
//! 63            16 15  12 11         6 5          0
//! | tag           | work | 32 - upper | 32 + lower |
//! ```
//!
//! The tag is the low 48 bits of the hash, and the other 16 are the bucket's number in its block.
//! The hash is a bijection, so bucket and tag together fix the key, in whichever block they are.
//! Scores on these boards lie within ±30, and a word of zeros says nothing.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{MAX_WORK, Span, ages};

const BIAS: i32 = 32;

#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    #[inline(always)]
    fn new(hash: u64, span: Span, work: u64) -> Self {
        let lower = (BIAS + span.lower).max(0) as u64;
        let upper = (BIAS - span.upper).max(0) as u64;
        Self(hash << 16 | work << 12 | upper << 6 | lower)
    }

    #[inline(always)]
    fn is_for(self, hash: u64) -> bool {
        (self.0 ^ hash << 16) >> 16 == 0
    }

    #[inline(always)]
    fn span(self) -> Span {
        Span { lower: (self.0 & 63) as i32 - BIAS, upper: BIAS - (self.0 >> 6 & 63) as i32 }
    }

    #[inline(always)]
    fn work(self) -> u64 {
        self.0 >> 12 & MAX_WORK
    }
}

#[inline(always)]
fn load(bucket: &[AtomicU64]) -> [Entry; 2] {
    [Entry(bucket[0].load(Relaxed)), Entry(bucket[1].load(Relaxed))]
}

/// The entry for `hash`, or one that says nothing. Hits are too random to branch on.
#[inline(always)]
fn find([costliest, newest]: [Entry; 2], hash: u64) -> Entry {
    use std::hint::select_unpredictable as select;
    select(costliest.is_for(hash), costliest, select(newest.is_for(hash), newest, Entry(0)))
}

#[inline(always)]
pub(super) fn get(bucket: &[AtomicU64], hash: u64) -> Span {
    find(load(bucket), hash).span()
}

#[inline(always)]
pub(super) fn put(bucket: &[AtomicU64], hash: u64, span: Span, work: u64) {
    let entries @ [costliest, _] = load(bucket);
    let old = find(entries, hash);
    let new = Entry::new(hash, span.intersect(old.span()), work.max(old.work()));
    let is_cheaper = new.work() < costliest.work();
    if is_cheaper & ages(costliest.work(), work, hash) {
        bucket[0].store(costliest.0 - (1 << 12), Relaxed);
    }
    bucket[usize::from(is_cheaper)].store(new.0, Relaxed);
}

/// Overwrites the bucket `to` with the entries of `from` whose hashes belong there. Both are
/// number `index` of their blocks.
#[inline]
pub(super) fn split(
    from: &[AtomicU64],
    to: &[AtomicU64],
    index: usize,
    belongs: impl Fn(u64) -> bool,
) {
    for (from, to) in from.iter().zip(to) {
        let entry = from.load(Relaxed);
        let moved = entry * u64::from(belongs((index as u64) << 48 | entry >> 16));
        to.store(moved, Relaxed);
        from.store(entry - moved, Relaxed);
    }
}
