//! Where to look for each theme, and which finds are worth solving.

use c4_core::{Column, Position};

use super::aim::Aim;
use super::problem::{Problem, must_block};
use super::prover::Prover;
use super::{Puzzle, Theme, games};
use crate::Score;
use crate::coach::slip::COMBINATION;
use crate::coach::{Explanation, Motif};
use crate::random::Random;
use crate::tactics::{can_win, loses_at_once};

/// A puzzle has at least so many moves that might be right at a glance.
const FEWEST_CHOICES: usize = 3;
/// With more discs on the board, there is little left to choose from.
const MOST_DISCS: usize = 34;
/// Tactics for a newcomer have at most so many, since a crowded board hides them.
const UNCROWDED: usize = 20;
/// The longest win that a newcomer is asked to find.
const SHORT_WIN: usize = 3;
/// The longest run of threats that a player is asked to find.
const LONGEST_RUN: usize = 6;
/// The most discs that fall before the point of a puzzle shows, unless all of them are forced.
const LONGEST_LEAD: usize = 4;

/// How the puzzles of one theme are found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Recipe {
    theme: Theme,
    /// The fewest discs on the board. With fewer, puzzles look alike and take long to prove.
    discs: usize,
    is_for_newcomer: bool,
    /// What the answer must achieve.
    aim: Aim,
}

impl Recipe {
    pub(super) const fn of(theme: Theme) -> Self {
        let (discs, aim) = match theme {
            Theme::WinInOne => (10, Aim::WinIn(1)),
            Theme::Block => (14, Aim::Survive(1)),
            Theme::OpenThree | Theme::DoubleThreat | Theme::StackedThreats => (13, Aim::WinIn(2)),
            Theme::Defence => (14, Aim::Survive(COMBINATION)),
            Theme::ForcingRun => (14, Aim::WinIn(LONGEST_RUN)),
            Theme::QuietMove => (14, Aim::WinIn(COMBINATION)),
            Theme::OddAndEven | Theme::FollowUp | Theme::FindTheWin => (20, Aim::Win),
            Theme::HoldTheDraw => (20, Aim::Draw),
        };
        Self { theme, discs, is_for_newcomer: false, aim }
    }

    /// The same, with the idea in its plainest form.
    pub(super) fn for_newcomer(self) -> Self {
        let aim = match self.aim {
            Aim::WinIn(moves) => Aim::WinIn(moves.min(SHORT_WIN)),
            aim => aim,
        };
        Self { is_for_newcomer: true, aim, ..self }
    }

    /// An ending is the easier for more discs.
    const fn most_discs(self) -> usize {
        let is_ending = matches!(self.aim, Aim::Win | Aim::Draw);
        if self.is_for_newcomer && !is_ending { UNCROWDED } else { MOST_DISCS }
    }

    /// Plays a game, and looks for a puzzle of the theme one plausible move away from it, going
    /// back from a random point.
    pub(super) fn try_a_game(self, random: &mut Random, prover: &mut Prover<'_>) -> Option<Puzzle> {
        let mut game = games::play(random);
        let latest = self.discs + random.up_to((self.most_discs() - self.discs) as u32) as usize;
        while game.moves().len() > latest {
            game.undo();
        }
        while game.moves().len() >= self.discs {
            game.undo();
            for column in games::plausible_moves(&game) {
                game.play(column).expect("the move is legal");
                if let Some(problem) = self.problem_in(game.position(), prover) {
                    return Some(Puzzle::new(&game, problem));
                }
                game.undo();
            }
        }
        None
    }

    /// The problem in `position`, if it has the theme and is worth solving. Cheap tests come first.
    fn problem_in(self, position: &Position, prover: &mut Prover<'_>) -> Option<Problem> {
        let choices = self.choices(position)?;
        let mut reaches = |column, score| prover.reaches(position, column, score) == Some(true);
        let mut candidates = choices.iter().copied().filter(|&column| self.fits(position, column));
        let answer = candidates.find(|&column| reaches(column, self.aim.mark(position)))?;
        let near_miss = self.near_miss().mark(position);
        if choices.iter().any(|&column| column != answer && reaches(column, near_miss)) {
            return None;
        }
        let problem = Problem::of(position, prover)?;
        let is_worthy = problem.theme == self.theme
            && problem.right == [answer]
            && problem.explanation().is_some_and(is_short)
            && prover.reaches(position, answer, Score::DRAW)?;
        is_worthy.then_some(problem)
    }

    /// The moves that might be right at a glance, if the position suits the theme.
    fn choices(self, position: &Position) -> Option<Vec<Column>> {
        let (wins, blocks) = (self.theme == Theme::WinInOne, self.theme == Theme::Block);
        if can_win(position) != wins || must_block(position) != blocks {
            return None;
        }
        let mut choices: Vec<Column> = position.legal_columns().iter().collect();
        choices.retain(|&column| wins || blocks || !loses_at_once(position, column));
        (choices.len() >= FEWEST_CHOICES).then_some(choices)
    }

    /// Whether `column` is the kind of move with which the theme begins.
    fn fits(self, position: &Position, column: Column) -> bool {
        let threatens = || position.after(column).is_ok_and(|next| must_block(&next));
        match self.theme {
            Theme::ForcingRun => threatens(),
            Theme::QuietMove => !threatens(),
            // Where the columns are not all even, some cells must be paired across them.
            Theme::FollowUp if self.is_for_newcomer => position.after(column).is_ok_and(|next| {
                next.rules().columns().all(|column| next.height(column) % 2 == 0)
            }),
            _ => true,
        }
    }

    /// What no other move may achieve, lest a player be told off for one that is nearly as good.
    const fn near_miss(self) -> Aim {
        match self.aim {
            Aim::WinIn(2) => Aim::WinIn(COMBINATION),
            aim => aim,
        }
    }
}

/// Whether a player can follow `reason` in their head.
fn is_short(reason: &Explanation) -> bool {
    reason.motif() == Motif::ForcingRun || reason.diagram().moves().len() <= LONGEST_LEAD
}
