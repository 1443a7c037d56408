//! A position under any rules, which is compact under the standard ones.

use c4_core::{Cell, Column, ColumnSet, Connect4, MoveError, Position, Rules, Status};

/// An environment of compact positions steps half as fast again.
pub(crate) enum Board {
    Standard(Connect4),
    Other(Position),
}

impl Board {
    pub(crate) fn new(rules: Rules) -> Self {
        match rules {
            Rules::STANDARD => Self::Standard(Connect4::new()),
            _ => Self::Other(Position::new(rules)),
        }
    }

    pub(crate) const fn rules(&self) -> Rules {
        match self {
            Self::Standard(_) => Rules::STANDARD,
            Self::Other(position) => position.rules(),
        }
    }

    pub(crate) fn position(&self) -> Position {
        match self {
            &Self::Standard(compact) => compact.into(),
            Self::Other(position) => position.clone(),
        }
    }

    /// Plays `column`, and gives where it landed, the status and the legal columns.
    #[inline]
    pub(crate) fn play(&mut self, column: Column) -> Result<(Cell, Status, ColumnSet), MoveError> {
        Ok(match self {
            Self::Standard(it) => (it.play(column)?, it.status(), it.legal_columns()),
            Self::Other(it) => (it.play(column)?, it.status(), it.legal_columns()),
        })
    }
}
