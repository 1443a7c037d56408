//! Finding what a position asks of the side to move.

use c4_core::{Column, Position};

use super::Theme;
use super::aim::Aim;
use super::prover::Prover;
use super::reason::Reason;
use crate::Outcome;
use crate::appeal::natural_moves;
use crate::coach::slip::COMBINATION;
use crate::coach::{Explanation, Motif};
use crate::tactics::{can_win, mover, winning_columns};

/// A position's task and its answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Problem {
    pub(super) aim: Aim,
    /// The first moves that achieve the aim: some of the legal ones, but not all.
    pub(super) right: Vec<Column>,
    pub(super) solution: Vec<Column>,
    pub(super) theme: Theme,
    /// The short reason for the solution's first move, if the coach has one.
    pub(super) reason: Option<Reason>,
}

impl Problem {
    /// The problem in an unfinished position, if some move there is proved to be wrong.
    pub(super) fn of(position: &Position, prover: &mut Prover<'_>) -> Option<Self> {
        let problem = Self::most_urgent(position, prover)?;
        (problem.right.len() < position.legal_columns().len()).then_some(problem)
    }

    /// Asks what a player should: Must I block? Can I win soon? Can I lose soon? Who wins in the end?
    fn most_urgent(position: &Position, prover: &mut Prover<'_>) -> Option<Self> {
        if must_block(position) {
            return Self::with_aim(position, Aim::Survive(1), prover);
        }
        for aim in (1..=COMBINATION).map(Aim::WinIn) {
            if !prover.right_moves(position, aim)?.is_empty() {
                return Self::with_aim(position, aim, prover);
            }
        }
        let survive = Aim::Survive(COMBINATION);
        let has_choice = prover.right_moves(position, survive)?.len() > 1;
        let Some(score) = has_choice.then(|| prover.score(position)).flatten() else {
            return Self::with_aim(position, survive, prover);
        };
        match score.outcome() {
            Outcome::Win => {
                Self::with_aim(position, Aim::WinIn(score.moves_to_win(position)?), prover)
                    .filter(|problem| problem.theme == Theme::ForcingRun)
                    .or_else(|| Self::with_aim(position, Aim::Win, prover))
            }
            Outcome::Draw => Self::with_aim(position, Aim::Draw, prover),
            Outcome::Loss => Self::with_aim(position, survive, prover),
        }
    }

    /// The problem of achieving `aim`, if a move does. An [`Aim::WinIn`] is the quickest win.
    fn with_aim(position: &Position, aim: Aim, prover: &mut Prover<'_>) -> Option<Self> {
        let right = prover.right_moves(position, aim)?;
        let first = match aim {
            Aim::Win => prover.score(position).and_then(|best| prover.natural_move(position, best)),
            _ => natural_moves(position).into_iter().find(|column| right.contains(column)),
        }?;
        let reason = Reason::of(position, aim, first, &right, prover);
        let explanation = reason.as_ref().map(|reason| &reason.explanation);
        let solution = match aim {
            Aim::WinIn(moves) => {
                let line = explanation?.refutation();
                (line.len() == 2 * moves - 1).then(|| line.to_vec())?
            }
            _ => vec![first],
        };
        let theme = theme_of(position, aim, &solution, explanation);
        Some(Self { aim, right, solution, theme, reason })
    }

    pub(super) fn explanation(&self) -> Option<&Explanation> {
        self.reason.as_ref().map(|reason| &reason.explanation)
    }
}

/// Whether the opponent threatens to win with its next move, and the mover cannot win first.
pub(super) fn must_block(position: &Position) -> bool {
    !can_win(position) && !winning_columns(position, mover(position).opponent()).is_empty()
}

fn theme_of(
    position: &Position,
    aim: Aim,
    solution: &[Column],
    reason: Option<&Explanation>,
) -> Theme {
    let shows_at_once = |reason: &&Explanation| reason.diagram().moves() == &solution[..1];
    match (aim, reason.filter(shows_at_once).map(Explanation::motif)) {
        (Aim::WinIn(1), _) => Theme::WinInOne,
        (Aim::WinIn(2), Some(Motif::OpenThree)) => Theme::OpenThree,
        (Aim::WinIn(2), Some(Motif::DoubleThreat)) => Theme::DoubleThreat,
        (Aim::WinIn(2), Some(Motif::StackedThreats)) => Theme::StackedThreats,
        (Aim::WinIn(_), _) if is_forcing(position, solution) => Theme::ForcingRun,
        (Aim::WinIn(_) | Aim::Win, Some(Motif::OddThreat | Motif::EvenThreat)) => Theme::OddAndEven,
        (Aim::WinIn(_), _) => Theme::QuietMove,
        (Aim::Survive(1), _) => Theme::Block,
        (Aim::Survive(_), _) => Theme::Defence,
        (Aim::Win | Aim::Draw, Some(Motif::FollowUp)) => Theme::FollowUp,
        (Aim::Win, _) => Theme::FindTheWin,
        (Aim::Draw, _) => Theme::HoldTheDraw,
    }
}

/// Whether the opponent faces a threat at each of its turns in `line`.
fn is_forcing(position: &Position, line: &[Column]) -> bool {
    let mut position = position.clone();
    line.chunks_exact(2).all(|turn| {
        position.play(turn[0]).is_ok() && must_block(&position) && position.play(turn[1]).is_ok()
    })
}
