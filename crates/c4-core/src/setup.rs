//! Checking a position that arrives without its moves.

use crate::board::Board;
use crate::{Cell, Color, Position, Rules, scan};

/// Why some discs do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A disc has an empty cell under it.
    #[error("the disc in {0} floats above an empty cell")]
    Floating(Cell),
    /// The counts would be right if the colours were exchanged.
    #[error("yellow has one disc more than red, but red moves first")]
    YellowFirst,
    /// The sides cannot have taken turns.
    #[error(
        "the discs number {red} red and {yellow} yellow, but red must have as many as yellow or one more"
    )]
    Counts {
        /// How many discs red has.
        red: usize,
        /// How many discs yellow has.
        yellow: usize,
    },
    /// Each side has a winning line.
    #[error("both red and yellow have a winning line")]
    TwoWinners,
    /// This side has a winning line, but the last move cannot have made it.
    #[error("play went on after {} had won", .0.name())]
    PlayedOn(Color),
}

impl Position {
    /// Builds a position from what `disc_in` says is in each cell.
    ///
    /// The discs must rest on each other, the counts must fit turns that began with red, and any
    /// win must have come with the last disc. No order of moves is searched for, so a composed
    /// puzzle that play could not reach is accepted.
    ///
    /// ```
    /// use c4_core::{Color, Position, Rules};
    ///
    /// let position = Position::from_fn(Rules::STANDARD, |cell| {
    ///     (cell.column().number() == 4 && cell.row().number() == 1).then_some(Color::Red)
    /// })?;
    /// assert_eq!(position, "4".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If one of those checks fails.
    pub fn from_fn(
        rules: Rules,
        mut disc_in: impl FnMut(Cell) -> Option<Color>,
    ) -> Result<Self, SetupError> {
        let mut board = Board::new(rules);
        let mut counts = [0; 2];
        for cell in rules.all_cells() {
            let Some(color) = disc_in(cell) else { continue };
            if board.push(cell.column(), color) != Some(cell) {
                return Err(SetupError::Floating(cell));
            }
            counts[color.index()] += 1;
        }
        let ply = check_counts(counts)?;
        let winning_disc = winning_disc(&board, Color::at_ply(ply).opponent())?;
        Ok(Self::from_parts(board, ply, winning_disc))
    }
}

/// The number of discs, if the sides can have taken turns.
fn check_counts([red, yellow]: [usize; 2]) -> Result<usize, SetupError> {
    if red == yellow || red == yellow + 1 {
        Ok(red + yellow)
    } else if yellow == red + 1 {
        Err(SetupError::YellowFirst)
    } else {
        Err(SetupError::Counts { red, yellow })
    }
}

/// If the game is won, a disc that can have won it: one on top, without which there is no line.
fn winning_disc(board: &Board, moved_last: Color) -> Result<Option<Cell>, SetupError> {
    match (has_line(board, moved_last), has_line(board, moved_last.opponent())) {
        (false, false) => Ok(None),
        (true, true) => Err(SetupError::TwoWinners),
        (false, true) => Err(SetupError::PlayedOn(moved_last.opponent())),
        (true, false) => {
            let mut tops = board.rules().columns().filter_map(|column| board.top(column));
            let last = tops.find(|top| {
                let mut before = board.clone();
                before.pop(top.column());
                !has_line(&before, moved_last)
            });
            last.map(Some).ok_or(SetupError::PlayedOn(moved_last))
        }
    }
}

fn has_line(board: &Board, color: Color) -> bool {
    let mut cells = board.rules().all_cells();
    cells.any(|cell| board.get(cell) == Some(color) && scan::wins(board, cell, color))
}
