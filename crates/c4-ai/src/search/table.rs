//! What one alpha-beta search remembers of the positions that it has seen.

use crate::bitboard::Word;
use crate::survey::Value;

/// The most memory that a table takes. Each search makes its own, so it must be quick to fill.
const MAX_BYTES: usize = 4 << 20;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Lower,
    Exact,
    Upper,
}

impl Bound {
    /// What a search between `alpha` and `beta` has found by returning `value`.
    pub(crate) const fn of(value: Value, alpha: Value, beta: Value) -> Self {
        match value {
            _ if value >= beta => Self::Lower,
            _ if value <= alpha => Self::Upper,
            _ => Self::Exact,
        }
    }

    /// Whether such a `value` answers a search between `alpha` and `beta`.
    pub(crate) const fn decides(self, value: Value, alpha: Value, beta: Value) -> bool {
        match self {
            Self::Lower => value >= beta,
            Self::Exact => true,
            Self::Upper => value <= alpha,
        }
    }
}

/// The result of searching one position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) value: Value,
    pub(super) bound: Bound,
    pub(super) depth: u16,
    /// The index of the column that did best.
    pub(super) column: u8,
}

/// A transposition table in which the newest entry wins. It holds whole keys, because a forced
/// result counts as a proof and must not come from a collision.
#[derive(Debug)]
pub(super) struct Table<W> {
    slots: Vec<Option<(W, Entry)>>,
}

impl<W: Word> Table<W> {
    /// A table for a search of about `nodes` positions, most of which are leaves and never stored.
    pub(super) fn new(nodes: u64) -> Self {
        // The size must not follow the platform's layout, or a seed would give different games.
        let most = MAX_BYTES / (W::BITS as usize / 8 + 8);
        Self { slots: vec![None; (nodes / 2).clamp(64, most as u64) as usize] }
    }

    pub(super) fn get(&self, key: W) -> Option<Entry> {
        self.slots[self.index(key)].filter(|&(stored, _)| stored == key).map(|(_, entry)| entry)
    }

    pub(super) fn put(&mut self, key: W, entry: Entry) {
        let index = self.index(key);
        self.slots[index] = Some((key, entry));
    }

    fn index(&self, key: W) -> usize {
        (((key.hash() >> 32) * self.slots.len() as u64) >> 32) as usize
    }
}
