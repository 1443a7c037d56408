//! Writing pictures.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::notation::caption;
use crate::{Color, Position};

/// The rows of the board, top first, with `x` for red, `o` for yellow and `.` for an empty cell.
pub fn board_rows(position: &Position) -> Vec<String> {
    draw(position, ['x', 'o'], '.')
}

/// The board in 🔴, 🟡 and ⚪, to paste into a chat.
pub fn emoji(position: &Position) -> String {
    caption::write(position.rules()) + &draw(position, ['🔴', '🟡'], '⚪').join("\n")
}

/// A picture in `x`, `o` and `.`, under a line with the rules unless they are the standard ones.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", caption::write(self.rules()), board_rows(self).join("\n"))
    }
}

fn draw(position: &Position, discs: [char; 2], empty: char) -> Vec<String> {
    let symbol = |disc: Option<Color>| disc.map_or(empty, |color| discs[color.index()]);
    position.rows_from_top().map(|row| row.map(symbol).collect()).collect()
}
