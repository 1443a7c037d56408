//! One thread's principal variation search below the root.
//!
//! The network evaluates every move of a node. That orders them, and says how deep each is worth
//! searching: the further a move falls short, the less. One that surprises is searched again.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use c4_core::{Column, Rules};

use super::table::{Entry, Table};
use crate::bitboard::{Geometry, Word};
use crate::chances::UNIT;
use crate::meter::Meter;
use crate::network::{Evaluator, Successor, WIN};
use crate::search::{Bound, OutOfBudget};

/// The depth of one move. Reductions are fractions of it.
pub(super) const PLY: i32 = 16;

/// Beyond every value.
pub(super) const INFINITE: i32 = WIN + 1;

/// Evaluations between two looks at the budget: some tens of microseconds.
const POLL_INTERVAL: u64 = 256;

/// The values that matter to a search: those above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    /// Only asks whether a value is above `alpha`.
    const fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }
}

/// What the threads of one search share.
#[derive(Debug)]
pub(super) struct Shared<'a, G> {
    pub(super) evaluator: Evaluator<'a, G>,
    pub(super) table: Table<'a>,
    pub(super) meter: Meter<'a>,
    pub(super) is_finished: AtomicBool,
}

pub(super) struct Tree<'a, G: Geometry> {
    shared: &'a Shared<'a, G>,
    /// Room for the successors of a node, by column, that no node is using.
    spare: Vec<Vec<Successor<G::Word>>>,
    /// The evaluations that the meter has not been told of.
    untold: u64,
}

impl<'a, G: Geometry> Tree<'a, G> {
    pub(super) const fn new(shared: &'a Shared<'a, G>) -> Self {
        Self { shared, spare: Vec::new(), untold: 0 }
    }

    /// The value of the move that led to `next`, for the side that made it, if it lies within
    /// `window`. Otherwise it is a bound beyond the end that it missed.
    #[inline]
    pub(super) fn value(
        &mut self,
        next: &Successor<G::Word>,
        depth: i32,
        window: Window,
    ) -> Result<i32, OutOfBudget> {
        if next.is_decided || depth <= 0 {
            Ok(next.outputs.lead)
        } else if next.keeps_turn {
            self.search(next, depth, window)
        } else {
            let turned = Window { alpha: -window.beta, beta: -window.alpha };
            Ok(-self.search(next, depth, turned)?)
        }
    }

    /// [`Self::value`] for a move that is not expected to beat `window.alpha`, and whose lead lies
    /// `shortfall` below that of the best-looking move.
    #[inline]
    pub(super) fn value_of_rival(
        &mut self,
        next: &Successor<G::Word>,
        depth: i32,
        window: Window,
        shortfall: i32,
    ) -> Result<i32, OutOfBudget> {
        let reduction = reduction(depth, shortfall, window.alpha - next.outputs.lead);
        let mut value = self.value(next, depth - reduction, Window::above(window.alpha))?;
        if value > window.alpha {
            value = self.value(next, depth, Window::above(window.alpha))?;
        }
        if value > window.alpha && value < window.beta {
            value = self.value(next, depth, window)?;
        }
        Ok(value)
    }

    /// The value of `node` for its side to move.
    fn search(
        &mut self,
        node: &Successor<G::Word>,
        depth: i32,
        window: Window,
    ) -> Result<i32, OutOfBudget> {
        let (table, hash) = (self.shared.table, node.board.key().hash());
        let stored = table.get(hash);
        if let Some(Entry { value, bound, .. }) = stored.filter(|entry| entry.reaches(depth))
            && bound.decides(value, window.alpha, window.beta)
        {
            return Ok(value);
        }
        if self.untold >= POLL_INTERVAL {
            self.check_budget()?;
        }
        let cols = self.shared.evaluator.geometry().cols();
        let mut successors = self.spare.pop().unwrap_or_else(|| vec![*node; cols]);
        let hint = stored.map(|entry| entry.column);
        let (value, column) = self.try_moves(node, depth - PLY, window, hint, &mut successors)?;
        self.spare.push(successors);
        let bound = Bound::of(value, window.alpha, window.beta);
        table.put(hash, Entry { value, bound, depth, column });
        Ok(value)
    }

    /// The best value among the moves of `node`, each searched to `depth`, and its column.
    ///
    /// The `hint` is tried before the others are even evaluated, since it mostly settles the node.
    fn try_moves(
        &mut self,
        node: &Successor<G::Word>,
        depth: i32,
        window: Window,
        hint: Option<usize>,
        successors: &mut [Successor<G::Word>],
    ) -> Result<(i32, usize), OutOfBudget> {
        let geometry = self.shared.evaluator.geometry();
        let mut safe = node.board.safe_moves(geometry);
        let (mut best, mut top) = ((-INFINITE, 0), -INFINITE);
        if let Some(column) = hint.filter(|&column| (safe & geometry.column(column)).any()) {
            self.follow(node, safe & geometry.column(column), &mut successors[column]);
            best = (self.value(&successors[column], depth, window)?, column);
            if best.0 >= window.beta {
                return Ok(best);
            }
            top = successors[column].outputs.lead;
            safe = safe & !geometry.column(column);
        }
        let (mut order, mut count) = ([(Reverse(0), 0); Rules::MAX_SIDE], 0);
        for cell in safe.cells() {
            let column = geometry.column_of(cell).index();
            let next = &mut successors[column];
            self.follow(node, cell, next);
            if (depth <= 0 || next.is_decided) && next.outputs.lead >= window.beta {
                return Ok((next.outputs.lead, column));
            }
            top = top.max(next.outputs.lead);
            order[count] = (Reverse(next.outputs.lead), column);
            count += 1;
        }
        order[..count].sort_unstable();
        for &(Reverse(lead), column) in &order[..count] {
            let (next, alpha) = (&successors[column], window.alpha.max(best.0));
            let value = if best.0 == -INFINITE {
                self.value(next, depth, window)?
            } else {
                self.value_of_rival(next, depth, Window { alpha, ..window }, top - lead)?
            };
            if value > best.0 {
                best = (value, column);
            }
            if value >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    #[inline]
    fn follow(&mut self, node: &Successor<G::Word>, cell: G::Word, next: &mut Successor<G::Word>) {
        self.untold += 1;
        self.shared.evaluator.follow(node, cell, next);
        self.shared.table.prefetch(next.board.key().hash());
    }

    pub(super) fn check_budget(&mut self) -> Result<(), OutOfBudget> {
        let Shared { meter, is_finished, .. } = self.shared;
        meter.spend(std::mem::take(&mut self.untold));
        if is_finished.load(Relaxed) || meter.is_exhausted() { Err(OutOfBudget) } else { Ok(()) }
    }
}

/// How much less than `depth` to search a move that is not the first. Its lead lies `shortfall`
/// below that of the best-looking move, and `deficit` below what it would have to reach.
fn reduction(depth: i32, shortfall: i32, deficit: i32) -> i32 {
    let by_lead = (4 * shortfall + 3 * deficit.clamp(0, 8 * UNIT)) * PLY / UNIT;
    let by_depth = depth * (UNIT + 2 * shortfall.min(2 * UNIT)) / (16 * UNIT);
    3 * PLY / 4 + by_lead + by_depth
}

impl<G: Geometry> Shared<'_, G> {
    /// The play that the search expects from a move on, as far as the table remembers it.
    pub(super) fn line(&self, root: &Successor<G::Word>, first: Column) -> Vec<Column> {
        let (geometry, mut board) = (self.evaluator.geometry(), root.board);
        let mut cell = board.moves(geometry) & geometry.column(first.index());
        let mut line = Vec::new();
        while cell.any() {
            line.push(geometry.column_of(cell));
            board = board.after(geometry, cell);
            let safe = board.safe_moves(geometry);
            cell = match self.table.get(board.key().hash()) {
                _ if !safe.several() => safe,
                Some(entry) => safe & geometry.column(entry.column),
                None => G::Word::ZERO,
            };
        }
        line
    }
}
