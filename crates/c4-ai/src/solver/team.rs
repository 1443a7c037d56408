//! How threads that answer the same question keep out of each other's way.
//!
//! Nothing here bears on a result. A claim that is lost or mistaken only changes the order of work.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::bitboard::Word;

const SLOT_BITS: u32 = 12;

#[derive(Debug)]
pub(super) struct Team {
    /// The hashes of the positions that are being searched now.
    claims: Box<[AtomicU64]>,
    is_finished: AtomicBool,
}

/// Marks a position as being searched, until it is dropped.
#[derive(Debug)]
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Team {
    pub(super) fn new() -> Self {
        let claims = (0..1 << SLOT_BITS).map(|_| AtomicU64::new(0)).collect();
        Self { claims, is_finished: AtomicBool::new(false) }
    }

    /// Claims the position with this key, unless another thread has.
    #[inline]
    pub(super) fn claim<W: Word>(&self, key: W) -> Option<Claim<'_>> {
        let hash = key.hash();
        let slot = &self.claims[(hash >> (64 - SLOT_BITS)) as usize];
        (slot.load(Relaxed) != hash).then(|| {
            slot.store(hash, Relaxed);
            Claim(slot)
        })
    }

    /// Tells the other threads that the answer is in.
    pub(super) fn finish(&self) {
        self.is_finished.store(true, Relaxed);
    }

    pub(super) fn is_finished(&self) -> bool {
        self.is_finished.load(Relaxed)
    }
}

impl Drop for Claim<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
