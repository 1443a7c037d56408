//! Lines of play that look like a person's.

use c4_core::{Column, Position};

use crate::appeal::natural_moves;
use crate::budget::Budget;
use crate::solver::ranked_moves;
use crate::{Bounds, Score, Solver};

/// Within so many plies of the end, every question to the solver is cheap.
const NEAR_THE_END: usize = 16;

/// Play from `position` that gets what `bounds` prove, beginning with one of `firsts`. It stops
/// short of the game's end where the budget does.
///
/// If the bounds are exact it is perfect play. Otherwise they prove a win, which the winner then
/// makes good against a natural defence.
///
/// Of equal moves it takes the first in a fixed order, so that the line does not depend on what the
/// solver's table happens to hold, and a lost side still blocks.
pub(super) fn best_play(
    position: &Position,
    firsts: &[Column],
    bounds: Bounds,
    solver: &mut Solver,
    budget: &Budget,
) -> Vec<Column> {
    let (mut position, mut line, mut score) = (position.clone(), Vec::new(), bounds.lower());
    loop {
        let column = if score < Score::DRAW && bounds.exact().is_none() {
            natural_moves(&position).first().copied()
        } else {
            let mut columns = candidates(&position, score);
            columns.retain(|column| !line.is_empty() || firsts.contains(column));
            solver.first_to_reach(&position, &columns, score, &budget.rest())
        };
        let Some(column) = column else { return line };
        position = after(&position, &[column]);
        line.push(column);
        score = -score;
    }
}

/// The legal moves, in the order in which to ask whether they get `score`. Far from the end a wrong
/// guess is costly to refute, and the solver guesses better.
fn candidates(position: &Position, score: Score) -> Vec<Column> {
    if position.status().is_over() || score.plies_to_end(position) <= NEAR_THE_END {
        natural_moves(position)
    } else {
        ranked_moves(position, score)
    }
}

/// The moves to the end of the game, if each side makes the first that comes to mind.
pub(super) fn natural_play(position: &Position) -> Vec<Column> {
    let (mut position, mut line) = (position.clone(), Vec::new());
    while let Some(&column) = natural_moves(&position).first() {
        position = after(&position, &[column]);
        line.push(column);
    }
    line
}

/// The position after `moves`, which the coach has found there.
pub(super) fn after(position: &Position, moves: &[Column]) -> Position {
    let mut position = position.clone();
    for &column in moves {
        position.play(column).expect("the coach's lines are legal");
    }
    position
}
