//! What the front ends say, written once. The coach's own sentences are in `c4-ai`.

use std::fmt::{self, Display};

use c4_ai::coach::{Hint, Line};
use c4_core::notation::Numbering;
use c4_core::{Column, Rules, Variations};

/// On an analysis board.
pub const BOTH_SIDES: &str = "You move for both sides";
/// Of discs that are being set up.
pub const NO_POSITION_YET: &str = "Not a position yet";

/// While a hint is being worked out.
pub const LOOKING_FOR_HINT: &str = "Looking for the best move";
/// When a mistake has been taken back, to be tried again.
pub const FIND_BETTER_MOVE: &str = "Find a better move";

/// The numbers of a board's first and last column. It displays as `the columns are 1 to 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnRange {
    /// 1, or 0 where the player counts from that.
    pub first: usize,
    /// The number of the rightmost column.
    pub last: usize,
}

impl ColumnRange {
    /// Those of a board under `rules`, as `numbering` counts them.
    pub fn of(rules: Rules, numbering: Numbering) -> Self {
        let first = numbering.number(rules.columns().next().expect("a board has columns"));
        Self { first, last: first + rules.cols() - 1 }
    }
}

impl Display for ColumnRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the columns are {} to {}", self.first, self.last)
    }
}

/// `Hint: column 4 blocks a four`.
pub fn hint(hint: &Hint, numbering: Numbering) -> String {
    format!("Hint: column {} {}", numbering.number(hint.column()), hint.reason())
}

/// `Red played column 4`.
pub fn played(player: impl Display, column: Column, numbering: Numbering) -> String {
    format!("{player} played column {}", numbering.number(column))
}

/// `Took back 2 moves`.
pub fn took_back(moves: usize) -> String {
    match moves {
        0 => "Took back the resignation".to_owned(),
        _ => format!("Took back {}", counted(moves, "move")),
    }
}

/// `Yellow resigned`.
pub fn resigned(player: impl Display) -> String {
    format!("{player} resigned")
}

/// `Column 4 wins in 5`, where `verdict` is a verdict as the front end paints it.
pub fn verdict(column: Column, verdict: impl Display, numbering: Numbering) -> String {
    format!("Column {} {verdict}", numbering.number(column))
}

/// `5 5 4 6: wins 64%, draws 21%`: a line's first `length` moves, and what it leads to.
pub fn line(line: &Line, length: usize, numbering: Numbering) -> String {
    let moves = line.moves().iter().take(length);
    let moves: Vec<_> = moves.map(|&column| numbering.number(column).to_string()).collect();
    match line.verdict().chances() {
        Some(chances) => format!("{}: {chances}", moves.join(" ")),
        None => format!("{}: {}", moves.join(" "), line.verdict()),
    }
}

/// `Main line`, `Line 2, from move 5`.
pub fn line_name(lines: &Variations, index: usize) -> String {
    let first = lines.game().start().ply() + lines.shared(index) + 1;
    if index == 0 {
        "Main line".to_owned()
    } else {
        format!("Line {}, from move {first}", index + 1)
    }
}

/// `7 × 6, 4 in a row`.
pub fn board_size(rules: Rules) -> String {
    format!("{} × {}, {} in a row", rules.cols(), rules.rows(), rules.connect())
}

/// `1 move`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `text` with a capital, to show an error's message as a sentence.
pub fn sentence_case(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
