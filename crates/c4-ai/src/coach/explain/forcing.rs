//! Wins by threats alone, which leave the opponent no choice and so need no solver.

use std::collections::{HashSet, VecDeque};

use c4_core::{Column, Position};

use super::best_play::after;
use super::pattern::Pattern;
use crate::appeal::natural_moves;
use crate::tactics::{can_win, mover, winning_columns};

/// The search gives up after this many positions. A run that hides among more is no short reason.
const MOST_POSITIONS: usize = 200;

/// The shortest run of at most `most_moves` by the side to move, beginning with one of `firsts`, in
/// which each must be blocked and the last cannot be answered. The blocks are included.
pub(super) fn forcing_run(
    position: &Position,
    firsts: &[Column],
    most_moves: usize,
) -> Option<(Vec<Column>, Pattern)> {
    let attacker = mover(position);
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(position.clone(), Vec::new())]);
    while let Some((here, run)) = queue.pop_front() {
        if run.len() / 2 >= most_moves {
            break;
        }
        for column in natural_moves(&here) {
            let next = after(&here, &[column]);
            if run.is_empty() && !firsts.contains(&column) || can_win(&next) {
                continue;
            }
            if let Some(pattern) = Pattern::unstoppable(&next) {
                return Some(([&run[..], &[column]].concat(), pattern));
            }
            if let [block] = winning_columns(&next, attacker)[..] {
                let blocked = after(&next, &[block]);
                if seen.len() < MOST_POSITIONS && seen.insert(blocked.clone()) {
                    queue.push_back((blocked, [&run[..], &[column, block]].concat()));
                }
            }
        }
    }
    None
}
