//! The shapes of a board: which bit is which cell, and how long a line is.

use std::fmt::Debug;

use c4_core::lines::Lines;
use c4_core::{Cell, Column, Rules};

use super::{Bits, Word};

/// A board's size and bit layout. Implementations differ in how much of it the compiler knows.
pub(crate) trait Geometry: Copy + Debug + Send + Sync + 'static {
    type Word: Word;

    fn rules(&self) -> Rules;

    /// The bottom cell of every column.
    fn bottom(&self) -> Self::Word;

    /// The cells of the top row, and of every second row below it.
    fn top_parity(&self) -> Self::Word;

    /// The distance in bits from a cell to its neighbour on the right.
    fn stride(&self) -> u32;

    #[inline(always)]
    fn cols(&self) -> usize {
        self.rules().cols()
    }

    #[inline(always)]
    fn rows(&self) -> usize {
        self.rules().rows()
    }

    #[inline(always)]
    fn connect(&self) -> usize {
        self.rules().connect()
    }

    #[inline(always)]
    fn cells(&self) -> usize {
        self.rules().cells()
    }

    /// The bit just above the top cell of every column.
    #[inline(always)]
    fn guards(&self) -> Self::Word {
        self.bottom() << self.rows() as u32
    }

    /// Every cell.
    #[inline(always)]
    fn board(&self) -> Self::Word {
        self.guards().wrapping_sub(self.bottom())
    }

    /// What finds lines in a set of this board's cells.
    #[inline(always)]
    fn lines(&self) -> Lines {
        Lines { stride: self.stride(), connect: self.connect() }
    }

    /// The cells of the column with the given index.
    #[inline(always)]
    fn column(&self, index: usize) -> Self::Word {
        let bottom = Self::Word::bit(index as u32 * self.stride());
        (bottom << self.rows() as u32).wrapping_sub(bottom)
    }

    /// The bit of a cell that is on the board.
    #[inline(always)]
    fn bit(&self, cell: Cell) -> Self::Word {
        Self::Word::bit(cell.column().index() as u32 * self.stride() + cell.row().index() as u32)
    }

    /// The column of the lowest of `cells`, which must not be empty.
    #[inline(always)]
    fn column_of(&self, cells: Self::Word) -> Column {
        Column::from_index((cells.trailing_zeros() / self.stride()) as usize)
            .expect("the cell is on the board")
    }

    /// In each column, the bits up to and including the lowest of `cells`, or else the guard.
    #[inline(always)]
    fn up_to_lowest<B: Bits<Word = Self::Word>>(&self, cells: B) -> B {
        let ends = cells | B::splat(self.guards());
        ends ^ ends.wrapping_sub(B::splat(self.bottom()))
    }

    /// The image of `bits` in a mirror beside the board. Guard bits move with their columns.
    #[inline(always)]
    fn mirror(&self, bits: Self::Word) -> Self::Word {
        let (cols, stride) = (self.cols() as u32, self.stride());
        let unused = Self::Word::BITS - stride * cols;
        if stride == 8 && unused < 64 {
            return bits.swap_bytes() >> unused;
        }
        let first = (Self::Word::ONE << stride).wrapping_sub(Self::Word::ONE);
        let (mut rest, mut image) = (bits, Self::Word::ZERO);
        for _ in 0..cols {
            image = image << stride | rest & first;
            rest = rest >> stride;
        }
        image
    }
}

/// Connect 4 on 7×6, all in constants.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standard;

impl Geometry for Standard {
    type Word = u64;

    #[inline(always)]
    fn rules(&self) -> Rules {
        Rules::STANDARD
    }

    #[inline(always)]
    fn stride(&self) -> u32 {
        8
    }

    #[inline(always)]
    fn bottom(&self) -> u64 {
        0x01_01_01_01_01_01_01
    }

    #[inline(always)]
    fn top_parity(&self) -> u64 {
        self.bottom() * 0b10_1010
    }
}

/// Any board that fits the word `W`. With `FOUR`, the compiler knows that a line is four discs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Runtime<W, const FOUR: bool = false> {
    rules: Rules,
    stride: u32,
    bottom: W,
    guards: W,
    board: W,
    top_parity: W,
}

impl<W: Word, const FOUR: bool> Runtime<W, FOUR> {
    pub(crate) fn new(rules: Rules) -> Option<Self> {
        if FOUR && rules.connect() != 4 {
            return None;
        }
        let (cols, rows) = (rules.cols() as u32, rules.rows() as u32);
        let stride =
            [8, rows + 1].into_iter().find(|&stride| stride > rows && stride * cols <= W::BITS)?;
        let bottom = (0..cols).fold(W::ZERO, |row, _| row << stride | W::ONE);
        let guards = bottom << rows;
        let top_parity = (0..rows).rev().step_by(2).fold(W::ZERO, |all, row| all | bottom << row);
        Some(Self { rules, stride, bottom, guards, board: guards.wrapping_sub(bottom), top_parity })
    }
}

impl<W: Word, const FOUR: bool> Geometry for Runtime<W, FOUR> {
    type Word = W;

    #[inline(always)]
    fn connect(&self) -> usize {
        if FOUR { 4 } else { self.rules.connect() }
    }

    #[inline(always)]
    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline(always)]
    fn bottom(&self) -> W {
        self.bottom
    }

    #[inline(always)]
    fn top_parity(&self) -> W {
        self.top_parity
    }

    #[inline(always)]
    fn stride(&self) -> u32 {
        self.stride
    }

    #[inline(always)]
    fn guards(&self) -> W {
        self.guards
    }

    #[inline(always)]
    fn board(&self) -> W {
        self.board
    }
}
