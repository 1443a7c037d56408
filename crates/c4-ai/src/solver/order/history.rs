//! How often each move has lately been the one that answered the question, in like circumstances.
//!
//! A move has a tally for each of a few circumstances. When a move reaches the threshold its
//! tallies rise, and those of the moves that it was chosen over fall. As with killer moves, much of
//! the gain is that giving the same answers leads to the same positions. Tallies share their places
//! by hashing, which can only change the order.

use super::uses_history;
use crate::bitboard::{Geometry, Word};
use crate::solver::node::Node;

/// The number of tallies is at most two to this power.
const PLACE_BITS: u32 = 14;

/// A tally moves towards this, or its negative.
const FULL: i32 = 1 << 10;

/// The points for a full tally in each circumstance: after the same move by the opponent, with the
/// same threats on the board, with the same discs in the column, and with the same in the columns
/// beside it too.
const POINTS: [i32; 4] = [40, 40, 30, 40];

/// The places of one move's tallies.
#[derive(Clone, Copy, Default)]
pub(in crate::solver) struct Places([u16; POINTS.len()]);

/// The circumstances that the moves of a node share.
pub(in crate::solver) struct Circumstances<W> {
    last_move: u64,
    threats: u64,
    key: W,
    side: u64,
}

impl<W: Word> Circumstances<W> {
    #[inline(always)]
    pub(in crate::solver) fn of(node: &Node<W>) -> Self {
        let board = &node.board;
        Self {
            last_move: place(Word::hash(u64::from(node.last_move))),
            threats: place(Word::hash(board.my_threats ^ board.their_threats << 1)),
            key: board.key(),
            side: node.empty_count as u64 % 2,
        }
    }

    /// The places for the move to `cell`, which is in `column`.
    #[inline(always)]
    pub(in crate::solver) fn places<G: Geometry<Word = W>>(
        &self,
        geometry: &G,
        cell: W,
        column: W,
    ) -> Places {
        let number = u64::from(cell.trailing_zeros());
        // A key reaches into the guard bit.
        let column = column | column << 1;
        let beside = column << geometry.stride() | column >> geometry.stride();
        let at = |start: u64| (2 * (start + number) + self.side) as u16;
        let (own, nearby) = (self.key & column, self.key & (column | beside));
        Places([
            at(self.last_move),
            at(self.threats),
            at(place(own.hash())),
            at(place(nearby.hash())),
        ])
    }
}

#[inline(always)]
const fn place(hash: u64) -> u64 {
    hash >> (64 - PLACE_BITS)
}

/// It lasts for one question: kept longer, it holds on to moves that suit the next one less.
#[derive(Default)]
pub(in crate::solver) struct History(Vec<i16>);

impl History {
    /// Room in proportion to the search from `root`, so that a short one starts quickly.
    pub(in crate::solver) fn new<W: Word>(root: &Node<W>) -> Self {
        Self(if uses_history(root) {
            vec![0; 1 << (root.horizon() as u32).min(PLACE_BITS)]
        } else {
            Vec::new()
        })
    }

    #[inline(always)]
    fn index(&self, place: u16) -> usize {
        usize::from(place) & (self.0.len() - 1)
    }

    /// The points that a move has earned.
    #[inline(always)]
    pub(in crate::solver) fn points(&self, Places(places): Places) -> i32 {
        let mut sum = 0;
        for (place, points) in places.into_iter().zip(POINTS) {
            sum += i32::from(self.0[self.index(place)]) * points;
        }
        sum / FULL
    }

    /// Notes whether a move was the one that answered a question, which took `nodes` nodes.
    #[inline(always)]
    pub(in crate::solver) fn record(
        &mut self,
        Places(places): Places,
        has_answered: bool,
        nodes: u64,
    ) {
        // In 256ths of the way to the goal. A costlier answer teaches more.
        let rate = 64 + 2 * (nodes | 1).ilog2().min(20) as i32;
        let (goal, rate) = if has_answered { (FULL, rate) } else { (-FULL, rate / 2) };
        for place in places {
            let index = self.index(place);
            let tally = &mut self.0[index];
            *tally += (((goal - i32::from(*tally)) * rate) >> 8) as i16;
        }
    }
}
