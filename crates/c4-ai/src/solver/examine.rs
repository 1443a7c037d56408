//! Examining all the moves of a node at once, before any is searched.

use std::array;

use super::children::{Children, PartialAnswer};
use super::columns::Columns;
use super::cpu::{Kernel, LANES, Vector};
use super::follow_up::{Shares, secured_score};
use super::node::{Node, canonical_key};
use super::order::{self, Killers, network};
use super::span::Span;
use super::stores::{Stores, Tier};
use crate::bitboard::{Bits, Geometry, Word};
use crate::score::win_leaving;

/// The kernel that fills in the [`Children`] of a node that has safe moves, and answers the node's
/// question if that takes no search.
pub(super) struct ExamineMoves<'a, G: Geometry> {
    pub(super) geometry: &'a G,
    pub(super) node: &'a Node<G::Word>,
    pub(super) safe_moves: G::Word,
    pub(super) killers: &'a Killers,
    pub(super) stores: &'a Stores<'a>,
    pub(super) children: &'a mut Children<G::Word>,
}

/// What the rules alone say of one move, or of a move in each lane.
struct MoveFacts<B: Bits> {
    key: B,
    threats: B,
    safe_replies: B,
    /// The opponent's lines that following up does not stop.
    leader_lines: B,
    rank: B::Sum,
}

impl<B: Bits> MoveFacts<B> {
    #[inline(always)]
    fn of<G: Geometry<Word = B::Word>>(
        geometry: &G,
        node: &Node<B::Word>,
        killers: &Killers,
        cell: B,
        centrality: B::Sum,
    ) -> Self {
        let child = node.board.map(B::from).after(geometry, cell);
        let leader_lines =
            Shares::of(geometry, &child, node.empty_count - 1).leader_lines(geometry, &child);
        Self {
            key: child.key(),
            threats: child.their_threats,
            safe_replies: child.safe_moves(geometry),
            leader_lines,
            rank: order::static_rank(
                geometry,
                node,
                killers.at(node),
                &child,
                leader_lines,
                centrality,
            ),
        }
    }
}

impl<G: Geometry> Kernel for ExamineMoves<'_, G> {
    type Output = PartialAnswer;

    #[inline(always)]
    fn run_scalar(self) -> PartialAnswer {
        let [mut columns, mut holding] = [Columns::NONE; 2];
        let mut has_unanswerable = false;
        for cell in self.safe_moves.cells() {
            let column = self.geometry.column_of(cell).index();
            let centrality = order::centrality(self.geometry, column);
            let facts = MoveFacts::of(self.geometry, self.node, self.killers, cell, centrality);
            self.children.keys[column] = facts.key;
            self.children.threats[column] = facts.threats;
            self.children.ranks[column] = facts.rank;
            columns.set(column, true);
            holding.set(column, !facts.leader_lines.any());
            has_unanswerable |= !facts.safe_replies.any();
        }
        match value_by_speed(self.node, has_unanswerable) {
            Some(value) => PartialAnswer::settled(value),
            None => self.conclude(columns, holding),
        }
    }

    #[inline(always)]
    fn run_vector<V: Vector>(self) -> PartialAnswer {
        // The test is of a constant. Where it holds, `G::Word` is `u64`.
        let Some(geometry) = self.geometry.bytewise() else { return self.run_scalar() };
        let node = self.node.as_u64();
        let bytes: [u64; LANES] = array::from_fn(|column| 0xff << (8 * column));
        let safe_moves = self.safe_moves.limb(0);
        // A lane without a move costs nothing extra, and its facts are ignored.
        let cells = V::from_array(bytes) & safe_moves.into();
        let columns = !cells.zero_lanes() & 0xff;
        let centrality =
            V::from_array(array::from_fn(|column| order::centrality(&geometry, column) as u64));
        let facts = MoveFacts::of(&geometry, &node, self.killers, cells, centrality);
        if let Some(value) = value_by_speed(&node, columns & facts.safe_replies.zero_lanes() != 0) {
            return PartialAnswer::settled(value);
        }
        self.children.keys[..LANES].copy_from_slice(&facts.key.to_array().map(Into::into));
        self.children.threats[..LANES].copy_from_slice(&facts.threats.to_array().map(Into::into));
        self.children.ranks[..LANES]
            .copy_from_slice(&facts.rank.to_array().map(|rank| rank as i32));
        let holding = columns & facts.leader_lines.zero_lanes();
        self.conclude(Columns::new(columns), Columns::new(holding))
    }
}

impl<G: Geometry> ExamineMoves<'_, G> {
    /// Applies the follow-up bound and what has been proved before to the moves in `columns`.
    /// After those in `holding`, following up leaves the opponent no line.
    #[inline(always)]
    fn conclude(self, columns: Columns, holding: Columns) -> PartialAnswer {
        let Self { geometry, node, stores, children, .. } = self;
        for column in holding {
            let child = children.node(geometry, node, column);
            let secured = secured_score(geometry, &child.board, child.empty_count);
            if secured >= node.beta {
                return PartialAnswer::settled(secured);
            }
        }
        match Tier::of(geometry, node) {
            Tier::Nowhere => PartialAnswer { best: Span::ANY.lower, open: columns },
            // Positions this near the horizon seldom meet their mirror images.
            Tier::Cache => children
                .look_up(columns, node.beta, |column| stores.cache.get(children.keys[column])),
            Tier::Table => {
                for column in columns {
                    children.keys[column] = canonical_key(geometry, children.keys[column]);
                    stores.table.prefetch(children.keys[column]);
                }
                // The network fills the wait for memory.
                if order::uses_network(geometry, node) {
                    let context = network::Context::new(&node.as_u64());
                    for column in columns {
                        let rank = context.rank(column, children.threats[column].limb(0));
                        children.ranks[column] = order::blend(rank, children.ranks[column]);
                    }
                }
                children
                    .look_up(columns, node.beta, |column| stores.table.get(children.keys[column]))
            }
        }
    }
}

/// The value of `node`, if it follows from whether some move leaves the opponent no safe reply.
///
/// Such a move wins on the third disc from now, and nothing wins sooner. Without one, no win comes
/// before the fifth.
#[inline(always)]
pub(super) fn value_by_speed<W>(node: &Node<W>, has_unanswerable_move: bool) -> Option<i32> {
    if has_unanswerable_move {
        return Some(win_leaving(node.empty_count - 3));
    }
    let ceiling = win_leaving(node.empty_count - 5).max(0);
    (ceiling < node.beta).then_some(ceiling)
}
