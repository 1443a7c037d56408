//! The player that follows rules of thumb and searches nothing.

use c4_core::{Cell, Color, Column, Position, Row};

use crate::random::Random;
use crate::tactics::{off_centre, opens_a_win, winning_columns};
use crate::{Choice, GameOver, Limits, Player};

/// The worth of an open line that the move extends, by the discs it then lacks: 0, 1, 2 or more.
const MADE: [u32; 4] = [100, 30, 10, 3];
/// The worth of an opponent's open line that the move closes, by the discs it would have lacked.
const DENIED: [u32; 4] = [60, 36, 6, 1];
/// Enough chance to vary between moves that are about as good as each other.
const WHIM: u32 = 6;

/// A player that looks one move ahead: [`Level::Easy`](crate::Level::Easy).
///
/// It takes a win, else blocks one, and never plays under the opponent's winning cell if it has a
/// choice. Then it weighs the open lines that each move makes and denies, and the centre.
#[derive(Clone, Debug)]
pub struct Heuristic {
    random: Random,
}

impl Heuristic {
    /// A player whose choice between similar moves follows from `seed`.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed) }
    }
}

impl Player for Heuristic {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, GameOver> {
        let color = position.to_move().ok_or(GameOver)?;
        if let Some(win) = self.random.pick(&winning_columns(position, color)) {
            return Ok(Choice::proven(win));
        }
        let mut candidates = winning_columns(position, color.opponent());
        if candidates.is_empty() {
            candidates.extend(position.legal_moves().filter(|&c| !opens_a_win(position, c)));
        }
        if candidates.is_empty() {
            candidates.extend(position.legal_moves());
        }
        candidates
            .into_iter()
            .max_by_key(|&column| appeal(position, column, color) + self.random.up_to(WHIM))
            .map(Choice::new)
            .ok_or(GameOver)
    }
}

/// How good a disc of `color` in `column` looks, by the lines through its cell and the centre.
pub(super) fn appeal(position: &Position, column: Column, color: Color) -> u32 {
    let Some(cell) = position.landing(column) else { return 0 };
    let connect = position.rules().connect();
    let worth = |table: [u32; 4], discs: usize| table[(connect - 1 - discs).min(3)];
    let lines: u32 = lines_through(position, cell, color)
        .map(|discs| match discs {
            (0, 0) => 1,
            (own, 0) => worth(MADE, own),
            (0, theirs) => worth(DENIED, theirs),
            _ => 0,
        })
        .sum();
    lines + (position.rules().cols() - off_centre(position, column)) as u32
}

/// For each line of the winning length through `cell`, the discs in it of `color` and of the other.
fn lines_through(
    position: &Position,
    cell: Cell,
    color: Color,
) -> impl Iterator<Item = (usize, usize)> {
    let rules = position.rules();
    let connect = rules.connect() as isize;
    let count = move |(right, up): (isize, isize), first: isize| {
        (first..first + connect).try_fold((0, 0), |(own, theirs), step| {
            let column = cell.column().index().checked_add_signed(step * right)?;
            let row = cell.row().index().checked_add_signed(step * up)?;
            if column >= rules.cols() || row >= rules.rows() {
                return None;
            }
            let disc = position.get(Cell::new(Column::from_index(column)?, Row::from_index(row)?));
            let is = |color| usize::from(disc == Some(color));
            Some((own + is(color), theirs + is(color.opponent())))
        })
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().flat_map(move |direction| {
        (1 - connect..=0).filter_map(move |first| count(direction, first))
    })
}
