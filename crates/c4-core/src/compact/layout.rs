//! Which bit is which cell. [`CompactPosition::bits`](super::CompactPosition::bits) draws it.

use core::marker::PhantomData;

use super::Word;
use crate::{Cell, Column, ColumnSet, Row};

/// The bits of a board of `COLS` by `ROWS` in the word `W`.
pub(super) struct Layout<const COLS: usize, const ROWS: usize, W>(PhantomData<W>);

impl<const COLS: usize, const ROWS: usize, W: Word> Layout<COLS, ROWS, W> {
    /// The distance in bits from a cell to its neighbour on the right.
    pub(super) const STRIDE: u32 = ROWS as u32 + 1;

    const BOTTOM: u128 = repeated(COLS, Self::STRIDE);

    /// The bottom cell of every column.
    #[inline]
    pub(super) fn bottom() -> W {
        W::narrow(Self::BOTTOM)
    }

    /// Every cell.
    #[inline]
    pub(super) fn board() -> W {
        W::narrow(Self::BOTTOM * ((1 << ROWS) - 1))
    }

    /// The cells of `column`; none if it is off the board.
    #[inline]
    pub(super) fn column(column: Column) -> W {
        let first = W::narrow((1 << ROWS) - 1);
        if column.index() < COLS { first << (u32::from(column.0) * Self::STRIDE) } else { W::ZERO }
    }

    /// The bit of `cell`; none if it is off the board.
    #[inline]
    pub(super) fn bit(cell: Cell) -> W {
        let (column, row) = (cell.column(), cell.row());
        let place = u32::from(column.0) * Self::STRIDE + u32::from(row.0);
        if column.index() < COLS && row.index() < ROWS { W::ONE << place } else { W::ZERO }
    }

    /// The first cell of `bits`, which are on the board and not empty.
    #[inline]
    pub(super) fn first_cell(bits: W) -> Cell {
        let place = bits.into().trailing_zeros();
        Cell::new(Column((place / Self::STRIDE) as u8), Row((place % Self::STRIDE) as u8))
    }

    /// The cells of `bits`, sorted.
    #[inline]
    pub(super) fn cells(mut bits: W) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..bits.into().count_ones()).map(move |_| {
            let cell = Self::first_cell(bits);
            bits = bits ^ Self::bit(cell);
            cell
        })
    }

    /// The columns in which `cells` have a cell.
    #[inline]
    pub(super) fn columns_of(cells: W) -> ColumnSet {
        // Any cell makes its column carry into the guard bit.
        Self::columns_of_bottom((cells + Self::board()) >> ROWS as u32)
    }

    /// The columns whose bottom cell is among `bits`.
    #[inline]
    pub(super) fn columns_of_bottom(bits: W) -> ColumnSet {
        let row: u128 = (bits & Self::bottom()).into();
        let mask = if COLS <= ROWS + 1 {
            // The product is copies of the row, `ROWS` bits apart, and no two of their bits meet.
            // Each copy puts one column next to that of the copy before.
            row.wrapping_mul(const { repeated(COLS, ROWS as u32) }) >> (ROWS * (COLS - 1))
        } else {
            (0..COLS).fold(0, |mask, index| mask | row >> (ROWS * index) & 1 << index)
        };
        ColumnSet::from_mask(mask as u32 & ((1 << COLS) - 1))
    }

    /// The image of `bits` in a mirror beside the board. Guard bits move with their columns.
    #[inline]
    pub(super) fn mirror(bits: W) -> W {
        let first = W::narrow((1 << Self::STRIDE) - 1);
        let column = |index| bits >> (index * Self::STRIDE) & first;
        (0..COLS as u32).fold(W::ZERO, |image, index| image << Self::STRIDE | column(index))
    }
}

/// `count` bits, `distance` apart, from bit 0 up.
const fn repeated(count: usize, distance: u32) -> u128 {
    if count == 0 { 0 } else { repeated(count - 1, distance) << distance | 1 }
}
