//! The scores of one ply, stored without keys.
//!
//! A position's *shape* is its filled cells, and its *colouring* says which half of those are the
//! mover's. Of a position and its mirror image, the one with the smaller shape, and then the
//! smaller colouring, stands for both. A file is a list of blocks, sorted by shape, each of
//! little-endian 64-bit words. At ply 12 a shape has 924 colourings, which take 77 words:
//!
//! ```text
//! a block    | shape | word 0 | word 1 | ... | word 76 |
//!
//!            63 60 59      55     9       5 4       0
//! word n     | 0  | 12n + 11 | ... | 12n + 1 |   12n  |
//! ```
//!
//! The shape has a byte for each column, from the left, and a bit for each row, from the bottom.
//! The colourings are numbered in the order of their own bitboards, and each has five bits: its
//! score plus 16, or 0 for "not known". A shape of which nothing is known needs no block. The few
//! scores beyond ±15, of wins by move 11, are left out.

use std::cmp::Ordering;

use c4_core::Position;

use crate::Score;
use crate::bitboard::{Board, Geometry, Standard, Word};

/// No file has a later ply.
pub(super) const MAX_PLY: usize = 12;

const SCORE_BITS: usize = 5;
const SCORE_MASK: u64 = (1 << SCORE_BITS) - 1;
const SCORES_PER_WORD: usize = 64 / SCORE_BITS;
const SCORE_BIAS: i32 = 16;

/// Pascal's triangle: `CHOOSE[n][k]` is the number of ways to choose `k` things of `n`.
const CHOOSE: [[usize; MAX_PLY + 1]; MAX_PLY + 1] = {
    let mut rows = [[0; MAX_PLY + 1]; MAX_PLY + 1];
    let mut n = 0;
    while n <= MAX_PLY {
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

/// The score of `board`, if `file`, which is that of its ply, has it.
pub(super) fn get(file: &[u8], board: &Board<u64>) -> Option<Score> {
    let slot = Slot::of(board);
    let (word, shift) = slot.place(slot.find(file).ok()?);
    let code = read(file, word) >> shift & SCORE_MASK;
    (code != 0).then(|| Score::new(code as i32 - SCORE_BIAS))
}

/// Gives a 7×6 position its score in `file`, which is that of its ply.
pub fn set(file: &mut Vec<u8>, position: &Position, score: Score) {
    let slot = Slot::of(&Board::new(&Standard, position));
    let block = slot.find(file).unwrap_or_else(|block| {
        let mut bytes = slot.shape.to_le_bytes().to_vec();
        bytes.resize(8 * slot.block_words(), 0);
        let start = block * bytes.len();
        file.splice(start..start, bytes);
        block
    });
    let (word, shift) = slot.place(block);
    let code = u64::try_from(score.get() + SCORE_BIAS).ok().filter(|&code| code <= SCORE_MASK);
    let value = read(file, word) & !(SCORE_MASK << shift) | code.unwrap_or(0) << shift;
    file.as_chunks_mut().0[word] = value.to_le_bytes();
}

/// A number that a 7×6 position shares with its mirror image, and with no other.
#[must_use]
pub fn key(position: &Position) -> (u64, usize) {
    let Slot { shape, coloring } = Slot::of(&Board::new(&Standard, position));
    (shape, coloring)
}

fn read(file: &[u8], word: usize) -> u64 {
    u64::from_le_bytes(file.as_chunks().0[word])
}

/// Where the score of a position is kept.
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

    fn block_words(self) -> usize {
        let ply = self.shape.count_ones() as usize;
        1 + CHOOSE[ply][ply / 2].div_ceil(SCORES_PER_WORD)
    }

    /// The number of the shape's block, or else the number that it would have.
    fn find(self, file: &[u8]) -> Result<usize, usize> {
        let (mut low, mut high) = (0, file.len() / 8 / self.block_words());
        while low < high {
            let middle = low.midpoint(high);
            match read(file, middle * self.block_words()).cmp(&self.shape) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Ok(middle),
                Ordering::Greater => high = middle,
            }
        }
        Err(low)
    }

    /// The word of the file, and the lowest bit in it.
    fn place(self, block: usize) -> (usize, usize) {
        let word = block * self.block_words() + 1 + self.coloring / SCORES_PER_WORD;
        (word, self.coloring % SCORES_PER_WORD * SCORE_BITS)
    }
}
