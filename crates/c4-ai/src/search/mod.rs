//! The depth-limited search: iterative deepening, alpha-beta and an evaluation.
//!
//! Unlike the solver it always has an opinion. It prunes no move that could matter, so the forced
//! results that it finds are proofs.

mod evaluate;
mod judge;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod value;

use c4_core::{Column, Position};

use evaluate::{drawishness, unit};
use judge::{Judge, POINT};
pub(crate) use table::Bound;
pub(crate) use tree::OutOfBudget;
use tree::{Node, Tree};
use value::{Horizon, INFINITE, STEP, win_at};

use crate::bitboard::{Board, Geometry, WithGeometry, Word, dispatch};
use crate::random::Random;
use crate::survey::{Finding, Survey, Value};
use crate::tactics::off_centre;
use crate::{GameOver, Limits};

/// Finds the best column, and of the others only that they are no better.
///
/// Each column gets a random bonus of up to `noise` times the [`unit()`], which varies the play
/// between moves of about the same worth but never outweighs a forced result.
pub(crate) fn best_column(
    position: &Position,
    limits: &Limits,
    noise: u32,
    random: &mut Random,
) -> Result<Survey, GameOver> {
    let most = (noise * unit(position.rules()) as u32).min(STEP as u32 - 1);
    let bonus = || random.up_to(most) as Value;
    Ok(Root::new(position, limits, Focus::Best, bonus)?.search(Judge::BuiltIn))
}

/// Like [`best_column`], by a caller's `evaluation`. Chance only chooses between equal moves.
pub(crate) fn best_column_by(
    evaluation: &mut dyn FnMut(&Position) -> i32,
    position: &Position,
    limits: &Limits,
    random: &mut Random,
) -> Result<Survey, GameOver> {
    let bonus = || random.up_to(POINT as u32 - 1) as Value;
    let judge = Judge::Given { evaluation, path: vec![position.clone()] };
    Ok(Root::new(position, limits, Focus::Best, bonus)?.search(judge))
}

/// Finds the worth of every column.
pub(crate) fn every_column(position: &Position, limits: &Limits) -> Result<Survey, GameOver> {
    Ok(Root::new(position, limits, Focus::Every, || 0)?.search(Judge::BuiltIn))
}

/// What a search is to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    /// The best column, and of the others only that they are no better.
    Best,
    /// The worth of every column.
    Every,
}

/// A legal move at the root, and what the deepest search of it found.
#[derive(Clone, Copy, Debug)]
struct RootMove {
    bonus: Value,
    /// With the bonus.
    value: Value,
    finding: Finding,
}

#[derive(Debug)]
struct Root<'a> {
    position: &'a Position,
    limits: &'a Limits,
    focus: Focus,
    /// The best first.
    moves: Vec<RootMove>,
    /// The play expected from each column on. It is read from the table at once, before the search
    /// of the other columns overwrites it.
    lines: Vec<Vec<Column>>,
    /// Of the last iteration that was completed.
    depth: u16,
}

impl<'a> Root<'a> {
    fn new(
        position: &'a Position,
        limits: &'a Limits,
        focus: Focus,
        mut bonus: impl FnMut() -> Value,
    ) -> Result<Self, GameOver> {
        position.to_move().ok_or(GameOver)?;
        let mut columns: Vec<Column> = position.legal_columns().iter().collect();
        columns.sort_by_key(|&column| off_centre(position, column));
        let bounds = horizon(position, 0).upper_bounds(win_at(position.ply() + 1));
        let unknown = |column| RootMove {
            bonus: bonus(),
            value: 0,
            finding: Finding {
                column,
                bounds,
                guess: 0,
                drawishness: drawishness(position.rules()),
            },
        };
        let moves = columns.into_iter().map(unknown).collect();
        let lines = position.rules().columns().map(|column| vec![column]).collect();
        Ok(Self { position, limits, focus, moves, lines, depth: 0 })
    }

    fn search(self, judge: Judge<'a>) -> Survey {
        dispatch(self.position.rules(), Deepening { root: self, judge })
    }

    /// Searches every move to the depth of `node`, and puts the best first.
    ///
    /// When the budget runs out, a new favourite is still kept, since it has beaten the old one at
    /// the greater depth. But the worth of every column must come from one depth to be comparable.
    fn iterate<G: Geometry>(
        &mut self,
        geometry: &G,
        tree: &mut Tree<'_, G>,
        node: &Node<G::Word>,
    ) -> Result<(), OutOfBudget> {
        let horizon = horizon(self.position, node.depth);
        let mut searched: Vec<RootMove> = Vec::with_capacity(self.moves.len());
        let mut result = Ok(());
        for old in &self.moves {
            let best = searched
                .iter()
                .map(|root_move| root_move.value)
                .max()
                .filter(|_| self.focus == Focus::Best);
            let alpha = best.map_or(-INFINITE, |best| best - old.bonus);
            let Ok(value) = move_value(geometry, tree, node, old.finding.column, alpha) else {
                result = Err(OutOfBudget);
                break;
            };
            if value > alpha {
                let column = old.finding.column;
                self.lines[column.index()].splice(1.., line_after(geometry, tree, node, column));
            }
            let bounds =
                if value > alpha { horizon.bounds(value) } else { horizon.upper_bounds(value) };
            let value = value + old.bonus;
            // Whoever moves last before the horizon looks better than they are, so an estimate is
            // the mean of an odd and an even depth.
            let steady = self.focus == Focus::Every && node.depth > 1;
            let guess = if steady { value.midpoint(old.value) } else { value };
            let guess = tree.judge.lead(guess, self.position.rules());
            let finding = Finding { bounds, guess, ..old.finding };
            searched.push(RootMove { value, finding, ..*old });
        }
        if result.is_ok() || self.focus == Focus::Best {
            searched.sort_by_key(|root_move| -root_move.value);
            let worst = searched.last().map_or(INFINITE, |root_move| root_move.finding.guess);
            self.moves[..searched.len()].copy_from_slice(&searched);
            for unsearched in &mut self.moves[searched.len()..] {
                unsearched.finding.guess = unsearched.finding.guess.min(worst - 1);
            }
        }
        result
    }

    fn survey(&self) -> Survey {
        let findings = self.moves.iter().map(|root_move| root_move.finding).collect();
        Survey::new(self.position.clone(), findings)
            .with_lines(self.lines.clone(), self.depth.into())
    }

    /// Whether a deeper search could no longer change the answer.
    fn is_settled(&self) -> bool {
        let survey = self.survey();
        match self.focus {
            Focus::Best => survey.is_optimal(survey.best()),
            Focus::Every => {
                survey.findings().iter().all(|finding| finding.bounds.exact().is_some())
            }
        }
    }
}

/// A search of `root` to one depth after another.
struct Deepening<'a> {
    root: Root<'a>,
    judge: Judge<'a>,
}

impl WithGeometry for Deepening<'_> {
    type Output = Survey;

    fn run<G: Geometry>(self, geometry: G) -> Survey {
        let Self { mut root, judge } = self;
        let mut tree = Tree::new(geometry, judge, root.limits);
        let board = Board::new(&geometry, root.position);
        let mut node = Node { board, ply: root.position.ply(), depth: 1 };
        let deepest = root.limits.depth().unwrap_or(u32::MAX).min(geometry.cells() as u32);
        loop {
            let is_complete = root.iterate(&geometry, &mut tree, &node).is_ok();
            tree.report_nodes();
            root.depth += u16::from(is_complete);
            if root.focus == Focus::Best {
                root.survey().report(root.limits);
            }
            if !is_complete || u32::from(node.depth) >= deepest || root.is_settled() {
                break;
            }
            node.depth += 1;
        }
        root.survey()
    }
}

/// The value of a legal move if it is above `alpha`, and otherwise an upper bound on it.
fn move_value<G: Geometry>(
    geometry: &G,
    tree: &mut Tree<'_, G>,
    node: &Node<G::Word>,
    column: Column,
    alpha: Value,
) -> Result<Value, OutOfBudget> {
    let cell = node.board.moves(geometry) & geometry.column(column.index());
    if (cell & node.board.my_threats).any() {
        Ok(win_at(node.ply + 1))
    } else if (cell & node.board.safe_moves(geometry)).any() {
        tree.try_move(node, cell, alpha, INFINITE, alpha > -INFINITE)
    } else {
        Ok(-win_at(node.ply + 2))
    }
}

/// The moves that the search expects after a legal move, unless that settles the game.
fn line_after<G: Geometry>(
    geometry: &G,
    tree: &Tree<'_, G>,
    node: &Node<G::Word>,
    column: Column,
) -> Vec<Column> {
    let open = node.board.safe_moves(geometry) & !node.board.my_threats;
    let cell = open & geometry.column(column.index());
    if cell.any() { tree.line(tree.child(node, cell)) } else { Vec::new() }
}

/// The horizon of a search to `depth`. A leaf knows whether it has a safe move, which is two more
/// plies.
fn horizon(position: &Position, depth: u16) -> Horizon {
    let ply = position.ply();
    Horizon { ply, last_move: ply + usize::from(depth) + 2, cells: position.rules().cells() }
}
