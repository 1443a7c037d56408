//! Alpha-beta below the root.

use std::cmp::Reverse;

use c4_core::{Column, Rules};

use super::judge::Judge;
use super::table::{Bound, Entry, Table};
use super::value::{INFINITE, win_at};
use crate::Limits;
use crate::bitboard::{Board, Geometry, Word};
use crate::clock::Instant;
use crate::survey::Value;

/// The branching nodes between two looks at the clock and the stop flag.
const POLL_INTERVAL: u64 = 16;

/// A limit was reached. It unwinds the search, which therefore stores nothing unfinished.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutOfBudget;

/// A position whose side to move cannot win at once, and how far to search it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<W> {
    pub(super) board: Board<W>,
    pub(super) ply: usize,
    pub(super) depth: u16,
}

/// The state of one search, kept from each depth to the next.
pub(super) struct Tree<'a, G: Geometry> {
    geometry: G,
    pub(super) judge: Judge<'a>,
    table: Table<G::Word>,
    /// The history heuristic: how often each side's move to each cell has cut the search off,
    /// weighted by depth.
    history: Vec<[u32; 2]>,
    limits: &'a Limits,
    started: Instant,
    nodes: u64,
    /// The nodes that the monitor has been told of.
    reported: u64,
    branches: u64,
}

impl<'a, G: Geometry> Tree<'a, G> {
    pub(super) fn new(geometry: G, judge: Judge<'a>, limits: &'a Limits) -> Self {
        let started = Instant::now();
        let by_depth = limits.depth().map(|depth| (geometry.cols() as u64).saturating_pow(depth));
        let nodes = limits.nodes().into_iter().chain(by_depth).min().unwrap_or(u64::MAX);
        let history = vec![[0; 2]; G::Word::BITS as usize];
        let table = Table::new(nodes);
        Self {
            geometry,
            judge,
            table,
            history,
            limits,
            started,
            nodes: 0,
            reported: 0,
            branches: 0,
        }
    }

    /// Tells the caller's monitor, if it has one, of the nodes since the last time.
    pub(super) fn report_nodes(&mut self) {
        if let Some(monitor) = self.limits.monitor() {
            monitor.count(self.nodes - self.reported);
            self.reported = self.nodes;
        }
    }

    /// The position after a safe move, to be searched one ply less deep.
    pub(super) fn child(&self, node: &Node<G::Word>, cell: G::Word) -> Node<G::Word> {
        let board = node.board.after(&self.geometry, cell);
        Node { board, ply: node.ply + 1, depth: node.depth.saturating_sub(1) }
    }

    /// The value of `node` if it lies between `alpha` and `beta`, and otherwise a bound on it that
    /// lies beyond the one that it missed.
    ///
    /// A node of depth 0 never runs out of budget, so the first iteration always completes.
    pub(super) fn search(
        &mut self,
        node: &Node<G::Word>,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, OutOfBudget> {
        self.nodes += 1;
        let Node { board, ply, depth } = *node;
        let (cells, safe) = (self.geometry.cells(), board.safe_moves(&self.geometry));
        if !safe.any() && ply < cells {
            return Ok(-win_at(ply + 2));
        }
        if ply + 2 >= cells {
            return Ok(0);
        }
        if !safe.several() {
            // A forced move is free, so that a run of threats is followed to its end.
            self.judge.follow(&self.geometry, ply, safe);
            let forced = Node { depth, ..self.child(node, safe) };
            return Ok(-self.search(&forced, -beta, -alpha)?);
        }
        if depth == 0 {
            return Ok(self.judge.worth(&self.geometry, &board, ply));
        }
        // Neither side can win with its next move, so a quicker win elsewhere settles the matter.
        let (worst, best) = (-win_at(ply + 4), win_at(ply + 3));
        if best <= alpha || worst >= beta {
            return Ok(if best <= alpha { best } else { worst });
        }
        self.check_budget()?;
        self.branch(node, safe, alpha, beta)
    }

    /// Searches the moves `safe`, of which there are several, with the help of the table.
    fn branch(
        &mut self,
        node: &Node<G::Word>,
        safe: G::Word,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, OutOfBudget> {
        let stored = self.table.get(node.board.key());
        if let Some(Entry { value, bound, .. }) = stored.filter(|entry| entry.depth >= node.depth)
            && bound.decides(value, alpha, beta)
        {
            return Ok(value);
        }
        let (mut value, mut best) = (-INFINITE, 0);
        for column in self.ordered(node, safe, stored.map(|entry| entry.column)) {
            let cell = safe & self.geometry.column(column.into());
            let found = self.try_move(node, cell, alpha.max(value), beta, value > -INFINITE)?;
            if found > value {
                value = found;
                best = column;
            }
            if value >= beta {
                let count = &mut self.history[cell.trailing_zeros() as usize][node.ply % 2];
                *count = count.saturating_add(u32::from(node.depth).pow(2));
                break;
            }
        }
        let bound = Bound::of(value, alpha, beta);
        self.table.put(node.board.key(), Entry { value, bound, depth: node.depth, column: best });
        Ok(value)
    }

    /// The value of a safe move. One that is `expected_worse` than `alpha` is first tested against
    /// `alpha` alone, which is much cheaper.
    pub(super) fn try_move(
        &mut self,
        node: &Node<G::Word>,
        cell: G::Word,
        alpha: Value,
        beta: Value,
        expected_worse: bool,
    ) -> Result<Value, OutOfBudget> {
        self.judge.follow(&self.geometry, node.ply, cell);
        let child = self.child(node, cell);
        if expected_worse && child.depth > 0 {
            let bound = -self.search(&child, -alpha - 1, -alpha)?;
            if bound <= alpha || bound >= beta {
                return Ok(bound);
            }
        }
        Ok(-self.search(&child, -beta, -alpha)?)
    }

    /// The columns of the moves `safe`: last time's best, then those that have cut off most, then
    /// the most central.
    fn ordered(
        &self,
        node: &Node<G::Word>,
        safe: G::Word,
        table_move: Option<u8>,
    ) -> impl Iterator<Item = u8> + use<G> {
        let mut moves = [(Reverse(0), 0, 0); Rules::MAX_SIDE];
        let mut count = 0;
        for cell in safe.cells() {
            let column = self.geometry.column_of(cell).index() as u8;
            let history = self.history[cell.trailing_zeros() as usize][node.ply % 2];
            let priority = if table_move == Some(column) { u32::MAX } else { history };
            let off_centre = (2 * column + 1).abs_diff(self.geometry.cols() as u8);
            moves[count] = (Reverse(priority), off_centre, column);
            count += 1;
        }
        moves[..count].sort_unstable();
        moves.into_iter().take(count).map(|(_, _, column)| column)
    }

    fn check_budget(&mut self) -> Result<(), OutOfBudget> {
        self.branches += 1;
        let is_time_to_poll = self.branches % POLL_INTERVAL == 1;
        let spent = self.limits.nodes().is_some_and(|most| self.nodes >= most)
            || is_time_to_poll && self.limits.is_stopped()
            || is_time_to_poll
                && self.limits.time().is_some_and(|most| self.started.elapsed() >= most);
        if spent { Err(OutOfBudget) } else { Ok(()) }
    }

    /// The moves that the search expects from `node`, as far as the table remembers them.
    pub(super) fn line(&self, mut node: Node<G::Word>) -> Vec<Column> {
        let mut line = Vec::new();
        loop {
            let safe = node.board.safe_moves(&self.geometry);
            let cell = match self.table.get(node.board.key()) {
                _ if !safe.several() => safe,
                Some(entry) if node.depth > 0 => safe & self.geometry.column(entry.column.into()),
                _ => G::Word::ZERO,
            };
            if !cell.any() {
                return line;
            }
            line.push(self.geometry.column_of(cell));
            node = self.child(&node, cell);
        }
    }
}
