//! What a player is told after moving.

use c4_core::{Column, Position};

use super::aim::Aim;
use super::problem::Problem;
use super::prover::Prover;
use super::reason::Reason;
use crate::Outcome;
use crate::coach::slip::COMBINATION;
use crate::coach::{Explanation, Wording, describe_move};
use crate::tactics::{can_win, mover, winning_columns};

/// Why a move solved a puzzle, or why it did not. Of a wrong move it tells what the opponent can
/// now do, and not what should have been played.
///
/// ```
/// use c4_ai::{Puzzle, PuzzleStep, Solver};
/// use c4_core::Column;
/// use c4_core::notation::Numbering;
///
/// let mut solver = Solver::new();
/// let puzzle = Puzzle::from_game(&mut solver, &"12121".parse()?)?.expect("a block");
/// let step = puzzle.judge(&mut solver, &[], Column::from_number(4).unwrap())?;
/// let PuzzleStep::Wrong { why } = step else { panic!("only column 1 blocks") };
/// assert!(why.describe(Numbering::FromOne).starts_with("Column 4 loses"));
/// assert_eq!(why.refutation().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Feedback {
    /// The position before the move.
    start: Position,
    column: Column,
    point: Point,
    explanation: Option<Box<Explanation>>,
    refutation: Vec<Column>,
}

/// What the move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Point {
    /// It achieves the aim.
    Achieves(Aim),
    /// It achieves the aim, and the explanation is of this wrong move.
    Avoids(Aim, Column),
    /// It falls short of the aim, and has this outcome if that is proved.
    Misses(Aim, Option<Outcome>),
}

impl Feedback {
    /// Why the right move `column` solves a problem of one move.
    pub(super) fn of_right_move(
        position: &Position,
        problem: &Problem,
        column: Column,
        prover: &mut Prover<'_>,
    ) -> Self {
        let reason = if column == problem.solution[0] {
            problem.reason.clone()
        } else {
            Reason::of(position, problem.aim, column, &problem.right, prover)
        };
        let instead = reason.as_ref().and_then(|reason| reason.instead);
        let point =
            instead.map_or(Point::Achieves(problem.aim), |wrong| Point::Avoids(problem.aim, wrong));
        Self::new(position, column, point, reason.map(|reason| reason.explanation))
    }

    /// Why `line` won. It is told from the first move whose reason is what then happened.
    pub(super) fn of_win(start: &Position, line: &[Column], prover: &mut Prover<'_>) -> Self {
        let (mut position, mut rest) = (start.clone(), line);
        loop {
            let aim = Aim::WinIn(rest.len().div_ceil(2));
            let reason = prover.praise(&position, rest[0], aim.mark(&position).into());
            let reason = reason.filter(|reason| rest.starts_with(reason.diagram().moves()));
            match *rest {
                [own, reply, ..] if reason.is_none() => {
                    let next = position.after(own).and_then(|next| next.after(reply));
                    (position, rest) = (next.expect("the line was played"), &rest[2..]);
                }
                _ => return Self::new(&position, rest[0], Point::Achieves(aim), reason),
            }
        }
    }

    /// Why the legal move `column` does not achieve `aim`, as is proved.
    pub(super) fn of_wrong_move(
        position: &Position,
        aim: Aim,
        column: Column,
        prover: &mut Prover<'_>,
    ) -> Self {
        let bounds = prover.bounds_of_miss(position, column, aim);
        // Who wins a long game is beside the point of a short one.
        let is_telling = match aim {
            Aim::WinIn(_) => bounds.upper() < Aim::Survive(COMBINATION).mark(position),
            _ => bounds.outcome().is_some(),
        };
        let explanation = is_telling.then(|| prover.refute(position, column, bounds)).flatten();
        let mut refutation =
            explanation.as_ref().map_or(&[column][..], Explanation::refutation).to_vec();
        if refutation.len() == 1 {
            let next = position.after(column).expect("the move is legal");
            refutation.extend(prover.natural_move(&next, -bounds.upper()));
        }
        let point = Point::Misses(aim, bounds.outcome());
        Self { refutation, ..Self::new(position, column, point, explanation) }
    }

    fn new(start: &Position, column: Column, point: Point, reason: Option<Explanation>) -> Self {
        let explanation = reason.map(Box::new);
        Self { start: start.clone(), column, point, explanation, refutation: Vec::new() }
    }

    /// The reason in a few sentences.
    #[must_use]
    pub fn describe(&self, wording: impl Into<Wording>) -> String {
        let wording = wording.into();
        let numbering = wording.numbering();
        let column = numbering.number(self.column);
        let lead = match self.point {
            Point::Achieves(Aim::WinIn(2..)) => format!("The key move was column {column}."),
            Point::Achieves(aim) => format!("Column {column} {}.", achievement(aim)),
            Point::Avoids(aim, wrong) => format!(
                "Column {column} {}. Suppose column {} instead.",
                achievement(aim),
                numbering.number(wrong)
            ),
            Point::Misses(aim, outcome) => format!("Column {column} {}.", shortfall(aim, outcome)),
        };
        match (self.explanation(), self.point) {
            (Some(explanation), _) => format!("{lead} {}", explanation.why(wording)),
            (None, Point::Misses(aim, _)) => {
                let upshot = describe_move(&self.start, self.column, wording);
                format!("{lead} {upshot}{}", self.aftermath(aim, wording).unwrap_or_default())
            }
            (None, _) => lead,
        }
    }

    /// What the opponent's best answer to a wrong move achieves, unless the move says it all.
    fn aftermath(&self, aim: Aim, wording: Wording) -> Option<String> {
        let (color, next) = (mover(&self.start), self.start.after(self.column).ok()?);
        let &reply = self.refutation.get(1).filter(|_| !can_win(&self.start) && !can_win(&next))?;
        let after = match winning_columns(&next, color)[..] {
            [_] => "After the block".to_owned(),
            _ => format!("After its best one, column {}", wording.numbering().number(reply)),
        };
        Some(match aim {
            Aim::WinIn(_) => format!(" {after}, {color} has no such quick win left."),
            Aim::Win => format!(" {after}, {color} cannot force a win."),
            Aim::Draw | Aim::Survive(_) => {
                format!(" {after}, {} can force a win.", color.opponent())
            }
        })
    }

    /// The coach's short reason, if it has one, with the cells and lines to mark.
    #[must_use]
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_deref()
    }

    /// A wrong move and then the opponent's best answer, or the whole line that punishes it if the
    /// coach has a short reason. It is empty for a right move.
    #[must_use]
    pub fn refutation(&self) -> &[Column] {
        &self.refutation
    }
}

/// What a right move does, in words that follow its name.
fn achievement(aim: Aim) -> String {
    match aim {
        Aim::WinIn(1) | Aim::Win => "wins".to_owned(),
        Aim::WinIn(moves) => format!("wins in {moves}"),
        Aim::Draw => "holds the draw".to_owned(),
        Aim::Survive(1) => "blocks".to_owned(),
        Aim::Survive(_) => "avoids the trap".to_owned(),
    }
}

/// What a wrong move does, in words that follow its name.
fn shortfall(aim: Aim, outcome: Option<Outcome>) -> String {
    match (aim, outcome) {
        (Aim::WinIn(1), Some(Outcome::Win)) => "still wins, but not at once".to_owned(),
        (Aim::WinIn(moves), Some(Outcome::Win)) => format!("still wins, but not in {moves}"),
        (Aim::WinIn(moves), None) => format!("does not win in {moves}"),
        (Aim::WinIn(_), _) | (Aim::Win, None) => "lets the win go".to_owned(),
        (_, Some(Outcome::Draw)) => "only draws".to_owned(),
        _ => "loses".to_owned(),
    }
}
