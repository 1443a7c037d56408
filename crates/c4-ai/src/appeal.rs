//! How good a move looks to someone who searches nothing.

use std::cmp::Reverse;

use c4_core::{Color, Column, Position, WinningLine};

use crate::tactics::{blocks, loses_at_once, off_centre, opens_a_win};

/// The worth of an open line that the move extends, by the discs it then lacks: 0, 1, 2 or more.
const MADE: [u32; 4] = [100, 30, 10, 3];
/// The worth of an opponent's open line that the move closes, by the discs it would have lacked.
const DENIED: [u32; 4] = [60, 36, 6, 1];

/// How good a disc of `color` in `column` looks, by the lines through its cell and the centre.
pub(crate) fn appeal(position: &Position, column: Column, color: Color) -> u32 {
    let Some(cell) = position.landing(column) else { return 0 };
    let rules = position.rules();
    let worth = |table: [u32; 4], discs: usize| table[(rules.connect() - 1 - discs).min(3)];
    let discs = |line: WinningLine, owner| {
        line.cells().filter(|&cell| position.get(cell) == Some(owner)).count()
    };
    let lines: u32 = WinningLine::through(rules, cell)
        .map(|line| match (discs(line, color), discs(line, color.opponent())) {
            (0, 0) => 1,
            (own, 0) => worth(MADE, own),
            (0, theirs) => worth(DENIED, theirs),
            _ => 0,
        })
        .sum();
    lines + (rules.cols() - off_centre(position, column)) as u32
}

/// The legal moves in the order in which a person would think of them: a win, a block, then by
/// their appeal, and last those that give a win away.
pub fn natural_moves(position: &Position) -> Vec<Column> {
    let Some(color) = position.to_move() else { return Vec::new() };
    let mut columns: Vec<Column> = position.legal_columns().iter().collect();
    columns.sort_by_cached_key(|&column| {
        Reverse((
            position.would_win(column, color),
            blocks(position, column),
            !opens_a_win(position, column),
            appeal(position, column, color),
        ))
    });
    columns
}

/// The [`natural_moves`] that do not lose at once.
pub fn sensible_moves(position: &Position) -> Vec<Column> {
    let mut columns = natural_moves(position);
    columns.retain(|&column| !loses_at_once(position, column));
    columns
}
