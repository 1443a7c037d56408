//! What a puzzle asks for.

use c4_core::Position;

use crate::Score;
use crate::coach::slip::{loss_within, win_within};

/// What a move must achieve to be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Aim {
    /// A win within so many of the mover's moves. Only this aim is played out to the end.
    WinIn(usize),
    /// A win of any length.
    Win,
    /// At least a draw.
    Draw,
    /// Not to lose within so many of the opponent's moves.
    Survive(usize),
}

impl Aim {
    /// The least score that achieves it from `position`.
    pub(super) fn mark(self, position: &Position) -> Score {
        match self {
            Self::WinIn(moves) => win_within(position, moves),
            Self::Win => Score::new(1),
            Self::Draw => Score::DRAW,
            Self::Survive(moves) => Score::new(loss_within(position, moves).get() + 1),
        }
    }
}
