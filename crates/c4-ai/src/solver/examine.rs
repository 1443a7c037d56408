//! Examining all the moves of a node at once, before any is searched.

use std::array;

use super::children::{Children, Findings};
use super::columns::Columns;
use super::cpu::{Kernel, LANES, Vector};
use super::follow_up::{Shares, secured_score};
use super::node::{Node, shared_key};
use super::order::{self, History, network};
use super::recall::{Recall, Tier};
use super::span::Span;
use crate::bitboard::{Bits, Geometry, Word};
use crate::score::win_leaving;

/// The kernel that fills in the [`Children`] of a node that has safe moves, and answers the node's
/// question if that takes no search.
pub(super) struct Examine<'a, G: Geometry> {
    pub(super) geometry: &'a G,
    pub(super) node: &'a Node<G::Word>,
    pub(super) safe_moves: G::Word,
    pub(super) history: &'a History,
    pub(super) recall: &'a Recall<'a>,
    pub(super) children: &'a mut Children<G::Word>,
}

/// What the rules alone say of one move, or of a move in each lane.
struct Facts<B: Bits> {
    key: B,
    threats: B,
    safe_replies: B,
    /// The opponent's lines that following up does not stop.
    leader_lines: B,
    rank: B::Sum,
}

impl<B: Bits> Facts<B> {
    #[inline(always)]
    fn of<G: Geometry<Word = B::Word>>(
        geometry: &G,
        node: &Node<B::Word>,
        history: &History,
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
            rank: order::promise(
                geometry,
                node,
                history.hints(node),
                &child,
                leader_lines,
                centrality,
            ),
        }
    }
}

impl<G: Geometry> Kernel for Examine<'_, G> {
    type Output = Findings;

    #[inline(always)]
    fn run_scalar(self) -> Findings {
        let [mut columns, mut holding] = [Columns::NONE; 2];
        let mut has_unanswerable = false;
        for cell in self.safe_moves.cells() {
            let column = self.geometry.column_of(cell).index();
            let centrality = order::centrality(self.geometry, column);
            let facts = Facts::of(self.geometry, self.node, self.history, cell, centrality);
            self.children.keys[column] = facts.key;
            self.children.threats[column] = facts.threats;
            self.children.ranks[column] = facts.rank;
            columns.set(column, true);
            holding.set(column, !facts.leader_lines.any());
            has_unanswerable |= !facts.safe_replies.any();
        }
        match value_by_speed(self.node, has_unanswerable) {
            Some(value) => Findings::settled(value),
            None => self.conclude(columns, holding),
        }
    }

    #[inline(always)]
    fn run_vector<V: Vector>(self) -> Findings {
        // The test is of a constant. Where it holds, `G::Word` is `u64`.
        let Some(geometry) = self.geometry.bytewise() else { return self.run_scalar() };
        let node = self.node.narrowed();
        let bytes: [u64; LANES] = array::from_fn(|column| 0xff << (8 * column));
        let safe_moves = self.safe_moves.limb(0);
        // A lane without a move costs nothing extra, and its facts are ignored.
        let cells = V::from_array(bytes) & safe_moves.into();
        let columns = !cells.zero_lanes() & 0xff;
        let centrality =
            V::from_array(array::from_fn(|it| order::centrality(&geometry, it) as u64));
        let facts = Facts::of(&geometry, &node, self.history, cells, centrality);
        if let Some(value) = value_by_speed(&node, columns & facts.safe_replies.zero_lanes() != 0) {
            return Findings::settled(value);
        }
        self.children.keys[..LANES].copy_from_slice(&facts.key.to_array().map(Into::into));
        self.children.threats[..LANES].copy_from_slice(&facts.threats.to_array().map(Into::into));
        self.children.ranks[..LANES].copy_from_slice(&facts.rank.to_array().map(|it| it as i32));
        let holding = columns & facts.leader_lines.zero_lanes();
        self.conclude(Columns::new(columns), Columns::new(holding))
    }
}

impl<G: Geometry> Examine<'_, G> {
    /// Applies the follow-up bound and what has been proved before to the moves in `columns`.
    /// After those in `holding`, following up leaves the opponent no line.
    #[inline(always)]
    fn conclude(self, columns: Columns, holding: Columns) -> Findings {
        let Self { geometry, node, recall, children, .. } = self;
        for column in holding {
            let child = children.node(geometry, node, column);
            let secured = secured_score(geometry, &child.board, child.empty_count);
            if secured >= node.beta {
                return Findings::settled(secured);
            }
        }
        match Tier::of(geometry, node) {
            Tier::Nowhere => Findings { best: Span::ANY.lower, open: columns },
            // Positions this near the horizon seldom meet their mirror images.
            Tier::Cache => {
                children.look_up(columns, node.beta, |it| recall.cache.get(children.keys[it]))
            }
            Tier::Table => {
                for column in columns {
                    children.keys[column] = shared_key(geometry, children.keys[column]);
                    recall.table.prefetch(children.keys[column]);
                }
                // The network fills the wait for memory.
                if order::uses_network(geometry, node) {
                    let context = network::Context::new(&node.narrowed());
                    for column in columns {
                        let rank = context.rank(column, children.threats[column].limb(0));
                        children.ranks[column] = order::blend(rank, children.ranks[column]);
                    }
                }
                children.look_up(columns, node.beta, |it| recall.table.get(children.keys[it]))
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
