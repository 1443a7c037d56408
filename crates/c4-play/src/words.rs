//! What the front ends say, written once. The coach's own sentences are in `c4-ai`.

use std::fmt::{self, Display};

use c4_ai::coach::{Hint, Line, Review};
use c4_core::notation::Numbering;
use c4_core::{Color, Column, Rules, Variations};
use c4_online::{Ending, GameEnd, Terms};

use crate::course::openings::GameOpening;
use crate::rating::Glicko;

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

/// What decided the game of `review`, and how it opened.
pub fn summary(review: &Review) -> String {
    let opening = GameOpening::of(review.game()).map(|opening| opening.describe());
    [review.summary()].into_iter().chain(opening).collect::<Vec<_>>().join(" ")
}

/// `812`, or after a game that has changed it, `812 (+14)`.
pub fn rating(rating: Glicko, gain: Option<i32>) -> String {
    format!("{rating}{}", gain.map(|gain| format!(" ({gain:+})")).unwrap_or_default())
}

/// `Red played column 4`.
pub fn played(player: impl Display, column: Column, numbering: Numbering) -> String {
    format!("{player} played column {}", numbering.number(column))
}

/// `Took back 2 moves`.
pub fn took_back(moves: usize) -> String {
    match moves {
        0 => "Took back the result".to_owned(),
        _ => format!("Took back {}", counted(moves, "move")),
    }
}

/// What ended a game early, with each player called by `name`: `Yellow resigned`.
pub fn early_end<N: Display>(end: GameEnd, name: impl Fn(Color) -> N) -> String {
    match (end.reason, end.winner.map(|winner| name(winner.opponent()))) {
        (Ending::Resignation, Some(loser)) => format!("{loser} resigned"),
        (Ending::Time, Some(loser)) => format!("{loser} ran out of time"),
        (Ending::Abandonment, Some(loser)) => format!("{loser} stayed away"),
        (Ending::Abandonment, None) => "One player stayed away".to_owned(),
        (Ending::Agreement, _) => "Both agreed to a draw".to_owned(),
        (Ending::Abort, _) => "The game was called off".to_owned(),
        _ => "The server ended the game".to_owned(),
    }
}

/// The same in a word or two, for a list of games.
pub const fn ending(end: GameEnd) -> Option<&'static str> {
    match end.reason {
        Ending::Resignation => Some("resigned"),
        Ending::Time => Some("on time"),
        Ending::Abandonment => Some("abandoned"),
        Ending::Agreement => Some("agreed"),
        Ending::Line | Ending::Draw | Ending::Abort | Ending::Unknown => None,
    }
}

/// `4:07`.
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `7 × 6, 4 in a row`; or with terms, which need the room, `7 × 6, 5+3, swap`.
pub fn table(rules: Rules, terms: Terms) -> String {
    let clock = terms.clock.map(|clock| clock.control().to_string());
    let opening = terms.opening.map(|opening| opening.to_string());
    let is_brief = terms != Terms::default() && rules.connect() == Rules::STANDARD.connect();
    let board =
        if is_brief { format!("{} × {}", rules.cols(), rules.rows()) } else { board_size(rules) };
    [Some(board), clock, opening].into_iter().flatten().collect::<Vec<_>>().join(", ")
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
