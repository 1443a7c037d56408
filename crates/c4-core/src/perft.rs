//! Counts of what can be reached from a position, to check the rules against published figures.
//!
//! ```
//! use c4_core::{Position, perft};
//!
//! assert_eq!(perft::sequences(&Position::default(), 3), 343);
//! assert_eq!(perft::positions(&Position::default(), 3, 1 << 20), Some(238));
//! ```

use alloc::collections::BTreeSet;

use crate::Position;

/// How many sequences of exactly `depth` moves can be played, play stopping at a win.
pub fn sequences(position: &Position, depth: usize) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_columns().len() as u64,
        _ if depth > moves_left(position) => 0,
        _ => children(position).map(|child| sequences(&child, depth - 1)).sum(),
    }
}

/// How many different positions lie exactly `depth` moves ahead, finished ones included.
///
/// Every position on the way is remembered; if that would take more than about `max_bytes` of
/// memory, the result is `None`.
pub fn positions(position: &Position, depth: usize, max_bytes: usize) -> Option<u64> {
    let rules = position.rules();
    match (rules.cols() * (rules.rows() + 1)).div_ceil(64) {
        _ if depth > moves_left(position) => Some(0),
        1 => SeenPositions::<1>::new(max_bytes).count(position, depth),
        2 => SeenPositions::<2>::new(max_bytes).count(position, depth),
        // The largest board needs 20 * 21 bits.
        _ => SeenPositions::<7>::new(max_bytes).count(position, depth),
    }
}

fn moves_left(position: &Position) -> usize {
    position.rules().cells() - position.ply()
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_columns().iter().filter_map(|column| position.after(column).ok())
}

/// The positions met so far, each packed into `WORDS` words.
struct SeenPositions<const WORDS: usize> {
    seen: BTreeSet<[u64; WORDS]>,
    capacity: usize,
}

impl<const WORDS: usize> SeenPositions<WORDS> {
    fn new(max_bytes: usize) -> Self {
        // A tree's nodes are at least half full.
        Self { seen: BTreeSet::new(), capacity: max_bytes / (2 * size_of::<[u64; WORDS]>()) }
    }

    /// Counts the positions `depth` moves ahead that have not been met before.
    fn count(&mut self, position: &Position, depth: usize) -> Option<u64> {
        if !self.seen.insert(Self::key(position)) {
            Some(0)
        } else if self.seen.len() > self.capacity {
            None
        } else if depth == 0 {
            Some(1)
        } else {
            children(position).map(|child| self.count(&child, depth - 1)).sum()
        }
    }

    /// [`Position::key`], in as many words as the board needs.
    fn key(position: &Position) -> [u64; WORDS] {
        let stride = position.rules().rows() + 1;
        let mut key = [0; WORDS];
        for (code, start) in position.column_codes().zip((0..).step_by(stride)) {
            let bits = u128::from(code) << (start % 64);
            for (word, part) in key[start / 64..].iter_mut().zip([bits, bits >> 64]) {
                *word |= part as u64;
            }
        }
        key
    }
}
