//! Closing in on a position's score with one yes-or-no search after another.

use std::thread;

use c4_core::Position;

use super::children::Children;
use super::node::{Node, canonical_key, count_empty, plain_span};
use super::search::{Context, Interrupted, Mode, Search};
use super::span::Span;
use super::stack::{thread_for, with_room_for};
use super::table::Cache;
use super::team::Team;
use super::threshold::next_threshold;
use crate::bitboard::{Board, Geometry, WithGeometry, Word};
use crate::score::win_leaving;
use crate::threads::join;

/// A question gets more threads only after this many nodes, which take far longer than starting
/// them.
pub(super) const SOLO_NODES: u64 = 8 * 1024;

/// The task of bounding the score of an unfinished position.
#[derive(Debug)]
pub(super) struct RootSearch<'a> {
    pub(super) position: &'a Position,
    /// Scores are told apart only within this range. All those at or beyond an end are as one.
    pub(super) window: Span,
    pub(super) context: Context<'a>,
    /// One for each thread that may be used.
    pub(super) caches: &'a mut [Cache],
}

impl WithGeometry for RootSearch<'_> {
    type Output = Span;

    fn run<G: Geometry>(mut self, geometry: G) -> Span {
        let board = Board::new(&geometry, self.position);
        let empty_count = count_empty(self.position);
        if board.winning_moves(&geometry).any() {
            return Span::exactly(win_leaving(empty_count - 1));
        }
        let mut span = self.recall(&geometry, &board, empty_count);
        let mut scratch = Vec::new();
        let mut nodes = 0;
        while let Some(beta) = next_threshold(span, self.window, empty_count, nodes) {
            self.context.meter.report(self.position, span.into());
            scratch.resize(empty_count as usize, Children::new());
            let spent = self.context.meter.spent();
            let node = Node::root(board, empty_count, beta);
            let answer = with_room_for(&node, || self.ask(geometry, &node, &mut scratch));
            let Ok(value) = answer else { break };
            span = span.intersect(Span::proved(value, beta));
            nodes = self.context.meter.spent() - spent;
            self.context.table.put(canonical_key(&geometry, board.key()), span, nodes);
        }
        span
    }
}

impl RootSearch<'_> {
    /// What is known of `board` without a search.
    fn recall<G: Geometry>(&self, geometry: &G, board: &Board<G::Word>, empty_count: i32) -> Span {
        let (table, cache) = (self.context.table, &self.caches[0]);
        let kept = |key| table.get(canonical_key(geometry, key)).intersect(cache.get(key));
        let safe_moves = board.safe_moves(geometry);
        let span = plain_span(safe_moves, empty_count).intersect(kept(board.key()));
        match safe_moves.count_ones() {
            1 => span.intersect(-kept(board.key_after(safe_moves))),
            _ => span,
        }
    }

    fn ask<G: Geometry>(
        &mut self,
        geometry: G,
        node: &Node<G::Word>,
        scratch: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        let context = self.context;
        let has_budget = || !context.meter.is_exhausted();
        if !has_budget() {
            return Err(Interrupted);
        }
        let max_nodes = if self.caches.len() == 1 { u64::MAX } else { SOLO_NODES };
        match Search::new(geometry, context, &mut self.caches[0], Mode::Alone { max_nodes })
            .run(node, scratch)
        {
            // The table keeps nearly all that the first attempt found.
            Err(Interrupted) if has_budget() => self.ask_together(geometry, node),
            answer => answer,
        }
    }

    fn ask_together<G: Geometry>(
        &mut self,
        geometry: G,
        node: &Node<G::Word>,
    ) -> Result<i32, Interrupted> {
        let (team, context) = (Team::new(), self.context);
        let (own, others) = self.caches.split_first_mut().expect("there is a thread");
        let work = |cache: &mut Cache| {
            let mut scratch = vec![Children::new(); node.empty_count as usize];
            let answer = Search::new(geometry, context, cache, Mode::Together(&team))
                .run(node, &mut scratch);
            team.finish();
            answer
        };
        thread::scope(|scope| {
            // If the system has no more threads to give, the ones that started do the work.
            let spawn = |cache| thread_for(node).spawn_scoped(scope, move || work(cache)).ok();
            let helpers: Vec<_> = others.iter_mut().map_while(spawn).collect();
            let answer = work(own);
            helpers.into_iter().map(join).fold(answer, Result::or)
        })
    }
}
