//! A set of columns.

/// Column indices as the bits of a number. Iteration goes from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns(u32);

impl Columns {
    pub(super) const NONE: Self = Self(0);

    #[inline(always)]
    pub(super) const fn new(bits: u32) -> Self {
        Self(bits)
    }

    /// Those among the `width` columns from `first`, counted from there.
    #[inline(always)]
    pub(super) const fn window(self, first: usize, width: usize) -> Self {
        Self(self.0 >> first & ((1 << width) - 1))
    }

    #[inline(always)]
    pub(super) const fn contains(self, column: usize) -> bool {
        self.0 >> column & 1 == 1
    }

    #[inline(always)]
    pub(super) const fn has_several(self) -> bool {
        self.0.count_ones() > 1
    }

    #[inline(always)]
    pub(super) const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline(always)]
    pub(super) fn set(&mut self, column: usize, present: bool) {
        self.0 = self.0 & !(1 << column) | u32::from(present) << column;
    }
}

impl Iterator for Columns {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let column = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(column)
    }
}
