//! A guess at a position's worth, from its open lines and its odd and even threats.

use c4_core::Rules;

use super::value::Value;
use crate::bitboard::{Board, Geometry, Word};

/// What a disc adds to an open line, by the discs that the line then lacks: 0, 1, 2, 3 or more.
const DISC: [Value; 5] = [0, 20, 14, 6, 3];
/// A threat on a row that the filling of the board hands to its owner.
pub(crate) const TIMELY_THREAT: Value = 240;
/// The same for the side that makes the game's last move. It is worth less, because a timely
/// threat of the other side, in another column, comes first.
const LAST_MOVERS_THREAT: Value = 180;
/// A threat on another row. It needs help, but still restricts the opponent.
const UNTIMELY_THREAT: Value = 50;
/// A threat directly below another: blocking the one opens the other.
const STACKED_THREATS: Value = 300;

/// The worth of `board`, which holds `ply` discs, for the side to move.
pub(super) fn evaluate<G: Geometry>(geometry: &G, board: &Board<G::Word>, ply: usize) -> Value {
    let empty = board.empty(geometry);
    let lines =
        open_lines(geometry, board.mine, empty) - open_lines(geometry, board.theirs(), empty);
    if (geometry.cells() - ply) % 2 == 1 {
        lines + threats(geometry, board.my_threats, board.their_threats)
    } else {
        lines - threats(geometry, board.their_threats, board.my_threats)
    }
}

/// The worth of the lines that `discs` have begun and can still complete.
///
/// Vertical lines are left out: their gap is always playable, so the opponent just blocks it.
fn open_lines<G: Geometry>(geometry: &G, discs: G::Word, empty: G::Word) -> Value {
    let connect = geometry.connect();
    let [_, sideways @ ..] = geometry.steps();
    let mut worth = 0;
    for step in sideways {
        // A line is the bit of its first cell. `holding[k]` has those with more than `k` discs.
        let mut holding = [G::Word::ZERO; Rules::MAX_CONNECT];
        let mut open = !G::Word::ZERO;
        let (mut discs, mut usable) = (discs, discs | empty);
        for seen in 0..connect {
            for k in (1..=seen).rev() {
                holding[k] = holding[k] | holding[k - 1] & discs;
            }
            holding[0] = holding[0] | discs;
            open = open & usable;
            (discs, usable) = (discs >> step, usable >> step);
        }
        for (k, &lines) in holding[..connect - 1].iter().enumerate() {
            worth += DISC[(connect - 1 - k).min(4)] * count(lines & open);
        }
    }
    worth
}

/// The balance of the threats, for the side that would make the last move of a full game.
///
/// If both sides stay out of a column until all others are full, its top cell and every second
/// one below fall to that side, and the rest to the other. On 7×6 these are the second player's
/// even threats and the first player's odd ones. A timely threat ends its column, so nothing above
/// it counts.
fn threats<G: Geometry>(geometry: &G, last_movers: G::Word, others: G::Word) -> Value {
    let top = geometry.top_parity();
    let ends = last_movers & top | others & !top | geometry.guards();
    let reachable = ends ^ ends.wrapping_sub(geometry.bottom());
    let side = |threats: G::Word, timely: G::Word, worth: Value| {
        let live = threats & reachable;
        worth * count(live & timely)
            + UNTIMELY_THREAT * count(live & !timely)
            + STACKED_THREATS * count(live & threats >> 1)
    };
    side(last_movers, top, LAST_MOVERS_THREAT) - side(others, !top, TIMELY_THREAT)
}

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
        let for_yellow = |yellow, red| threats(&Standard, yellow, red);
        assert!(for_yellow(0, cell(2, 3)) < for_yellow(0, cell(2, 4)));
        assert!(for_yellow(cell(2, 4), 0) > for_yellow(cell(2, 3), 0));
        assert!(for_yellow(cell(6, 2), cell(2, 3)) < 0, "an odd threat elsewhere comes first");
        assert_eq!(for_yellow(cell(2, 2), cell(2, 3)), for_yellow(cell(2, 2), 0));
    }

    #[test]
    fn a_disc_counts_once_for_each_line_that_is_still_open() {
        let worth = |disc, blocked| open_lines(&Standard, disc, Standard.board() ^ disc ^ blocked);
        assert_eq!(worth(cell(4, 1), 0), 6 * DISC[3]);
        assert_eq!(worth(cell(1, 1), 0), 2 * DISC[3]);
        assert_eq!(worth(cell(1, 1), cell(2, 1)), DISC[3]);
    }
}
