//! The scores of ply 12, stored without keys, and those of plies 10 and 11 by minimax.
//!
//! A position's *shape* is its filled cells, and its *colouring* says which six of those twelve
//! are the mover's. Of a position and its mirror image, the one with the smaller shape, and then
//! the smaller colouring, stands for both. The file is a list of blocks, sorted by shape, each of
//! 78 little-endian 64-bit words:
//!
//! ```text
//! a block    | shape | word 0 | word 1 | ... | word 76 |
//!
//!            63 60 59      55     9       5 4       0
//! word n     | 0  | 12n + 11 | ... | 12n + 1 |   12n  |
//! ```
//!
//! The shape has a byte for each column, from the left, and a bit for each row, from the bottom.
//! The 924 colourings are numbered in the order of their own bitboards, and each has five bits:
//! its score plus 16, or 0 for "not known". A shape of which nothing is known needs no block.

use c4_core::{Position, Rules};

use crate::Score;
use crate::bitboard::{Board, Geometry, Standard, Word};

/// The ply whose scores the blocks hold.
pub(crate) const PLY: usize = 12;

/// Minimax starts no earlier, and so makes 49 look-ups at most. The records have the plies before.
const FIRST_PLY: usize = 10;

const COLORINGS: usize = CHOOSE[PLY][PLY / 2];
const SCORE_BITS: usize = 5;
const SCORE_MASK: u64 = (1 << SCORE_BITS) - 1;
const SCORES_PER_WORD: usize = 64 / SCORE_BITS;
const SCORE_BIAS: i32 = 16;

/// Pascal's triangle: `CHOOSE[n][k]` is the number of ways to choose `k` things of `n`.
const CHOOSE: [[usize; PLY + 1]; PLY + 1] = {
    let mut rows = [[0; PLY + 1]; PLY + 1];
    let mut n = 0;
    while n <= PLY {
        rows[n][0] = 1;
        let mut k = 1;
        while k <= n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

/// A shape and the scores of its colourings, as they are stored.
pub(crate) type Block = [[u8; 8]; 1 + COLORINGS.div_ceil(SCORES_PER_WORD)];

/// The shape that blocks are sorted by.
pub(crate) fn shape_of(block: &Block) -> u64 {
    u64::from_le_bytes(block[0])
}

/// The score of `position`, if sorted `blocks` have all the positions of ply 12 that it takes.
pub(crate) fn get(blocks: &[Block], position: &Position) -> Option<Score> {
    let is_covered = position.rules() == Rules::STANDARD
        && (FIRST_PLY..=PLY).contains(&position.ply())
        && !position.status().is_over();
    is_covered.then(|| minimax(blocks, &Board::new(&Standard, position), position.ply()))?
}

fn minimax(blocks: &[Block], board: &Board<u64>, ply: usize) -> Option<Score> {
    if ply == PLY {
        return Slot::of(board).get(blocks);
    }
    if board.winning_moves(&Standard).any() {
        return Some(Score::win_at(ply + 1, Standard.cells()));
    }
    board.moves(&Standard).cells().try_fold(Score::new(i32::MIN), |best, cell| {
        Some(best.max(-minimax(blocks, &board.after(&Standard, cell), ply + 1)?))
    })
}

/// Gives a 7×6 position of ply 12 its score, and keeps `blocks` sorted.
pub(crate) fn set(blocks: &mut Vec<Block>, position: &Position, score: Score) {
    Slot::of(&Board::new(&Standard, position)).set(blocks, score);
}

/// Where the score of a position of ply 12 is kept. Its mirror image has the same slot.
#[derive(Clone, Copy)]
struct Slot {
    shape: u64,
    coloring: usize,
}

impl Slot {
    fn of(board: &Board<u64>) -> Self {
        let image = (Standard.mirror(board.filled), Standard.mirror(board.mine));
        let (shape, mine) = image.min((board.filled, board.mine));
        // For each of the mover's discs, count the smaller colourings that first differ there:
        // they have it, and all the mover's discs before it, in the cells before it.
        let smaller = mine.cells().zip(1..).map(|(disc, discs)| {
            let cells_before = (shape & (disc - 1)).count_ones();
            CHOOSE[cells_before as usize][discs]
        });
        Self { shape, coloring: smaller.sum() }
    }

    fn get(self, blocks: &[Block]) -> Option<Score> {
        let block = &blocks[blocks.binary_search_by_key(&self.shape, shape_of).ok()?];
        let (word, shift) = self.place();
        let code = u64::from_le_bytes(block[word]) >> shift & SCORE_MASK;
        (code != 0).then(|| Score::new(code as i32 - SCORE_BIAS))
    }

    fn set(self, blocks: &mut Vec<Block>, score: Score) {
        let index = blocks.binary_search_by_key(&self.shape, shape_of).unwrap_or_else(|index| {
            blocks.insert(index, [[0; 8]; _]);
            blocks[index][0] = self.shape.to_le_bytes();
            index
        });
        let (word, shift) = self.place();
        let others = u64::from_le_bytes(blocks[index][word]) & !(SCORE_MASK << shift);
        let code = (score.get() + SCORE_BIAS) as u64;
        blocks[index][word] = (others | code << shift).to_le_bytes();
    }

    /// The word of the block, and the lowest bit in it.
    fn place(self) -> (usize, usize) {
        (1 + self.coloring / SCORES_PER_WORD, self.coloring % SCORES_PER_WORD * SCORE_BITS)
    }
}

#[cfg(test)]
mod tests;
