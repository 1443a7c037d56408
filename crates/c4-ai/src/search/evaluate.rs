//! A guess at a position's worth, from its open lines and its odd and even threats.
//!
//! If both sides stay out of a column until all others are full, its top cell and every second
//! one below fall to whoever makes the game's last move, and the rest to the other side. Those
//! are each side's *timely* cells: on 7×6, the first player's odd rows and the second's even ones.
//!
//! The weights were fitted by self-play, on 7×6 and on 9×7 connect 5.

use c4_core::Rules;

use crate::bitboard::{Board, Geometry, Word};
use crate::chances::{MAX_LEAD, UNIT};
use crate::survey::Value;

/// What a disc adds to an open line, by the discs that the line then lacks: 1, 2, 3 or more.
const DISC: [Value; 4] = [44, 16, 16, 16];
/// What it adds on top of that if every gap of the line is timely.
const TIMELY_DISC: [Value; 4] = [0, 66, 22, 5];
/// A threat directly below another: blocking the one opens the other.
const STACKED_THREATS: Value = 220;
/// Having the move. Forced moves end the search at odd and even depths, which this evens out.
const TEMPO: Value = 70;

/// What threats are worth to one side.
#[derive(Clone, Copy, Debug)]
struct ThreatWorth {
    timely: Value,
    untimely: Value,
}

/// For the side that makes the last move. An untimely threat can still cancel one of the other's.
const LAST_MOVER: ThreatWorth = ThreatWorth { timely: 120, untimely: 44 };
/// For the other side, whose timely threat beats one of the last mover's in another column.
const OTHER: ThreatWorth = ThreatWorth { timely: 360, untimely: 0 };

/// A difference in worth that is equally slight under any rules. Longer lines pass through more
/// cells and hold more discs, which inflates the evaluation.
pub(super) fn unit(rules: Rules) -> Value {
    rules.connect().pow(2) as Value
}

/// A worth as the log-odds of the points, by rule of thumb: 25 units are three points in four.
pub(super) fn lead(worth: Value, rules: Rules) -> Value {
    (worth.saturating_mul(11) / unit(rules)).clamp(-MAX_LEAD, MAX_LEAD)
}

/// The evaluation does not see draws coming, but the longer the line, the more there are.
pub(super) const fn drawishness(rules: Rules) -> Value {
    (2 * rules.connect() as Value - 9) * UNIT
}

/// The worth of `board`, which holds `ply` discs, for the side to move.
pub(super) fn evaluate<G: Geometry>(geometry: &G, board: &Board<G::Word>, ply: usize) -> Value {
    let (my_rows, my_worth, their_worth) = match (geometry.cells() - ply) % 2 {
        1 => (geometry.top_parity(), LAST_MOVER, OTHER),
        _ => (!geometry.top_parity(), OTHER, LAST_MOVER),
    };
    // The game will end at a timely threat, so no cell above the lowest in a column counts.
    let ends = board.my_threats & my_rows | board.their_threats & !my_rows;
    let open = geometry.up_to_lowest(ends) & board.empty(geometry);

    let side = |discs, threats: G::Word, rows: G::Word, worth: ThreatWorth| {
        open_lines(geometry, discs, open, open & rows)
            + worth.timely * count(threats & open & rows)
            + worth.untimely * count(threats & open & !rows)
            + STACKED_THREATS * count(threats & open & threats >> 1)
    };
    TEMPO + side(board.mine, board.my_threats, my_rows, my_worth)
        - side(board.theirs(), board.their_threats, !my_rows, their_worth)
}

/// The worth of the lines that `discs` have begun and can complete in the cells `open`.
///
/// Vertical lines are left out: their gap is always playable, so the opponent just blocks it.
fn open_lines<G: Geometry>(geometry: &G, discs: G::Word, open: G::Word, timely: G::Word) -> Value {
    let connect = geometry.connect();
    let [_, sideways @ ..] = geometry.lines().steps();
    let mut worth = 0;
    for step in sideways {
        // A line is the bit of its first cell. `holding[k]` has those with more than `k` discs.
        let mut holding = [G::Word::ZERO; Rules::MAX_CONNECT];
        let mut ahead = discs;
        for seen in 0..connect {
            for k in (1..=seen).rev() {
                holding[k] = holding[k] | holding[k - 1] & ahead;
            }
            holding[0] = holding[0] | ahead;
            ahead = ahead >> step;
        }
        let open_lines = geometry.lines().starts_along(discs | open, step);
        let timely_lines = geometry.lines().starts_along(discs | timely, step);
        for (lacking, &lines) in holding[..connect - 1].iter().rev().enumerate() {
            worth += DISC[lacking.min(3)] * count(lines & open_lines)
                + TIMELY_DISC[lacking.min(3)] * count(lines & timely_lines);
        }
    }
    worth
}

/// Most sets are empty, and not every processor counts bits in one instruction.
fn count(cells: impl Word) -> Value {
    if cells.any() { cells.count_ones() as Value } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bitboard::Standard;

    /// The bit of a cell on the standard board, counted from 1.
    fn cell(column: u32, row: u32) -> u64 {
        1 << (8 * (column - 1) + row - 1)
    }

    #[test]
    fn red_wants_odd_threats_and_yellow_even_ones() {
        let for_red = |my_threats, their_threats| {
            evaluate(&Standard, &Board { mine: 0, filled: 0, my_threats, their_threats }, 0) - TEMPO
        };
        assert!(for_red(cell(2, 3), 0) > for_red(cell(2, 4), 0));
        assert!(for_red(0, cell(2, 4)) < for_red(0, cell(2, 3)));
        assert!(for_red(cell(2, 3), cell(6, 2)) > 0, "an odd threat elsewhere comes first");
        assert_eq!(for_red(cell(2, 3), cell(2, 2)), for_red(0, cell(2, 2)));
    }

    #[test]
    fn a_disc_counts_once_for_each_line_that_is_still_open() {
        let worth =
            |disc, blocked| open_lines(&Standard, disc, Standard.board() ^ disc ^ blocked, 0);
        assert_eq!(worth(cell(4, 1), 0), 6 * DISC[2]);
        assert_eq!(worth(cell(1, 1), 0), 2 * DISC[2]);
        assert_eq!(worth(cell(1, 1), cell(2, 1)), DISC[2]);
    }
}
