//! A position in two words, for search and learning.

mod convert;
mod layout;
mod word;

pub use convert::RulesMismatch;
use layout::Layout;
pub use word::Word;

use crate::lines::Lines;
use crate::{
    Cell, Color, Column, ColumnSet, LengthError, MoveError, Rules, Status, UndoError, numbers,
};

/// The standard game as a [`CompactPosition`], in 16 bytes.
///
/// ```
/// assert_eq!(size_of::<c4_core::Connect4>(), 16);
/// ```
pub type Connect4 = CompactPosition<7, 6, 4>;

/// A position whose rules are in its type: two words, `Copy`, and as fast as a bare bitboard.
///
/// The methods that it shares with [`Position`](crate::Position) give the same results, and it
/// converts to and from that. No call panics, and only printing and parsing allocate.
///
/// ```
/// use c4_core::{Connect4, Position};
///
/// let mut position: Connect4 = "4453".parse()?;
/// while let Some(column) = fastrand::choice(position.legal_columns()) {
///     position.play(column)?;
/// }
/// assert!(position.is_over());
/// assert_eq!(Position::from(position).status(), position.status());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A board takes `COLS × (ROWS + 1)` bits. Up to 64 of them fit the default word, and up to 128
/// fit `u128`:
///
/// ```
/// let large = c4_core::CompactPosition::<9, 7, 5, u128>::new();
/// assert_eq!(size_of_val(&large), 32);
/// ```
///
/// A board that does not fit, or that [`Rules::new`] refuses, does not compile:
///
/// ```compile_fail,E0080
/// let large = c4_core::CompactPosition::<9, 7, 5>::new();
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CompactPosition<const COLS: usize, const ROWS: usize, const CONNECT: usize, W = u64> {
    /// The discs of the side that moved last. Only they can hold a line.
    last: W,
    /// The discs of both sides.
    filled: W,
}

impl<const COLS: usize, const ROWS: usize, const CONNECT: usize, W: Word>
    CompactPosition<COLS, ROWS, CONNECT, W>
{
    /// The size of the board and the length of a winning line.
    pub const RULES: Rules = {
        let fits = COLS * (ROWS + 1) <= 8 * size_of::<W>();
        assert!(fits, "the board needs COLS * (ROWS + 1) bits: use u128, or else Position");
        match Rules::new(COLS, ROWS, CONNECT) {
            Ok(rules) => rules,
            Err(_) => panic!("a side is 3 to 20, and a line is 3 to 10 and fits the board"),
        }
    };

    const LINES: Lines = Lines { stride: Layout::<COLS, ROWS, W>::STRIDE, connect: CONNECT };

    /// The empty board, with red to move.
    #[inline]
    pub const fn new() -> Self {
        // Naming the rules checks them.
        let _ = Self::RULES;
        Self { last: W::ZERO, filled: W::ZERO }
    }

    /// The disc in `cell`, or `None` if the cell is empty or off the board.
    #[inline]
    pub fn get(self, cell: Cell) -> Option<Color> {
        let bit = Layout::<COLS, ROWS, W>::bit(cell);
        let is_yellow = self.bits(Color::Yellow) & bit != W::ZERO;
        (self.filled & bit != W::ZERO).then_some(if is_yellow { Color::Yellow } else { Color::Red })
    }

    /// How many discs `column` holds; 0 if it is off the board.
    #[inline]
    pub fn height(self, column: Column) -> usize {
        (self.filled & Layout::<COLS, ROWS, W>::column(column)).into().count_ones() as usize
    }

    /// How many discs are on the board.
    #[inline]
    pub fn ply(self) -> usize {
        self.filled.into().count_ones() as usize
    }

    /// Whose turn it is, or how the game ended.
    #[inline]
    pub fn status(self) -> Status {
        if self.is_won() {
            Status::Won(self.next().opponent())
        } else if self.is_over() {
            Status::Draw
        } else {
            Status::Playing(self.next())
        }
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(self) -> bool {
        self.is_won() || self.filled == Layout::<COLS, ROWS, W>::board()
    }

    /// The side to move, or `None` once the game is over.
    #[inline]
    pub fn to_move(self) -> Option<Color> {
        (!self.is_over()).then(|| self.next())
    }

    /// The columns that can be played; none once the game is over.
    #[inline]
    pub fn legal_columns(self) -> ColumnSet {
        if self.is_won() {
            return ColumnSet::EMPTY;
        }
        Layout::<COLS, ROWS, W>::columns_of_bottom(!self.filled >> (ROWS as u32 - 1))
    }

    /// Where a disc played in `column` would land, or `None` if that move is not legal.
    #[inline]
    pub fn landing(mut self, column: Column) -> Option<Cell> {
        self.play(column).ok()
    }

    /// Whether a disc of `color` dropped in `column` would complete a line, whoever is to move.
    #[inline]
    pub fn would_win(self, column: Column, color: Color) -> bool {
        self.winning_columns(color).contains(column)
    }

    /// The columns in which a disc of `color` would complete a line, whoever is to move.
    #[inline]
    pub fn winning_columns(self, color: Color) -> ColumnSet {
        Layout::<COLS, ROWS, W>::columns_of(self.threat_bits(color) & self.landings())
    }

    /// The cells of [`Position::threats`](crate::Position::threats), which is all that a fast search
    /// has time for.
    #[inline]
    pub fn threats(self, color: Color) -> impl ExactSizeIterator<Item = Cell> + Clone {
        Layout::<COLS, ROWS, W>::cells(self.threat_bits(color))
    }

    /// Every cell of every line that the last disc completed, sorted; none unless the game is won.
    pub fn winning_cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let along = |step| Self::LINES.cells_along(Self::LINES.starts_along(self.last, step), step);
        let cells = Self::LINES.steps().into_iter().fold(W::ZERO, |all, step| all | along(step));
        Layout::<COLS, ROWS, W>::cells(cells)
    }

    /// Drops a disc for the side to move, and returns where it landed.
    ///
    /// # Errors
    ///
    /// If the game is over, or the column is full or off the board. Nothing changes then.
    #[inline]
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        let disc = self.landings() & Layout::<COLS, ROWS, W>::column(column);
        if self.is_won() || disc == W::ZERO {
            let no_room = MoveError::no_room(Self::RULES, column);
            return Err(if self.is_over() { MoveError::GameOver } else { no_room });
        }
        self.filled = self.filled | disc;
        self.last = self.last ^ self.filled;
        Ok(Layout::<COLS, ROWS, W>::first_cell(disc))
    }

    /// The position after a move.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    #[inline]
    pub fn after(mut self, column: Column) -> Result<Self, MoveError> {
        self.play(column)?;
        Ok(self)
    }

    /// Takes back a move in `column`, and returns the cell that it empties.
    ///
    /// # Errors
    ///
    /// As for [`Position::undo`](crate::Position::undo).
    #[inline]
    pub fn undo(&mut self, column: Column) -> Result<Cell, UndoError> {
        let tops = self.filled & !(self.filled >> 1);
        let disc = tops & self.last & Layout::<COLS, ROWS, W>::column(column);
        if disc == W::ZERO || Self::LINES.starts(self.last ^ disc) != W::ZERO {
            return Err(UndoError { column });
        }
        self.last = self.last ^ self.filled;
        self.filled = self.filled ^ disc;
        Ok(Layout::<COLS, ROWS, W>::first_cell(disc))
    }

    /// The position with left and right exchanged.
    #[inline]
    #[must_use]
    pub fn mirrored(self) -> Self {
        let mirror = Layout::<COLS, ROWS, W>::mirror;
        Self { last: mirror(self.last), filled: mirror(self.filled) }
    }

    /// This position or its mirror image, whichever has the smaller [`key`](Self::key).
    #[inline]
    #[must_use]
    pub fn canonical(self) -> Self {
        let key = self.key();
        if Layout::<COLS, ROWS, W>::mirror(key) < key { self.mirrored() } else { self }
    }

    /// A number that no other position of this type has, and never 0. It is the same number as
    /// [`Position::key`](crate::Position::key), of 49 bits on 7×6.
    #[inline]
    pub fn key(self) -> W {
        self.bits(Color::Red) | self.landings()
    }

    /// The discs of `color` as a bitboard, for an evaluation of your own.
    ///
    /// Columns lie one after another, bottom cell first. Above each is a guard bit that is never
    /// set, so that no line wraps into the next column. The bit numbers on 7×6:
    ///
    /// ```text
    ///   6 13 20 27 34 41 48   guards
    /// +---------------------+
    /// | 5 12 19 26 33 40 47 |
    /// | 4 11 18 25 32 39 46 |
    /// | 3 10 17 24 31 38 45 |
    /// | 2  9 16 23 30 37 44 |
    /// | 1  8 15 22 29 36 43 |
    /// | 0  7 14 21 28 35 42 |
    /// +---------------------+
    /// ```
    ///
    /// ```
    /// use c4_core::{Color, Connect4};
    ///
    /// assert_eq!("445".parse::<Connect4>()?.bits(Color::Red), 1 << 21 | 1 << 28);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn bits(self, color: Color) -> W {
        if color == self.next() { self.last ^ self.filled } else { self.last }
    }

    /// Writes a value for each cell, as [`Position::write_cells`](crate::Position::write_cells).
    ///
    /// # Errors
    ///
    /// Unless `out` is exactly as long as the board has cells.
    pub fn write_cells<T: Copy>(self, out: &mut [T], values: [T; 3]) -> Result<(), LengthError> {
        numbers::write_cells(Self::RULES, |cell| self.get(cell), out, values)
    }

    /// Writes a plane for each side, as [`Position::write_planes`](crate::Position::write_planes).
    ///
    /// # Errors
    ///
    /// Unless `out` is exactly twice as long as the board has cells.
    pub fn write_planes<T: From<bool>>(self, out: &mut [T]) -> Result<(), LengthError> {
        numbers::write_planes(Self::RULES, |cell| self.get(cell), out, self.next())
    }

    /// The side whose turn it is, or would be.
    #[inline]
    fn next(self) -> Color {
        Color::at_ply(self.ply())
    }

    /// The answer is not stored: calls on one position are inlined, and so share one test.
    #[inline]
    fn is_won(self) -> bool {
        Self::LINES.starts(self.last) != W::ZERO
    }

    /// The bit above the top disc of each column, which is the guard if the column is full.
    #[inline]
    fn landings(self) -> W {
        self.filled + Layout::<COLS, ROWS, W>::bottom()
    }

    #[inline]
    fn threat_bits(self, color: Color) -> W {
        let empty = Layout::<COLS, ROWS, W>::board() ^ self.filled;
        if self.is_won() { W::ZERO } else { Self::LINES.gaps(self.bits(color)) & empty }
    }
}

impl<const COLS: usize, const ROWS: usize, const CONNECT: usize, W: Word> Default
    for CompactPosition<COLS, ROWS, CONNECT, W>
{
    fn default() -> Self {
        Self::new()
    }
}
