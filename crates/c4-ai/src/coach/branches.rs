//! What each move of an opening is like to play.

use std::time::Duration;

use c4_core::{Color, Column, Position};

use super::slip::pass_mark;
use super::{Coach, Verdict};
use crate::appeal::{natural_moves, sensible_moves};
use crate::budget::Budget;
use crate::survey::Finding;
use crate::tactics::{can_win, mover};
use crate::{GameOver, Limits, Outcome, Score};

const USUAL_TIME: Duration = Duration::from_secs(3);
/// A trap is among so many of the most natural replies.
const NATURAL_REPLIES: usize = 3;
/// Where every reply loses, a trap is one that loses so many moves sooner than it need.
const MUCH_SOONER: i32 = 5;

/// A move, how hard it is to play, and its trap.
///
/// ```
/// use c4_ai::Limits;
/// use c4_ai::coach::{Coach, Verdict};
/// use c4_core::Color;
///
/// let branches = Coach::new().branches(&"4444".parse()?, &Limits::none())?;
/// let centre = &branches[3];
/// assert_eq!(centre.verdict(), Verdict::Win { moves: Some(19) });
/// assert!(centre.only_moves(Color::Red) > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Branch {
    verdict: Verdict,
    line: Vec<Column>,
    only_moves: [usize; 2],
    trap: Option<(Column, Verdict)>,
}

impl Branch {
    /// How many moves of each side are followed.
    pub const TURNS: usize = 4;

    /// The move.
    #[must_use]
    pub fn column(&self) -> Column {
        self.line[0]
    }

    /// What it leads to.
    #[must_use]
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The move, and then for [`TURNS`](Self::TURNS) turns each side's most natural best move.
    #[must_use]
    pub fn line(&self) -> &[Column] {
        &self.line
    }

    /// How often in that line `color` has just one move that is no slip, mistake or blunder. A win
    /// in one and a forced block do not count.
    #[must_use]
    pub const fn only_moves(&self, color: Color) -> usize {
        self.only_moves[color.index()]
    }

    /// The most natural reply that loses where another would not, or loses five moves sooner than
    /// it need; and its verdict. There is none unless it is one of the three that first come to mind.
    #[must_use]
    pub const fn trap(&self) -> Option<(Column, Verdict)> {
        self.trap
    }
}

impl Coach {
    /// Each legal move, from left to right. One that cannot be solved within `limits` is left out,
    /// so this is for the standard board.
    ///
    /// # Errors
    ///
    /// [`GameOver`] if the game has ended.
    pub fn branches(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Vec<Branch>, GameOver> {
        position.to_move().ok_or(GameOver)?;
        let budget = Budget::start(limits, position.rules(), USUAL_TIME);
        let columns = position.legal_columns().iter();
        Ok(columns.filter_map(|column| self.branch(position, column, &budget)).collect())
    }

    fn branch(&mut self, position: &Position, column: Column, budget: &Budget) -> Option<Branch> {
        let (score, verdict) = self.solve_move(position, column, budget)?;
        let (mut position, mut score) = (position.after(column).ok()?, -score);
        let trap = self.trap(&position, score, budget);
        let mut branch = Branch { verdict, line: vec![column], only_moves: [0; 2], trap };
        while branch.line.len() <= 2 * Branch::TURNS && !position.status().is_over() {
            let is_only = self.has_only_move(&position, score, budget)?;
            branch.only_moves[mover(&position).index()] += usize::from(is_only);
            let moves = natural_moves(&position);
            let next = self.solver.first_to_reach(&position, &moves, score, &budget.rest())?;
            branch.line.push(next);
            (position, score) = (position.after(next).ok()?, -score);
        }
        Some(branch)
    }

    fn solve_move(
        &mut self,
        position: &Position,
        column: Column,
        budget: &Budget,
    ) -> Option<(Score, Verdict)> {
        let bounds = self.solver.column_score(position, column, &budget.rest()).ok()?;
        let finding = Finding { column, bounds, guess: 0, drawishness: 0 };
        Some((bounds.exact()?, Verdict::of(finding, position)))
    }

    /// Whether the side to move, which can get `score`, has a choice but only one sound move.
    fn has_only_move(
        &mut self,
        position: &Position,
        score: Score,
        budget: &Budget,
    ) -> Option<bool> {
        let (moves, mark) = (sensible_moves(position), pass_mark(position, score));
        if can_win(position) || moves.len() < 2 {
            return Some(false);
        }
        let mut sound = 0;
        for column in moves {
            sound += usize::from(self.solver.reaches(position, column, mark, &budget.rest())?);
            if sound > 1 {
                return Some(false);
            }
        }
        Some(true)
    }

    fn trap(
        &mut self,
        position: &Position,
        best: Score,
        budget: &Budget,
    ) -> Option<(Column, Verdict)> {
        let sooner = Score::new(best.get() - MUCH_SOONER);
        let worst = if best.outcome() == Outcome::Loss { sooner } else { Score::new(-1) };
        sensible_moves(position).into_iter().take(NATURAL_REPLIES).find_map(|reply| {
            let (score, verdict) = self.solve_move(position, reply, budget)?;
            (score <= worst).then_some((reply, verdict))
        })
    }
}
