//! A bound on the score from a strategy that needs no search: answer every move.
//!
//! The side that has just moved, the *follower*, pairs up the empty cells. Whenever the *leader*
//! takes one of a pair, the follower takes the other, and so never runs out of answers.
//!
//! - Each column is paired from the top down. The leader must take the lower cell of a pair
//!   first, so the follower gets every upper one (Allis's *claimeven*).
//! - A column with an odd number of empty cells has its playable cell left over. These are paired
//!   with each other (*baseinverse*). Either side may get any of them.
//! - A column ends at the follower's lowest threat on an upper cell, because taking that cell
//!   ends the game. The leader never gets what lies above it (*aftereven*).
//! - The pairing needs an even number of cells. With an odd number, one column must end at a
//!   threat on what would have been a lower cell, and is paired down from there (*odd threat*).
//!
//! If all that the leader has or may get holds no line, the leader cannot win. If the follower's
//! share holds one as well, the follower wins by the time that the paired cells are full.

use super::span::{Span, win_leaving};
use crate::bitboard::{Board, Geometry, Word, has_line};

/// A lower bound on the score of the side that has just moved, given that `empty_count` cells
/// are empty.
///
/// It has no branches but selections, so that it vectorises.
#[inline(always)]
pub(super) fn floor<G: Geometry>(geometry: &G, board: &Board<G::Word>, empty_count: i32) -> i32 {
    let (empty, playable) = (board.empty(geometry), board.moves(geometry));
    let threats = board.their_threats & !playable;

    let needs_odd_threat = empty_count % 2 == 1;
    let odd_threats = threats & !geometry.top_parity();
    let odd_threat = if needs_odd_threat { odd_threats.lowest() } else { G::Word::ZERO };
    let can_pair = !needs_odd_threat | odd_threat.any();

    let upper_cells = geometry.top_parity() ^ columns_of(geometry, odd_threat);
    let paired = empty & up_to_lowest(geometry, threats & upper_cells);
    let claimed = if can_pair { paired & upper_cells & !playable } else { G::Word::ZERO };
    let open_to_leader = if can_pair { paired ^ claimed } else { empty };

    let leader_may_win = has_line(geometry, board.mine | open_to_leader);
    let follower_wins = has_line(geometry, board.theirs() | claimed);
    let win = win_leaving((empty ^ paired).count_ones() as i32);
    match (leader_may_win, follower_wins) {
        (true, _) => Span::ANY.lower,
        (false, true) => win,
        (false, false) => 0,
    }
}

/// In each column, the bits up to and including the lowest of `cells`, or else the guard.
#[inline(always)]
fn up_to_lowest<G: Geometry>(geometry: &G, cells: G::Word) -> G::Word {
    let ends = cells | geometry.guards();
    ends ^ ends.wrapping_sub(geometry.bottom())
}

/// All the cells of the columns that hold any of `cells`.
#[inline(always)]
fn columns_of<G: Geometry>(geometry: &G, cells: G::Word) -> G::Word {
    // Adding a full column carries into the guard unless the column was empty.
    let guards = cells.wrapping_add(geometry.board()) & geometry.guards();
    guards.wrapping_sub(guards >> geometry.rows() as u32)
}
