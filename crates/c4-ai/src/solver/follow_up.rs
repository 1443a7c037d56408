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
//!
//! If the cells cannot be paired, the leader may get any of them. But upright lines alone do not
//! win: a move makes at most one upright threat, which the follower blocks at once.

use c4_core::{Cell, Position};

use super::node::count_empty;
use crate::bitboard::{Bits, Board, Geometry, WithGeometry, Word, dispatch};
use crate::score::win_leaving;

/// How the empty cells fall if the side that has just moved follows up.
pub(super) struct Shares<B> {
    /// The cells that the follower is sure to get, unless it wins first.
    follower: B,
    /// The cells that the leader may get.
    leader: B,
    /// Not empty if the cells can be paired.
    can_pair: B,
}

impl<B: Bits> Shares<B> {
    /// Pairs up the `empty_count` empty cells of `board`. If they cannot be paired, the leader may
    /// get any of them.
    #[inline(always)]
    pub(super) fn of<G: Geometry<Word = B::Word>>(
        geometry: &G,
        board: &Board<B>,
        empty_count: i32,
    ) -> Self {
        let (empty, playable) = (board.empty(geometry), board.moves(geometry));
        let threats = board.their_threats & !playable;
        let top_parity = B::splat(geometry.top_parity());

        let is_odd = B::splat(if empty_count & 1 == 1 { !B::Word::ZERO } else { B::Word::ZERO });
        let odd_threat = (threats & !top_parity & is_odd).lowest();
        let can_pair = !is_odd | odd_threat;

        let upper_cells = top_parity ^ columns_of(geometry, odd_threat);
        let paired = empty & geometry.up_to_lowest(threats & upper_cells);
        let follower = paired & upper_cells & !playable;
        Self {
            follower: can_pair.if_any(follower, B::none()),
            leader: can_pair.if_any(paired ^ follower, empty),
            can_pair,
        }
    }

    /// The first cells of the lines that the leader may yet complete.
    #[inline(always)]
    pub(super) fn leader_lines<G: Geometry>(&self, geometry: &G, board: &Board<B>) -> B {
        let (lines, cells) = (geometry.lines(), board.mine | self.leader);
        let [up, sideways @ ..] = lines.steps();
        // A follower who is not bound to pairs is free to block each upright line.
        let mut starts = self.can_pair.if_any(lines.starts_along(cells, up), B::none());
        for step in sideways {
            starts = starts | lines.starts_along(cells, step);
        }
        starts
    }
}

/// The least score that following up secures for the side that has just moved, if it leaves the
/// leader no line.
#[inline(always)]
pub(super) fn follow_up_score<G: Geometry>(
    geometry: &G,
    board: &Board<G::Word>,
    empty_count: i32,
) -> Option<i32> {
    let holds = !Shares::of(geometry, board, empty_count).leader_lines(geometry, board).any();
    holds.then(|| secured_score(geometry, board, empty_count))
}

/// [`follow_up_score`] where it is known that the leader has no line.
#[inline(always)]
pub(super) fn secured_score<G: Geometry>(
    geometry: &G,
    board: &Board<G::Word>,
    empty_count: i32,
) -> i32 {
    let Shares { follower, leader, .. } = Shares::of(geometry, board, empty_count);
    let unreached = empty_count - (follower | leader).count_ones() as i32;
    let wins = geometry.lines().starts(board.theirs() | follower).any();
    if wins { win_leaving(unreached) } else { 0 }
}

/// The cells that following up gives the side that has just moved, if that leaves the leader no
/// line.
pub(crate) fn claimed_cells(position: &Position) -> Option<Vec<Cell>> {
    position.to_move()?;
    dispatch(position.rules(), Claim(position))
}

/// The task of finding the [`claimed_cells`] of an unfinished position.
struct Claim<'a>(&'a Position);

impl WithGeometry for Claim<'_> {
    type Output = Option<Vec<Cell>>;

    fn run<G: Geometry>(self, geometry: G) -> Option<Vec<Cell>> {
        let board = Board::new(&geometry, self.0);
        let empty_count = count_empty(self.0);
        let shares = Shares::of(&geometry, &board, empty_count);
        if !shares.can_pair.any() || shares.leader_lines(&geometry, &board).any() {
            return None;
        }
        let is_claimed = |&cell: &Cell| (shares.follower & geometry.bit(cell)).any();
        Some(geometry.rules().all_cells().filter(is_claimed).collect())
    }
}

/// All the cells of the columns that hold any of `cells`.
#[inline(always)]
fn columns_of<G: Geometry, B: Bits<Word = G::Word>>(geometry: &G, cells: B) -> B {
    // Adding a full column carries into the guard unless the column was empty.
    let guards = cells.wrapping_add(B::splat(geometry.board())) & B::splat(geometry.guards());
    guards.wrapping_sub(guards >> geometry.rows() as u32)
}
