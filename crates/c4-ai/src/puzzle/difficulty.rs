//! How hard a puzzle is.

use c4_core::Position;

use super::aim::Aim;
use super::problem::Problem;
use crate::{Level, Limits};

/// The levels that try every puzzle, the weakest first.
const TESTERS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// A level finds the move if it does so with each of these seeds, and so not by luck.
const SEEDS: [u64; 2] = [1, 2];

/// One, plus the rank of the strongest tester that misses the move, plus up to two for how far
/// ahead the point lies. The levels follow forced moves at no cost, which people do not.
pub(super) fn measure(position: &Position, problem: &Problem) -> u8 {
    let finds = |level: Level| {
        SEEDS.into_iter().all(|seed| {
            let choice = level.player(seed).choose(position, &Limits::none());
            choice.is_ok_and(|choice| problem.right.contains(&choice.column()))
        })
    };
    let missed_by = TESTERS.into_iter().rposition(|level| !finds(level)).map_or(0, |rank| rank + 1);
    let distance = match moves_to_the_point(problem) {
        1 => 0,
        2 | 3 => 1,
        _ => 2,
    };
    1 + missed_by as u8 + distance
}

/// How many moves of the winner lie between the position and the line that is made or averted.
fn moves_to_the_point(problem: &Problem) -> usize {
    match (problem.aim, problem.explanation()) {
        (Aim::Survive(2..), Some(reason)) => reason.refutation().len() / 2,
        (Aim::WinIn(moves) | Aim::Survive(moves), _) => moves,
        (Aim::Win | Aim::Draw, _) => usize::MAX,
    }
}
