//! The shapes of a board: which bit is which cell, and how long a line is.

use std::fmt::Debug;

use c4_core::lines::Lines;
use c4_core::{Cell, Column, Rules};

use super::{Bits, Word};

/// A board's size and bit layout. Implementations differ in how much of it the compiler knows.
pub(crate) trait Geometry: Copy + Debug + Send + Sync + 'static {
    type Word: Word;

    /// Whether the board is a `u64` with a byte to a column, and the shifts that find lines are
    /// constants. All the moves of a position then fit one vector register.
    const BYTEWISE: bool = false;

    fn rules(&self) -> Rules;

    /// The bottom cell of every column.
    fn bottom(&self) -> Self::Word;

    /// The cells of the top row, and of every second row below it.
    fn top_parity(&self) -> Self::Word;

    /// This geometry with its word spelled out as `u64`, if it is [bytewise](Self::BYTEWISE).
    #[inline(always)]
    fn bytewise(&self) -> Option<Small> {
        Self::BYTEWISE.then(|| {
            Small(Runtime {
                rules: self.rules(),
                stride: 8,
                bottom: self.bottom().limb(0),
                guards: self.guards().limb(0),
                board: self.board().limb(0),
                top_parity: self.top_parity().limb(0),
            })
        })
    }

    /// The distance in bits from a cell to its neighbour on the right.
    #[inline(always)]
    fn stride(&self) -> u32 {
        8
    }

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
        if Self::BYTEWISE { 4 } else { self.rules().connect() }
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
        let first = (Self::Word::ONE << self.rows() as u32).wrapping_sub(Self::Word::ONE);
        first << (index as u32 * self.stride())
    }

    /// The bit of a cell that is on the board.
    #[inline(always)]
    fn bit(&self, cell: Cell) -> Self::Word {
        Self::Word::ONE
            << (cell.column().index() as u32 * self.stride() + cell.row().index() as u32)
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
        let ends = cells | self.guards().into();
        ends ^ ends.wrapping_sub(self.bottom().into())
    }

    /// The image of `bits` in a mirror beside the board. Guard bits move with their columns.
    #[inline(always)]
    fn mirror(&self, bits: Self::Word) -> Self::Word {
        let (cols, stride) = (self.cols() as u32, self.stride());
        if stride == 8 {
            return bits.swap_bytes() >> (Self::Word::BITS - 8 * cols);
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

    const BYTEWISE: bool = true;

    #[inline(always)]
    fn rules(&self) -> Rules {
        Rules::STANDARD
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

/// Connect 4 on any board of up to 8 columns and 7 rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Small(Runtime<u64>);

impl Small {
    pub(crate) fn new(rules: Rules) -> Option<Self> {
        Runtime::new(rules).filter(|runtime| runtime.stride == 8 && rules.connect() == 4).map(Self)
    }
}

impl Geometry for Small {
    type Word = u64;

    const BYTEWISE: bool = true;

    #[inline(always)]
    fn rules(&self) -> Rules {
        self.0.rules
    }

    #[inline(always)]
    fn bottom(&self) -> u64 {
        self.0.bottom
    }

    #[inline(always)]
    fn top_parity(&self) -> u64 {
        self.0.top_parity
    }
}

/// Any rules whose board fits the word `W`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Runtime<W> {
    rules: Rules,
    stride: u32,
    bottom: W,
    guards: W,
    board: W,
    top_parity: W,
}

impl<W: Word> Runtime<W> {
    pub(crate) fn new(rules: Rules) -> Option<Self> {
        let (cols, rows) = (rules.cols() as u32, rules.rows() as u32);
        let stride =
            [8, rows + 1].into_iter().find(|&stride| stride > rows && stride * cols <= W::BITS)?;
        let bottom = (0..cols).fold(W::ZERO, |row, _| row << stride | W::ONE);
        let guards = bottom << rows;
        let top_parity = (0..rows).rev().step_by(2).fold(W::ZERO, |all, row| all | bottom << row);
        Some(Self { rules, stride, bottom, guards, board: guards.wrapping_sub(bottom), top_parity })
    }
}

impl<W: Word> Geometry for Runtime<W> {
    type Word = W;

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
