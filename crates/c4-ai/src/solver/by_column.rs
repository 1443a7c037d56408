//! A word for each column, laid out so that a vector loads or stores several at once.

use c4_core::Rules;

use crate::bitboard::{Bits, Vector, Word};

/// The most lanes that a vector has.
pub(super) const MAX_LANES: usize = 8;

/// The columns of the widest board, rounded up to whole vectors.
const PLACES: usize = Rules::MAX_SIDE.next_multiple_of(MAX_LANES);

/// All the first limbs, then all the second, and so on.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct ByColumn<W: Word>(W::PerLimb<[u64; PLACES]>);

impl<W: Word> ByColumn<W> {
    pub(super) fn zeros() -> Self {
        Self(W::per_limb([0; PLACES]))
    }

    /// What `word` gives for the first `count` columns, and zeros after them.
    pub(super) fn from_fn(count: usize, word: impl Fn(usize) -> W) -> Self {
        let mut words = Self::zeros();
        (0..count).for_each(|column| words.set(column, word(column)));
        words
    }

    /// The word of `column`, and in further lanes those of the next columns.
    #[inline(always)]
    pub(super) fn load<B: Bits<Word = W>>(&self, column: usize) -> B {
        B::from_limbs(
            #[inline(always)]
            |limb| Vector::load(&self.0.as_ref()[limb][column..]),
        )
    }

    #[inline(always)]
    pub(super) fn get(&self, column: usize) -> W {
        self.load(column)
    }

    /// Sets the word of `column`, and from further lanes those of the next columns.
    #[inline(always)]
    pub(super) fn set<B: Bits<Word = W>>(&mut self, column: usize, words: B) {
        for (limb, places) in self.0.as_mut().iter_mut().enumerate() {
            words.limb(limb).store(&mut places[column..]);
        }
    }
}

impl ByColumn<u64> {
    /// Adds to the number of `column`, which may be negative in two's complement.
    #[inline(always)]
    pub(super) fn add(&mut self, column: usize, term: i32) {
        self.set(column, self.get(column).wrapping_add_signed(term.into()));
    }
}
