//! Closing in on a position's score with one yes-or-no search after another.

use std::thread;

use c4_core::{Column, Position};

use super::children::{Children, table_key};
use super::search::{Context, Interrupted, Node, Search, plain_span};
use super::span::{Span, win_leaving};
use super::team::Team;
use crate::bitboard::{Board, Geometry, WithGeometry, Word};

/// A question gets more threads only after this many nodes, which take far longer than starting
/// them.
const SOLO_NODES: u64 = 8 * 1024;

/// The task of bounding the score of an unfinished position.
#[derive(Debug)]
pub(super) struct Narrow<'a> {
    pub(super) position: &'a Position,
    /// Scores are told apart only within this range. All those at or beyond an end are as one.
    pub(super) window: Span,
    pub(super) context: Context<'a>,
    pub(super) threads: usize,
}

impl WithGeometry for Narrow<'_> {
    type Output = Span;

    fn run<G: Geometry>(self, geometry: G) -> Span {
        let board = Board::new(&geometry, self.position);
        let empty_count = (geometry.cells() - self.position.ply()) as i32;
        if board.winning_moves(&geometry).any() {
            return Span::exactly(win_leaving(empty_count - 1));
        }
        let (table, key) = (self.context.table, table_key(&geometry, &board));
        let mut span = plain_span(board.safe_moves(&geometry), empty_count).meet(table.get(key));
        let mut stack = Vec::new();
        while let Some(beta) = next_threshold(span, self.window) {
            stack.resize(empty_count as usize, Children::EMPTY);
            let spent = self.context.budget.spent();
            let node = Node { board, empty_count, beta };
            let Ok(value) = self.ask(geometry, &node, &mut stack) else { break };
            span = span.meet(Span::proved(value, beta));
            table.put(key, span, self.context.budget.spent() - spent);
        }
        span
    }
}

impl Narrow<'_> {
    fn ask<G: Geometry>(
        &self,
        geometry: G,
        node: &Node<G::Word>,
        stack: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        let has_budget = || !self.context.budget.is_exhausted();
        if !has_budget() {
            return Err(Interrupted);
        }
        let solo_nodes = if self.threads == 1 { u64::MAX } else { SOLO_NODES };
        match Search::alone(geometry, self.context, solo_nodes).run(node, stack) {
            // The table keeps nearly all that the first attempt found.
            Err(Interrupted) if has_budget() => self.ask_together(geometry, node),
            answer => answer,
        }
    }

    fn ask_together<G: Geometry>(
        &self,
        geometry: G,
        node: &Node<G::Word>,
    ) -> Result<i32, Interrupted> {
        let team = Team::new();
        let work = || {
            let mut stack = vec![Children::EMPTY; node.empty_count as usize];
            let answer = Search::in_team(geometry, self.context, &team).run(node, &mut stack);
            team.finish();
            answer
        };
        thread::scope(|scope| {
            // If the system has no more threads to give, the ones that started do the work.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..self.threads).map_while(spawn).collect();
            let answer = work();
            let others = helpers.into_iter().map(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            others.fold(answer, Result::or)
        })
    }
}

/// The next threshold to test, or `None` if `span` says all that `window` asks.
///
/// A threshold far from zero asks about a quick win, which is cheap to settle. So the search works
/// inward from both ends instead of halving the range.
fn next_threshold(span: Span, window: Span) -> Option<i32> {
    let Span { lower, upper } = span.meet(window);
    if lower >= upper {
        return None;
    }
    let middle = lower + (upper - lower) / 2;
    let split = match middle {
        ..=0 if lower / 2 < middle => lower / 2,
        0.. if upper / 2 > middle => upper / 2,
        _ => middle,
    };
    Some(split + 1)
}

/// The task of listing the moves of an unfinished position, the most promising first. Those that
/// lose at once come last.
#[derive(Debug)]
pub(super) struct Rank<'a>(pub(super) &'a Position);

impl WithGeometry for Rank<'_> {
    type Output = Vec<Column>;

    fn run<G: Geometry>(self, geometry: G) -> Vec<Column> {
        let board = Board::new(&geometry, self.0);
        let empty_count = (geometry.cells() - self.0.ply()) as i32;
        let safe_moves = board.safe_moves(&geometry);
        let mut children = Children::EMPTY;
        children.examine(&geometry, &board, safe_moves, empty_count);
        let mut columns: Vec<_> = self.0.legal_moves().collect();
        columns.sort_by_key(|column| {
            let is_safe = (safe_moves & geometry.column(column.index())).any();
            std::cmp::Reverse((is_safe, children.ranks[column.index()]))
        });
        columns
    }
}
