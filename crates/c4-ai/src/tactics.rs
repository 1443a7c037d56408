//! What can be seen one move ahead, straight from the rules.

use c4_core::{Cell, Color, Column, Position, Row};

/// [`Position::winning_columns`] as a list, to pick from or to match on.
pub(crate) fn winning_columns(position: &Position, color: Color) -> Vec<Column> {
    position.winning_columns(color).into_iter().collect()
}

/// Whether playing `column` opens the cell above it to a win by the opponent.
pub(crate) fn opens_a_win(position: &Position, column: Column) -> bool {
    position
        .after(column)
        .is_ok_and(|next| next.to_move().is_some_and(|color| next.would_win(column, color)))
}

/// Whether playing `column` threatens to win in two columns, while the opponent cannot win first.
pub(crate) fn makes_two_threats(position: &Position, column: Column) -> bool {
    let Ok(next) = position.after(column) else { return false };
    next.to_move().is_some_and(|opponent| {
        !can_win(&next) && next.winning_columns(opponent.opponent()).len() >= 2
    })
}

/// The distance from `column` to the middle of the board, in half columns.
pub(crate) fn off_centre(position: &Position, column: Column) -> usize {
    (2 * column.index() + 1).abs_diff(position.rules().cols())
}

/// Whether playing `column` takes a cell in which the opponent would win.
pub(crate) fn blocks(position: &Position, column: Column) -> bool {
    position.to_move().is_some_and(|color| position.would_win(column, color.opponent()))
}

/// Whether the side to move can win at once.
pub(crate) fn can_win(position: &Position) -> bool {
    position.to_move().is_some_and(|color| !position.winning_columns(color).is_empty())
}

/// Whether the opponent can win right after `column` is played.
pub(crate) fn loses_at_once(position: &Position, column: Column) -> bool {
    position.after(column).is_ok_and(|next| can_win(&next))
}

/// The cell just above `cell`. It may lie off a board that is smaller than the largest.
pub(crate) fn above(cell: Cell) -> Option<Cell> {
    Some(Cell::new(cell.column(), Row::from_index(cell.row().index() + 1)?))
}

/// The side that drops the next disc, or would if the game went on.
pub(crate) fn mover(position: &Position) -> Color {
    Color::ALL[position.ply() % 2]
}
