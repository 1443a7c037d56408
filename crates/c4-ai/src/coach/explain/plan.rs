//! The simplest way in which the side to move wins, or holds the draw.

use c4_core::{Color, Column, Position, Threat};

use super::Motif;
use super::best_play::{after, best_play, natural_play};
use super::follow_up::FollowUp;
use super::forcing::forcing_run;
use super::pattern::Pattern;
use crate::appeal::natural_moves;
use crate::budget::Budget;
use crate::coach::slip::COMBINATION;
use crate::tactics::mover;
use crate::{Bounds, Outcome, Solver};

/// The most moves of each side that a person is asked to follow before the point shows.
const LONGEST_LEAD: usize = 3;
/// The most forcing moves in a run that is still a short reason.
const LONGEST_RUN: usize = 7;

/// Some moves of best play, then a key move that leaves a [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Plan {
    /// The side whose plan it is, which makes the first move.
    pub(super) color: Color,
    /// Best play up to the key move. It is often empty.
    pub(super) lead: Vec<Column>,
    /// The key move, and if that begins a run, the blocks and threats to the last threat.
    pub(super) run: Vec<Column>,
    /// What stands on the board then.
    pub(super) pattern: Pattern,
}

impl Plan {
    /// The moves up to the pattern.
    pub(super) fn moves(&self) -> Vec<Column> {
        [&self.lead[..], &self.run].concat()
    }

    /// Whether it wins, and does not just hold the draw.
    pub(super) const fn wins(&self) -> bool {
        !matches!(self.pattern, Pattern::FollowUp(FollowUp { line: None, .. }))
    }

    pub(super) fn motif(&self) -> Motif {
        if self.run.len() > 1 { Motif::ForcingRun } else { self.pattern.motif() }
    }

    /// How hard it is to see: a quiet move costs more than a forced one, and strategy more than a
    /// short tactic.
    pub(super) fn difficulty(&self) -> usize {
        let idea = match self.pattern {
            Pattern::Fork(_) | Pattern::Stack(_) | Pattern::NoSafeMove(_) => 1,
            Pattern::FollowUp(ref proof) if !proof.spare.is_empty() => 7,
            Pattern::Waiting { .. } | Pattern::FollowUp(_) => 5,
        };
        3 * self.lead.len() + self.run.len() / 2 + idea
    }
}

/// How a game goes on from a position.
#[derive(Clone, Debug)]
pub(super) struct Outlook {
    /// The short reason, if there is one.
    pub(super) plan: Option<Plan>,
    /// The plan played out, or else [`best_play`] as far as it could be proved.
    pub(super) line: Vec<Column>,
}

impl Outlook {
    /// The combination of nothing but threats with which the side to move wins, if it has one.
    pub(super) fn of_combination(position: &Position) -> Option<Self> {
        Self::of_run(position, &[], &natural_moves(position), COMBINATION - 1)
    }

    /// The win by [`forcing_run`] after `lead`.
    fn of_run(
        start: &Position,
        lead: &[Column],
        keys: &[Column],
        most_moves: usize,
    ) -> Option<Self> {
        let here = after(start, lead);
        let (run, pattern) = forcing_run(&here, keys, most_moves)?;
        let rest = natural_play(&after(&here, &run));
        Some(Self::new(start, lead, run, pattern, &rest))
    }

    fn new(
        start: &Position,
        lead: &[Column],
        run: Vec<Column>,
        pattern: Pattern,
        rest: &[Column],
    ) -> Self {
        let (color, line) = (mover(start), [lead, &run, rest].concat());
        Self { plan: Some(Plan { color, lead: lead.to_vec(), run, pattern }), line }
    }
}

/// What is asked: how the side to move gets what `bounds` prove, beginning with one of `firsts`.
/// It cannot win at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Question<'a> {
    pub(super) position: &'a Position,
    pub(super) firsts: &'a [Column],
    pub(super) bounds: Bounds,
}

impl Question<'_> {
    /// Looks for a plan in the position itself, and then further and further down the best line.
    pub(super) fn answer(self, solver: &mut Solver, budget: &Budget) -> Outlook {
        if let Some(outlook) = self.self_evident(&[]) {
            return outlook;
        }
        let line = best_play(self.position, self.firsts, self.bounds, solver, budget);
        if self.bounds.exact().is_none() {
            return Outlook { plan: None, line };
        }
        let outlook_after = |plies: usize| {
            let lead = line.get(..plies).filter(|_| plies < line.len())?;
            let self_evident = if plies > 0 { self.self_evident(lead) } else { None };
            self_evident.or_else(|| self.foreseen(&line, plies))
        };
        let found = (0..=LONGEST_LEAD).find_map(|moves| outlook_after(2 * moves));
        found.unwrap_or(Outlook { plan: None, line })
    }

    /// A plan after `lead` that is its own proof: a run of threats, or following up.
    fn self_evident(self, lead: &[Column]) -> Option<Outlook> {
        let here = after(self.position, lead);
        let mut keys = natural_moves(&here);
        keys.retain(|column| !lead.is_empty() || self.firsts.contains(column));
        let wins = self.bounds.outcome() == Some(Outcome::Win);
        // A combination is shown at its true length. Of a longer win, any short proof will do.
        let combination =
            self.bounds.lower().moves_to_win(self.position).filter(|&moves| moves <= COMBINATION);
        let most_moves =
            combination.map_or(LONGEST_RUN, |moves| (moves - 1).saturating_sub(lead.len() / 2));
        if wins && let Some(outlook) = Outlook::of_run(self.position, lead, &keys, most_moves) {
            return Some(outlook);
        }
        if combination.is_some() {
            return None;
        }
        let proofs = keys.into_iter().filter_map(|key| {
            let (proof, rest) = FollowUp::of(&after(&here, &[key]))?;
            (proof.line.is_some() || !wins).then_some((key, proof, rest))
        });
        // Each spare column is an exception to the rule, and makes it harder to follow.
        let (key, proof, rest) = proofs.min_by_key(|(_, proof, _)| proof.spare.len())?;
        Some(Outlook::new(self.position, lead, vec![key], Pattern::FollowUp(proof), &rest))
    }

    /// The plan of waiting, if the threats on which the best `line` ends already stand after the
    /// move that follows its first `plies`.
    fn foreseen(self, line: &[Column], plies: usize) -> Option<Outlook> {
        let last_defence = line.len().checked_sub(2).filter(|&index| index > plies)?;
        let (now, end) =
            (after(self.position, &line[..=plies]), after(self.position, &line[..last_defence]));
        let color = mover(self.position);
        let standing = |threat: Threat| Threat::at(&now, threat.cell(), color);
        let (pattern, column) = match Pattern::unstoppable(&end).filter(|_| mover(&end) != color)? {
            Pattern::Stack([lower, upper]) => {
                (Pattern::Stack([standing(lower)?, standing(upper)?]), lower.cell().column())
            }
            Pattern::NoSafeMove(last) => {
                let threat = last
                    .into_iter()
                    .filter_map(standing)
                    .max_by_key(|threat| threat.is_timely())?;
                let rivals = now.threats(color.opponent()).collect();
                (Pattern::Waiting { threat, rivals }, threat.cell().column())
            }
            _ => return None,
        };
        let rest = [&line[plies + 1..last_defence], &[column, column]].concat();
        Some(Outlook::new(self.position, &line[..plies], vec![line[plies]], pattern, &rest))
    }
}
