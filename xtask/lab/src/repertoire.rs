//! `cargo xtask repertoire`: the right moves that leave the least to remember.
//!
//! A *card* is a position in which the learner has a choice. The opponent's first two moves may be
//! any; after those it makes the most natural move or the best. A won line goes on until a plan that
//! the lessons teach takes over. A drawn or a lost one has no such plan, and ends with the opening.
//! Among the right moves, a search finds those with the fewest cards after them.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use anyhow::{Context, Result};
use c4_ai::coach::Coach;
use c4_ai::lab::{follow_up_wins, natural_moves, sensible_moves};
use c4_ai::{Limits, Outcome, Score, Solver};
use c4_core::{Color, Column, Game, Position};

use crate::{file, workspace_path};

/// With fewer discs than this on the board, every sensible move of the opponent's is covered.
const ALL_REPLIES: usize = 4;
/// A line that is not won ends before so many discs.
const OPENING: usize = 10;
/// A win in so many moves is a combination, which the learner finds at the board.
const COMBINATION: usize = 4;

/// How often an opponent finds the best move. Otherwise the second most natural one is half as likely
/// as the first, and so on.
const KNOWS_BEST: f64 = 0.2;

/// What is known of the fewest cards from a position on.
#[derive(Clone, Copy, Debug, Default)]
struct Cost {
    at_least: usize,
    /// The move that needs just so many, once it is found.
    by: Option<Column>,
}

#[derive(Default)]
struct Search {
    solver: Solver,
    coach: Coach,
    costs: HashMap<Position, Cost>,
    right_moves: HashMap<Position, Vec<Column>>,
    replies: HashMap<Position, Vec<(Column, f64)>>,
}

pub(crate) fn run() -> Result<()> {
    let (mut search, mut text) = (Search::default(), String::new());
    for color in Color::ALL {
        let mut cards = Vec::new();
        search.walk(&mut Game::default(), color, 1.0, &mut HashSet::new(), &mut cards)?;
        cards.sort_by(|one, other| other.0.total_cmp(&one.0));
        println!("{color}: {} positions", cards.len());
        cards.iter().try_for_each(|(_, game)| writeln!(text, "{game}"))?;
    }
    file::replace(&workspace_path("crates/c4-play/lessons/repertoire.txt"), text.as_bytes())
}

impl Search {
    /// Adds the cards from `game` on, each with its move made and how likely it is to arise.
    fn walk(
        &mut self,
        game: &mut Game,
        color: Color,
        chance: f64,
        seen: &mut HashSet<Position>,
        cards: &mut Vec<(f64, Game)>,
    ) -> Result<()> {
        let position = game.position().clone();
        if !seen.insert(position.canonical()) {
            return Ok(());
        }
        if position.to_move() != Some(color) {
            for (column, share) in self.replies(&position)? {
                game.play(column)?;
                self.walk(game, color, chance * share, seen, cards)?;
                game.undo();
            }
        } else if !self.right_moves(&position)?.is_empty() {
            let mut most = 1;
            while self.cost(&position, most)?.is_none() {
                most += 1 + most / 4;
            }
            game.play(self.costs[&position].by.context("the cost is known")?)?;
            if is_card(&position) {
                cards.push((chance, game.clone()));
            }
            self.walk(game, color, chance, seen, cards)?;
            game.undo();
        }
        Ok(())
    }

    /// The fewest cards from the learner's turn in `position` on, unless they are more than `most`.
    fn cost(&mut self, position: &Position, most: usize) -> Result<Option<usize>> {
        let known = self.costs.get(position).copied().unwrap_or_default();
        if known.by.is_some() || known.at_least > most {
            return Ok((known.at_least <= most).then_some(known.at_least));
        }
        let moves = self.right_moves(position)?;
        if moves.is_empty() {
            return Ok(Some(0));
        }
        let own = usize::from(is_card(position));
        let mut best = Cost { at_least: most + 1, by: None };
        for column in moves {
            let Some(left) = best.at_least.checked_sub(own + 1) else { break };
            if let Some(rest) = self.cost_of_replies(&position.after(column)?, left)? {
                best = Cost { at_least: own + rest, by: Some(column) };
            }
        }
        self.costs.insert(position.clone(), best);
        Ok(best.by.map(|_| best.at_least))
    }

    fn cost_of_replies(&mut self, position: &Position, most: usize) -> Result<Option<usize>> {
        let mut sum = 0;
        for (column, _) in self.replies(position)? {
            let Some(cost) = self.cost(&position.after(column)?, most - sum)? else {
                return Ok(None);
            };
            sum += cost;
        }
        Ok(Some(sum))
    }

    /// The moves to choose from, the most natural first. There are none where the line has ended.
    fn right_moves(&mut self, position: &Position) -> Result<Vec<Column>> {
        if let Some(known) = self.right_moves.get(position) {
            return Ok(known.clone());
        }
        let (limits, mut moves) = (Limits::none(), sensible_moves(position));
        let score = self.solver.exact_score(position, &limits)?;
        match score.outcome() {
            Outcome::Win if score.moves_to_win(position) <= Some(COMBINATION) => moves.clear(),
            Outcome::Draw | Outcome::Loss if position.ply() >= OPENING => moves.clear(),
            Outcome::Loss => moves = vec![self.coach.hint(position, &limits)?.column()],
            outcome => {
                let outcomes = self.solver.column_outcomes(position, &limits)?;
                moves.retain(|&column| outcomes.contains(&(column, Some(outcome))));
            }
        }
        self.right_moves.insert(position.clone(), moves.clone());
        Ok(moves)
    }

    /// The opponent's moves that are covered, and how likely each is. No two are mirror images, and
    /// there are none once a plan has taken over.
    fn replies(&mut self, position: &Position) -> Result<Vec<(Column, f64)>> {
        if let Some(known) = self.replies.get(position) {
            return Ok(known.clone());
        }
        let best = self.solver.exact_score(position, &Limits::none())?;
        let mut score = |column| self.solver.column_score(position, column, &Limits::none());
        let is_best = |&column: &Column| score(column).is_ok_and(|it| it.exact() == Some(best));
        let strongest = natural_moves(position).into_iter().find(is_best);

        let has_ended = best < Score::DRAW && has_plan(position);
        let moves = if has_ended { Vec::new() } else { sensible_moves(position) };
        let total: f64 = (1..=moves.len()).map(|rank| 1.0 / rank as f64).sum();
        let (mut replies, mut seen) = (Vec::new(), HashSet::new());
        for (rank, column) in (1..).zip(moves) {
            let is_strongest = Some(column) == strongest;
            let is_covered = position.ply() < ALL_REPLIES || rank == 1 || is_strongest;
            if is_covered && seen.insert(position.after(column)?.canonical()) {
                let by_nature = (1.0 - KNOWS_BEST) / f64::from(rank) / total;
                replies.push((column, by_nature + KNOWS_BEST * f64::from(is_strongest)));
            }
        }
        self.replies.insert(position.clone(), replies.clone());
        Ok(replies)
    }
}

/// A forced block is nothing to remember.
fn is_card(position: &Position) -> bool {
    sensible_moves(position).len() > 1
}

/// Whether the side that has just moved can follow up, or can wait: it has a threat on its own kind
/// of row, and the other side has none on any.
fn has_plan(position: &Position) -> bool {
    position.to_move().is_some_and(|other| {
        let mut threats = position.threats(other.opponent());
        let can_wait = threats.any(|threat| threat.is_timely() && !threat.is_playable());
        can_wait && position.threats(other).next().is_none() || follow_up_wins(position)
    })
}
