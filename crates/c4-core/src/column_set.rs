//! A set of columns.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, Sub};

use crate::Column;
use crate::cell::MAX_SIDE;

/// A set of columns in four bytes, such as the legal moves. It iterates from the left.
///
/// Neither its length nor [`get`](Self::get) walks through the columns, so a random move is cheap.
///
/// ```
/// use c4_core::{Column, Position};
///
/// let legal = "111111".parse::<Position>()?.legal_columns();
/// assert_eq!((legal.len(), legal.mask()), (6, 0b111_1110));
/// assert_eq!(legal.get(0), Column::from_number(2));
///
/// let column = fastrand::choice(legal).unwrap();
/// assert!(legal.contains(column));
/// assert_eq!((legal - column.into()).len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ColumnSet(u32);

impl ColumnSet {
    /// The set with no column.
    pub const EMPTY: Self = Self(0);

    /// The columns whose indices are the bits of `mask`. Bits beyond the largest board are dropped.
    #[inline]
    pub const fn from_mask(mask: u32) -> Self {
        Self(mask & ((1 << MAX_SIDE) - 1))
    }

    /// A number in which bit `i` is set if the set has the column of index `i`.
    #[inline]
    pub const fn mask(self) -> u32 {
        self.0
    }

    /// How many columns the set has.
    #[inline]
    pub const fn len(self) -> usize {
        let [low, middle, high, _] = self.0.to_le_bytes();
        byte_len(low) + byte_len(middle) + byte_len(high)
    }

    /// Whether the set has no column.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set has `column`.
    #[inline]
    pub const fn contains(self, column: Column) -> bool {
        self.0 >> column.index() & 1 == 1
    }

    /// The column that has `index` others of the set to its left, if there is one.
    #[inline]
    pub fn get(self, mut index: usize) -> Option<Column> {
        for (byte, first) in self.0.to_le_bytes().into_iter().zip([0, 8, 16]) {
            if index < byte_len(byte) {
                return Some(Column(first + BIT_PLACES[usize::from(byte)][index]));
            }
            index -= byte_len(byte);
        }
        None
    }

    /// Adds `column`.
    #[inline]
    pub const fn insert(&mut self, column: Column) {
        self.0 |= 1 << column.index();
    }

    /// Takes `column` out, if it is there.
    #[inline]
    pub const fn remove(&mut self, column: Column) {
        self.0 &= !(1 << column.index());
    }

    /// The columns, from the left.
    #[inline]
    pub const fn iter(self) -> ColumnSetIter {
        ColumnSetIter(self)
    }
}

/// For each byte, the places of its set bits, the lowest first.
const BIT_PLACES: &[[u8; 8]; 256] = &{
    let mut places = [[0; 8]; 256];
    let mut byte = 0;
    while byte < places.len() {
        let (mut rest, mut index) = (byte, 0);
        while rest != 0 {
            places[byte][index] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            index += 1;
        }
        byte += 1;
    }
    places
};

/// `count_ones` as one load. In a default build for x86-64, that method is a dozen instructions.
#[inline]
const fn byte_len(byte: u8) -> usize {
    const LENGTHS: &[u8; 256] = &{
        let mut lengths = [0; 256];
        let mut byte = 0;
        while byte < lengths.len() {
            lengths[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        lengths
    };
    LENGTHS[byte as usize] as usize
}

impl BitAnd for ColumnSet {
    type Output = Self;

    /// The columns that are in both sets.
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for ColumnSet {
    type Output = Self;

    /// The columns that are in either set.
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for ColumnSet {
    type Output = Self;

    /// The columns that are not in `other`.
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl From<Column> for ColumnSet {
    #[inline]
    fn from(column: Column) -> Self {
        Self(1 << column.index())
    }
}

impl FromIterator<Column> for ColumnSet {
    fn from_iter<I: IntoIterator<Item = Column>>(columns: I) -> Self {
        columns.into_iter().fold(Self::EMPTY, |set, column| set | column.into())
    }
}

impl IntoIterator for ColumnSet {
    type Item = Column;
    type IntoIter = ColumnSetIter;

    #[inline]
    fn into_iter(self) -> ColumnSetIter {
        self.iter()
    }
}

impl fmt::Debug for ColumnSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The columns of a [`ColumnSet`], from the left.
#[derive(Clone, Debug)]
pub struct ColumnSetIter(ColumnSet);

impl Iterator for ColumnSetIter {
    type Item = Column;

    #[inline]
    fn next(&mut self) -> Option<Column> {
        let Self(ColumnSet(mask)) = self;
        let column = (*mask != 0).then(|| Column(mask.trailing_zeros() as u8))?;
        *mask &= *mask - 1;
        Some(column)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }

    #[inline]
    fn count(self) -> usize {
        self.0.len()
    }

    #[inline]
    fn nth(&mut self, index: usize) -> Option<Column> {
        let column = self.0.get(index);
        let beyond = column.map_or(0, |column| u32::MAX << column.number());
        self.0 = self.0 & ColumnSet(beyond);
        column
    }
}

impl DoubleEndedIterator for ColumnSetIter {
    #[inline]
    fn next_back(&mut self) -> Option<Column> {
        let column = Column(self.0.mask().checked_ilog2()? as u8);
        self.0.remove(column);
        Some(column)
    }
}

impl ExactSizeIterator for ColumnSetIter {}

impl FusedIterator for ColumnSetIter {}
