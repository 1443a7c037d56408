use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::iter::successors;

use crate::{Cell, Column, MoveError, Position, Rules, Status};

/// A start position and the moves played from it, with undo and redo.
///
/// Games are equal when their starts and moves are; moves waiting to be redone do not count.
///
/// ```
/// use c4_core::{Column, Game};
///
/// let mut game: Game = "4453".parse()?;
/// assert_eq!(game.undo(), Column::from_number(3));
/// assert_eq!(game.moves().len(), 3);
/// game.redo();
/// assert_eq!(game, "4453".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Game {
    start: Position,
    position: Position,
    /// The moves played, followed by those that can be redone.
    line: Vec<Column>,
}

impl Game {
    /// A game from the empty board.
    pub fn new(rules: Rules) -> Self {
        Self::from_start(Position::new(rules))
    }

    /// A game from any position. Undo goes no further back than `start`.
    pub fn from_start(start: Position) -> Self {
        Self { position: start.clone(), start, line: Vec::new() }
    }

    /// The size of the board and the length of a winning line.
    pub const fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Whose turn it is, or how the game ended.
    pub const fn status(&self) -> Status {
        self.position.status()
    }

    /// The moves played since the start.
    pub fn moves(&self) -> &[Column] {
        &self.line[..self.played()]
    }

    /// The moves that [`redo`](Self::redo) would play, the next one first.
    pub fn undone(&self) -> &[Column] {
        &self.line[self.played()..]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves().iter();
        successors(Some(self.start.clone()), move |position| position.after(*moves.next()?).ok())
    }

    /// Where the last move landed, if a move has been played.
    pub fn last_cell(&self) -> Option<Cell> {
        self.position.top(*self.moves().last()?)
    }

    /// Plays a move, and returns where it landed. Undone moves are forgotten.
    ///
    /// # Errors
    ///
    /// As for [`Position::play`].
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        let played = self.played();
        let cell = self.position.play(column)?;
        self.line.truncate(played);
        self.line.push(column);
        Ok(cell)
    }

    /// Takes back the last move and returns it, or returns `None` at the start.
    pub fn undo(&mut self) -> Option<Column> {
        let column = *self.moves().last()?;
        self.position.take_back(column);
        Some(column)
    }

    /// Plays the move last undone and returns it, or returns `None` if there is none.
    pub fn redo(&mut self) -> Option<Column> {
        let column = *self.undone().first()?;
        self.position.play(column).ok()?;
        Some(column)
    }

    const fn played(&self) -> usize {
        self.position.ply() - self.start.ply()
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self::from_start(start)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.moves() == other.moves()
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.start.hash(state);
        self.moves().hash(state);
    }
}
