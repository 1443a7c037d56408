//! A game with its variations.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{Cell, Column, Game, MoveError};

/// The lines of play that branch from one start, and a place in one of them.
///
/// A line is every move from the start to its end. The first is the main line, and lines that begin
/// alike are neighbours, so the list reads as a tree. Only [`delete`](Self::delete) loses a move.
///
/// ```
/// use c4_core::{Column, Variations};
///
/// let mut study = Variations::new("4453".parse()?);
/// study.go_to(0, 2);
/// study.play(Column::from_number(1).unwrap())?;
/// assert_eq!(study.game().to_string(), "441");
/// assert_eq!((study.lines().len(), study.current(), study.shared(1)), (2, 1, 2));
///
/// study.promote();
/// assert_eq!(study.main_line().to_string(), "441");
/// assert!(study.delete());
/// assert_eq!(study.main_line().to_string(), "4453");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variations {
    /// There is at least one, and none is the beginning of another.
    lines: Vec<Vec<Column>>,
    current: usize,
    /// The current line, up to the place in it.
    game: Game,
}

impl Variations {
    /// `game` as the only line, with the place at its end.
    pub fn new(game: Game) -> Self {
        Self { lines: vec![game.moves().to_vec()], current: 0, game }
    }

    /// The game from the start to the place.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The whole of the first line.
    pub fn main_line(&self) -> Game {
        self.replay(&self.lines[0])
    }

    /// The moves of each line, from the start.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &[Column]> + ExactSizeIterator + Clone {
        self.lines.iter().map(Vec::as_slice)
    }

    /// The index of the line that the place is in.
    pub const fn current(&self) -> usize {
        self.current
    }

    /// The moves of that line that come after the place.
    pub fn ahead(&self) -> &[Column] {
        &self.lines[self.current][self.game.moves().len()..]
    }

    /// How many moves line `index` shares with the lines before it: where it branches off.
    pub fn shared(&self, index: usize) -> usize {
        match (index.checked_sub(1), self.lines.get(index)) {
            (Some(above), Some(line)) => common(&self.lines[above], line),
            _ => 0,
        }
    }

    /// Plays a move from the place, and returns where it landed. It follows a line that has this
    /// move, the current one if it can; otherwise it lengthens the current line or starts another.
    ///
    /// # Errors
    ///
    /// As for [`Position::play`](crate::Position::play).
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        let expected = self.ahead().first().copied();
        let cell = self.game.play(column)?;
        let moves = self.game.moves();
        match expected {
            None => self.lines[self.current].push(column),
            Some(next) if next == column => {}
            Some(_) => {
                let known = self.lines.iter().position(|line| line.starts_with(moves));
                self.current = known.unwrap_or_else(|| {
                    let before = &moves[..moves.len() - 1];
                    let sibling = self.lines.iter().rposition(|line| line.starts_with(before));
                    let index = sibling.unwrap_or(self.current) + 1;
                    self.lines.insert(index, moves.to_vec());
                    index
                });
            }
        }
        Ok(cell)
    }

    /// Puts the place after so many `moves` of a `line`, or as near to that as there is.
    pub fn go_to(&mut self, line: usize, moves: usize) {
        self.current = line.min(self.lines.len() - 1);
        let line = &self.lines[self.current];
        self.game = self.replay(&line[..moves.min(line.len())]);
    }

    /// Makes the current line the main line.
    pub fn promote(&mut self) {
        let promoted = self.lines[self.current].clone();
        self.lines.sort_by_key(|line| Reverse(common(line, &promoted)));
        self.current = 0;
    }

    /// Removes the moves that only the current line has, and says whether it could: the last line
    /// stays. The place goes back to where the line branched off.
    pub fn delete(&mut self) -> bool {
        if self.lines.len() == 1 {
            return false;
        }
        let deleted = self.lines.remove(self.current);
        let kinship = self.lines.iter().map(|line| common(line, &deleted)).enumerate();
        let (nearest, shared) = kinship.rev().max_by_key(|&(_, shared)| shared).unwrap_or_default();
        self.go_to(nearest, shared.min(self.game.moves().len()));
        true
    }

    fn replay(&self, moves: &[Column]) -> Game {
        let mut game = Game::from_start(self.game.start().clone());
        for &column in moves {
            game.play(column).expect("each move of a line was checked when it was played");
        }
        game
    }
}

/// How many moves two lines have in common before they part.
fn common(one: &[Column], other: &[Column]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}
