//! What a player's search has come to.

use c4_core::{Column, Position};

use crate::{Bounds, Chances, Score};

/// What a player's search makes of a position, for the side to move.
///
/// ```
/// use c4_ai::{AlphaBeta, Limits, Player};
///
/// let choice = AlphaBeta::new(1).choose(&"44".parse()?, &Limits::none().with_depth(6))?;
/// let opinion = choice.opinion().expect("it searches");
/// assert_eq!((opinion.depth(), opinion.line()[0]), (6, choice.column()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opinion {
    pub(crate) depth: usize,
    pub(crate) bounds: Bounds,
    pub(crate) evaluation: i32,
    pub(crate) chances: Option<Chances>,
    pub(crate) line: Vec<Column>,
}

impl Opinion {
    /// A proof that `column` is a best move of `position`.
    pub(crate) fn solved(position: &Position, score: Score, column: Column) -> Self {
        let depth = score.plies_to_end(position);
        Self { depth, bounds: score.into(), evaluation: 0, chances: None, line: vec![column] }
    }

    /// How many plies ahead it has looked: for the solver, to the end of the game.
    #[must_use]
    pub const fn depth(&self) -> usize {
        self.depth
    }

    /// What is proved of the position's score.
    #[must_use]
    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// A guess at who stands better, which counts only while the outcome is not proved. 0 is even,
    /// and 100 a clear advantage.
    #[must_use]
    pub const fn evaluation(&self) -> i32 {
        self.evaluation
    }

    /// The chances of the side to move, unless the outcome is proved.
    #[must_use]
    pub const fn chances(&self) -> Option<Chances> {
        self.chances
    }

    /// The move that it prefers, and as much of the expected play after it as is known. A proof
    /// needs no more than the move; [`Solver::best_line`](crate::Solver::best_line) finds the rest.
    #[must_use]
    pub fn line(&self) -> &[Column] {
        &self.line
    }
}
