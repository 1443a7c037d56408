//! What a player is told before moving.

use c4_core::Position;

use super::Theme;
use super::aim::Aim;
use super::problem::Problem;
use crate::coach::wording::{a_line_of, line_of};
use crate::coach::{Explanation, Motif};
use crate::tactics::mover;

pub(super) fn goal(position: &Position, problem: &Problem) -> String {
    let color = mover(position);
    let a_move = if problem.right.len() == 1 { "the only move" } else { "a move" };
    match problem.aim {
        Aim::WinIn(moves) => format!("{color} to play and win in {moves}."),
        Aim::Win => format!("{color} to play. Find {a_move} that wins."),
        Aim::Draw => format!("{color} to play. Find {a_move} that draws."),
        Aim::Survive(1) => format!("{color} to play and survive the next move."),
        Aim::Survive(_) => format!("{color} to play and avoid a quick loss."),
    }
}

pub(super) fn clue(position: &Position, problem: &Problem) -> String {
    let (color, other) = (mover(position), mover(position).opponent());
    let (connect, reason) = (position.rules().connect(), problem.explanation());
    let line = || format!("{}{}", a_line_of(connect), reason.map_or("", direction));
    let is_own = reason.is_some_and(|reason| reason.diagram().color() == color);
    match (problem.theme, reason.map(|reason| means(reason.motif(), connect))) {
        (Theme::WinInOne, _) => format!("{color} can make {}.", line()),
        (Theme::Block, _) => format!("{other} is about to make {}.", line()),
        (Theme::OpenThree, _) => {
            format!("Make {} in a line, with room to win at both ends.", line_of(connect - 1))
        }
        (Theme::DoubleThreat, _) => "One move gives you wins in two columns at once.".to_owned(),
        (Theme::StackedThreats, _) => {
            format!("Make {other} block just under a cell in which you would win.")
        }
        (Theme::ForcingRun, _) => {
            format!("Make a threat with every move, and see where {other}'s blocks will land.")
        }
        (Theme::OddAndEven, _) => {
            let threat = reason.and_then(|reason| reason.diagram().threats().first());
            let row = threat.map_or("odd or even", |threat| threat.parity());
            format!("Picture the board filling up. {color} wins with a threat on an {row} row.")
        }
        (Theme::FollowUp, _) => {
            format!("Find the move after which you can keep playing on top of {other}'s discs.")
        }
        (Theme::QuietMove, Some(means)) => {
            format!("Not every move has to threaten. Prepare to win by {means}.")
        }
        (Theme::FindTheWin, Some(means)) => format!("Take your time. The win comes by {means}."),
        (Theme::HoldTheDraw, Some(means)) if is_own => format!("The draw comes by {means}."),
        (_, Some(means)) => format!("After a careless move, {other} wins by {means}."),
        (Theme::FindTheWin | Theme::HoldTheDraw, None) => {
            "Picture the board filling up, and who will get the cells that matter.".to_owned()
        }
        (_, None) => format!("Before you move, look for {other}'s best answer."),
    }
}

/// The clue for a win that was begun in `position`, and takes so many more `moves`.
pub(super) fn later_clue(position: &Position, moves: usize) -> String {
    let (color, line) = (mover(position), a_line_of(position.rules().connect()));
    match moves {
        ..=1 => format!("{color} can make {line} now."),
        _ => format!("{color} now wins in {moves}. Look first at the moves that make a threat."),
    }
}

/// How a side gets its way with `motif`, in words that follow "by".
fn means(motif: Motif, connect: usize) -> String {
    match motif {
        Motif::OpenThree => format!("making an open {}", line_of(connect - 1)),
        Motif::DoubleThreat => "making two threats at once".to_owned(),
        Motif::StackedThreats => "stacking one threat on another".to_owned(),
        Motif::ForcingRun => "making threat after threat".to_owned(),
        Motif::FollowUp => "answering every move in the same column".to_owned(),
        _ => "waiting until the safe moves run out".to_owned(),
    }
}

/// Which way the line of `reason` runs, in words that follow its name.
fn direction(reason: &Explanation) -> &'static str {
    match reason.diagram().lines().first().map(|line| line.ends()) {
        Some([first, last]) if first.column() == last.column() => " straight up",
        Some([first, last]) if first.row() == last.row() => " along a row",
        Some(_) => " on a diagonal",
        None => "",
    }
}
