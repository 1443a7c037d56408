//! One thread's own small table, which stays in the processor's cache.
//!
//! A slot is the bounds and then the whole key. The newest position takes the slot.

use super::{Span, prefetch};
use crate::bitboard::Word;

/// A quarter of a megabyte.
const WORDS: usize = 1 << 15;

/// Chosen so that a slot of zeros says nothing.
const BIAS: i32 = Span::ANY.upper;

pub(crate) struct Cache(Box<[u64; WORDS]>);

impl Cache {
    pub(crate) fn new() -> Self {
        Self(vec![0; WORDS].try_into().expect("the lengths are equal"))
    }

    pub(crate) fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline(always)]
    pub(crate) fn prefetch<W: Word>(&self, key: W) {
        prefetch(&self.0[Self::start(key)]);
    }

    #[inline(always)]
    pub(crate) fn get<W: Word>(&self, key: W) -> Span {
        let slot = &self.0[Self::start(key)..][..=W::LIMBS];
        let is_hit = (0..W::LIMBS).fold(true, |same, i| same & (slot[1 + i] == key.limb(i)));
        let bounds = std::hint::select_unpredictable(is_hit, slot[0], 0);
        Span { lower: bounds as i32 - BIAS, upper: BIAS - (bounds >> 32) as i32 }
    }

    #[inline(always)]
    pub(crate) fn put<W: Word>(&mut self, key: W, span: Span) {
        let span = span.intersect(self.get(key));
        let slot = &mut self.0[Self::start(key)..][..=W::LIMBS];
        slot[0] = ((BIAS - span.upper) as u64) << 32 | (BIAS + span.lower) as u64;
        (0..W::LIMBS).for_each(|i| slot[1 + i] = key.limb(i));
    }

    #[inline(always)]
    fn start<W: Word>(key: W) -> usize {
        let size = 1 + W::LIMBS;
        (((key.hash() >> 32) * (WORDS / size) as u64) >> 32) as usize * size
    }
}

impl std::fmt::Debug for Cache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}
