//! The depth-limited search: iterative deepening, alpha-beta and an evaluation.
//!
//! Unlike the solver it always has an opinion. It prunes no move that could matter, so the forced
//! results that it finds are proofs.

mod evaluate;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod value;

use c4_core::{Column, Position};

pub(crate) use evaluate::unit;
use tree::{Node, OutOfBudget, Tree};
use value::{Horizon, INFINITE, STEP, win_at};

use crate::bitboard::{Board, Geometry, WithGeometry, Word, dispatch};
use crate::random::Random;
use crate::survey::{Finding, Survey, Value};
use crate::tactics::off_centre;
use crate::{GameOver, Limits, Opinion};

/// The scale of an [`Opinion`]'s evaluation.
const POINTS_PER_UNIT: Value = 4;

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
    Root::new(position, limits, Focus::Best, bonus).map(|root| dispatch(position.rules(), root))
}

/// Finds the worth of every column.
pub(crate) fn every_column(position: &Position, limits: &Limits) -> Result<Survey, GameOver> {
    Root::new(position, limits, Focus::Every, || 0).map(|root| dispatch(position.rules(), root))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Best,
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
    /// The play expected after each column, when every column is in focus. It is read from the
    /// table at once, before the search of the other columns overwrites it.
    lines: Vec<Vec<Column>>,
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
            finding: Finding { column, bounds, guess: 0 },
        };
        let moves = columns.into_iter().map(unknown).collect();
        let lines = vec![Vec::new(); position.rules().cols()];
        Ok(Self { position, limits, focus, moves, lines })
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
            if self.focus == Focus::Every {
                let column = old.finding.column;
                self.lines[column.index()] = line_after(geometry, tree, node, column);
            }
            let bounds =
                if value > alpha { horizon.bounds(value) } else { horizon.upper_bounds(value) };
            let value = value + old.bonus;
            // Whoever moves last before the horizon looks better than they are, so an estimate is
            // the mean of an odd and an even depth.
            let steady = self.focus == Focus::Every && node.depth > 1;
            let guess = if steady { value.midpoint(old.value) } else { value };
            let finding = Finding { bounds, guess, ..old.finding };
            searched.push(RootMove { value, finding, ..*old });
        }
        if result.is_ok() || self.focus == Focus::Best {
            searched.sort_by_key(|root_move| -root_move.value);
            let worst = searched.last().map_or(INFINITE, |root_move| root_move.value);
            self.moves[..searched.len()].copy_from_slice(&searched);
            for unsearched in &mut self.moves[searched.len()..] {
                unsearched.finding.guess = unsearched.finding.guess.min(worst - 1);
            }
        }
        result
    }

    fn survey(&self) -> Survey {
        Survey::new(
            self.position.clone(),
            self.moves.iter().map(|root_move| root_move.finding).collect(),
        )
    }

    /// Tells the caller's monitor, if it has one, what a player's search has come to.
    fn report<G: Geometry>(
        &self,
        geometry: &G,
        tree: &Tree<'_, G>,
        node: &Node<G::Word>,
        is_complete: bool,
    ) {
        let (Some(monitor), Focus::Best) = (self.limits.monitor(), self.focus) else { return };
        let survey = self.survey();
        let best = survey.best();
        let opinion = Opinion {
            depth: usize::from(node.depth) - usize::from(!is_complete),
            bounds: survey.bounds(),
            evaluation: best.guess * POINTS_PER_UNIT / unit(self.position.rules()),
            line: [vec![best.column], line_after(geometry, tree, node, best.column)].concat(),
        };
        monitor.offer(self.position, opinion);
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

impl WithGeometry for Root<'_> {
    type Output = Survey;

    fn run<G: Geometry>(mut self, geometry: G) -> Survey {
        let mut tree = Tree::new(geometry, self.limits);
        let board = Board::new(&geometry, self.position);
        let mut node = Node { board, ply: self.position.ply(), depth: 1 };
        let deepest = self.limits.depth().unwrap_or(u32::MAX).min(geometry.cells() as u32);
        loop {
            let is_complete = self.iterate(&geometry, &mut tree, &node).is_ok();
            tree.report_nodes();
            self.report(&geometry, &tree, &node, is_complete);
            if !is_complete || u32::from(node.depth) >= deepest || self.is_settled() {
                break;
            }
            node.depth += 1;
        }
        let survey = self.survey();
        let first = survey.best().column;
        let rest = self.lines.swap_remove(first.index());
        survey.with_line([first].into_iter().chain(rest).collect())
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
