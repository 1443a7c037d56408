use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::board::Board;
use crate::{Cell, Color, Column, ColumnSet, Rules, scan};

/// How a game stands. It displays as `Red's turn`, `Yellow wins`, `Draw` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Status {
    /// The game goes on, and this side is to move.
    Playing(Color),
    /// This side has completed a line.
    Won(Color),
    /// The board is full, and nobody has a line.
    Draw,
}

impl Status {
    /// Whether the game has ended.
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Playing(_))
    }

    /// The side that has won, if one has.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Won(color) => Some(color),
            Self::Playing(_) | Self::Draw => None,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Playing(color) => write!(f, "{color}'s turn"),
            Self::Won(color) => write!(f, "{color} wins"),
            Self::Draw => f.write_str("Draw"),
        }
    }
}

/// Why a move was refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The board is not that wide.
    #[error("there is no column {column}: the columns are 1 to {cols}")]
    NoSuchColumn {
        /// The column asked for.
        column: Column,
        /// How many columns the board has.
        cols: usize,
    },
    /// The column has no room.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// The game has already been won or drawn.
    #[error("the game is already over")]
    GameOver,
}

impl MoveError {
    /// Why `column` has no room for a disc.
    #[inline]
    pub(crate) const fn no_room(rules: Rules, column: Column) -> Self {
        if column.index() >= rules.cols() {
            Self::NoSuchColumn { column, cols: rules.cols() }
        } else {
            Self::ColumnFull(column)
        }
    }
}

/// A move could not be taken back. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the last move cannot have been in column {column}")]
#[non_exhaustive]
pub struct UndoError {
    /// The column asked for.
    pub column: Column,
}

/// The discs on a board, and so whose turn it is or who has won.
///
/// Positions are equal when their rules and discs are, whatever order the moves came in.
/// Cloning one copies about a hundred bytes and allocates nothing. For a search on a board
/// whose size is known at compile time, [`CompactPosition`](crate::CompactPosition) is faster.
///
/// ```
/// use c4_core::{Color, Column, Position, Status};
///
/// let mut position: Position = "112233".parse()?;
/// let column = Column::from_number(4).unwrap();
/// assert!(position.would_win(column, Color::Red));
///
/// position.play(column)?;
/// assert_eq!(position.status(), Status::Won(Color::Red));
/// assert_eq!(position.winning_cells().len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Position {
    board: Board,
    ply: u16,
    /// The disc that won the game. Every winning line passes through it.
    winning_disc: Option<Cell>,
}

impl Position {
    /// The empty board, with red to move.
    pub const fn new(rules: Rules) -> Self {
        Self { board: Board::new(rules), ply: 0, winning_disc: None }
    }

    /// The caller has checked that the parts agree.
    pub(crate) const fn from_parts(board: Board, ply: usize, winning_disc: Option<Cell>) -> Self {
        Self { board, ply: ply as u16, winning_disc }
    }

    /// The size of the board and the length of a winning line.
    pub const fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// The disc in `cell`, or `None` if the cell is empty or off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Color> {
        self.board.get(cell)
    }

    /// How many discs `column` holds; 0 if it is off the board.
    pub const fn height(&self, column: Column) -> usize {
        self.board.height(column)
    }

    /// How many discs are on the board.
    pub const fn ply(&self) -> usize {
        self.ply as usize
    }

    /// Whose turn it is, or how the game ended.
    #[inline]
    pub const fn status(&self) -> Status {
        let next = Color::at_ply(self.ply());
        if self.winning_disc.is_some() {
            Status::Won(next.opponent())
        } else if self.ply() == self.rules().cells() {
            Status::Draw
        } else {
            Status::Playing(next)
        }
    }

    /// The side to move, or `None` once the game is over.
    #[inline]
    pub const fn to_move(&self) -> Option<Color> {
        match self.status() {
            Status::Playing(color) => Some(color),
            Status::Won(_) | Status::Draw => None,
        }
    }

    /// Where a disc played in `column` would land, or `None` if that move is not legal.
    #[inline]
    pub fn landing(&self, column: Column) -> Option<Cell> {
        self.to_move().and_then(|_| self.board.landing(column))
    }

    /// The columns that can be played, from the left; none once the game is over.
    #[inline]
    pub const fn legal_columns(&self) -> ColumnSet {
        if self.winning_disc.is_some() { ColumnSet::EMPTY } else { self.board.open() }
    }

    /// Whether a disc of `color` dropped in `column` would complete a line, whoever is to move.
    pub fn would_win(&self, column: Column, color: Color) -> bool {
        self.landing(column).is_some_and(|cell| scan::wins(&self.board, cell, color))
    }

    /// The columns in which a disc of `color` would complete a line, whoever is to move.
    ///
    /// ```
    /// use c4_core::{Color, Position};
    ///
    /// let position: Position = "22334".parse()?;
    /// assert_eq!(position.winning_columns(Color::Red).mask(), 0b1_0001);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_columns(&self, color: Color) -> ColumnSet {
        self.legal_columns().iter().filter(|&column| self.would_win(column, color)).collect()
    }

    /// Whether a disc of `color` in `cell` would be part of a winning line.
    pub(crate) fn completes_line(&self, cell: Cell, color: Color) -> bool {
        scan::wins(&self.board, cell, color)
    }

    /// Every cell of every line that the last disc completed, sorted; empty unless the game is won.
    pub fn winning_cells(&self) -> Vec<Cell> {
        match (self.winning_disc, self.status()) {
            (Some(cell), Status::Won(color)) => scan::winning_cells(&self.board, cell, color),
            _ => Vec::new(),
        }
    }

    /// Drops a disc for the side to move, and returns where it landed.
    ///
    /// # Errors
    ///
    /// If the game is over, or the column is full or off the board.
    #[inline]
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        let color = self.to_move().ok_or(MoveError::GameOver)?;
        let rules = self.rules();
        let cell = self.board.push(column, color).ok_or(MoveError::no_room(rules, column))?;
        self.ply += 1;
        // Nobody has N discs before move 2N - 1.
        if self.ply() >= 2 * rules.connect() - 1 && scan::wins(&self.board, cell, color) {
            self.winning_disc = Some(cell);
        }
        Ok(cell)
    }

    /// The position after a move, leaving this one as it is.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    #[inline]
    pub fn after(&self, column: Column) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(column)?;
        Ok(next)
    }

    /// Takes back a move in `column`, and returns the cell that it empties.
    ///
    /// A position does not know the order of its moves, as a [`Game`](crate::Game) does, so any
    /// disc that could have been the last will do.
    ///
    /// ```
    /// use c4_core::{Column, Position};
    ///
    /// let mut position: Position = "4453".parse()?;
    /// position.undo(Column::from_number(3).unwrap())?;
    /// assert_eq!(position, "445".parse()?);
    /// assert!(position.undo(Column::from_number(4).unwrap()).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the column's top disc is not of the side that moved last, or the game would stay won.
    pub fn undo(&mut self, column: Column) -> Result<Cell, UndoError> {
        let color = Color::at_ply(self.ply()).opponent();
        let top = self.top(column).filter(|&top| self.get(top) == Some(color));
        let top = top.ok_or(UndoError { column })?;
        if let Some(winning_disc) = self.winning_disc.filter(|&disc| disc != top) {
            let mut before = self.board.clone();
            before.pop(column);
            if scan::wins(&before, winning_disc, color) {
                return Err(UndoError { column });
            }
        }
        self.take_back(column);
        Ok(top)
    }

    /// The position with left and right exchanged. [`Rules::mirror`] does the same for a move.
    ///
    /// ```
    /// let position: c4_core::Position = "4453".parse()?;
    /// assert_eq!(position.mirrored(), "4435".parse()?);
    /// assert_eq!(position.mirrored().canonical(), position.canonical());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mirror = |cell: Cell| Some(Cell::new(self.rules().mirror(cell.column())?, cell.row()));
        let mut image = Self { winning_disc: self.winning_disc.and_then(mirror), ..self.clone() };
        image.board.mirror();
        image
    }

    /// The one of this position and its mirror image that stands for both: that with the smaller
    /// [`key`](Self::key), on a board of any size.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let codes = self.column_codes();
        if codes.clone().lt(codes.rev()) { self.mirrored() } else { self.clone() }
    }

    /// A number that no other position under these rules has, or `None` if the board needs more
    /// than 128 bits. It never changes between releases, so it can be stored.
    ///
    /// Each column takes `rows + 1` bits, the leftmost column and the bottom row lowest. A bit is
    /// set for each red disc, and one just above the top disc. That makes 49 bits on 7×6.
    ///
    /// ```
    /// use c4_core::{Rules, notation::Reader};
    ///
    /// let game = Reader::new().with_rules(Rules::new(3, 3, 3)?).read("112")?;
    /// assert_eq!(game.position().key(), Some(0b0001_0011_0101));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn key(&self) -> Option<u128> {
        let (rules, stride) = (self.rules(), self.rules().rows() + 1);
        let codes = self.column_codes().rev().map(u128::from);
        (rules.cols() * stride <= 128).then(|| codes.fold(0, |key, code| key << stride | code))
    }

    /// Each column as a number, from the left: its part of the [`key`](Self::key).
    pub(crate) fn column_codes(&self) -> impl DoubleEndedIterator<Item = u32> + Clone {
        self.rules().columns().map(|column| self.board.code(column))
    }

    /// What is in each cell, row by row from the top.
    pub(crate) fn rows_from_top(
        &self,
    ) -> impl Iterator<Item = impl Iterator<Item = Option<Color>>> {
        let rules = self.rules();
        let discs = move |row| rules.columns().map(move |column| self.get(Cell::new(column, row)));
        rules.all_rows().rev().map(discs)
    }

    /// Takes back the last move, which was in `column`.
    pub(crate) fn take_back(&mut self, column: Column) {
        self.board.pop(column);
        self.ply -= 1;
        self.winning_disc = None;
    }

    /// The highest disc of `column`.
    pub(crate) fn top(&self, column: Column) -> Option<Cell> {
        self.board.top(column)
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.board.hash(state);
    }
}
