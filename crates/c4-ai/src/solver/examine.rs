//! Examining all the moves of a node at once, before any is searched.

use super::by_column::ByColumn;
use super::children::{Children, PartialAnswer};
use super::columns::Columns;
use super::follow_up::secured_score;
use super::node::{Node, canonical_key};
use super::order::{self, Appraisal, Circumstances, History, Killers, Move, Network};
use super::span::Span;
use super::stores::{Stores, Tier};
use crate::bitboard::{Bits, Geometry, Vector, Word};
use crate::cpu::Kernel;
use crate::score::win_leaving;

/// What never changes about each column.
pub(super) struct ColumnLanes<W: Word> {
    cells: ByColumn<W>,
    margins: ByColumn<u64>,
}

impl<W: Word> ColumnLanes<W> {
    pub(super) fn new<G: Geometry<Word = W>>(geometry: &G) -> Self {
        Self {
            cells: ByColumn::from_fn(geometry.cols(), |column| geometry.column(column)),
            margins: ByColumn::from_fn(geometry.cols(), |column| order::margin(geometry, column)),
        }
    }
}

/// The kernel that fills in the [`Children`] of a node that has safe moves, and answers the node's
/// question if that takes no search.
pub(super) struct ExamineMoves<'a, G: Geometry> {
    pub(super) geometry: &'a G,
    pub(super) lanes: &'a ColumnLanes<G::Word>,
    pub(super) node: &'a Node<G::Word>,
    pub(super) safe_moves: G::Word,
    pub(super) killers: &'a Killers,
    pub(super) history: &'a History,
    pub(super) network: &'a Network,
    pub(super) stores: &'a Stores<'a>,
    pub(super) children: &'a mut Children<G::Word>,
}

impl<G: Geometry> Kernel for ExamineMoves<'_, G> {
    type Output = PartialAnswer;

    const USES_VECTORS: bool = G::Word::LIMBS <= 3;

    #[inline(always)]
    fn run<V: Vector>(self) -> PartialAnswer {
        self.examine::<<G::Word as Word>::Lanes<V>>()
    }
}

impl<G: Geometry> ExamineMoves<'_, G> {
    /// Each step takes as many columns at a time as `B` has lanes.
    #[inline(always)]
    fn examine<B: Bits<Word = G::Word>>(mut self) -> PartialAnswer {
        let (columns, has_unanswerable_move) = self.find_threats::<B>();
        if let Some(value) = value_by_speed(self.node, has_unanswerable_move) {
            return PartialAnswer::settled(value);
        }
        // Reading the signs fills the wait for memory.
        let tier = Tier::of(self.geometry, self.node);
        self.start_look_ups(tier, columns);
        let holding = self.read_signs::<B>(columns);
        if let Some(value) = self.value_by_following_up(holding) {
            return PartialAnswer::settled(value);
        }
        // The cache answers soon, and spares ranking the moves that it settles. The table takes
        // longer than ranking them all.
        let Self { node, stores, .. } = self;
        let mut answer = PartialAnswer { best: Span::ANY.lower, open: columns };
        if tier == Tier::Cache {
            answer = self.children.look_up(
                columns,
                node.beta,
                #[inline(always)]
                |key| stores.cache.get(key),
            );
        }
        if order::uses_history(node) && answer.open != Columns::NONE {
            self.read_history(answer.open);
            if order::uses_network(node) && answer.open.has_several() {
                self.ask_network::<B>(answer.open);
            }
        }
        if tier == Tier::Table {
            answer = self.children.look_up(
                columns,
                node.beta,
                #[inline(always)]
                |key| stores.table.get(key),
            );
        }
        answer
    }

    /// Finds the cell, threats and key of each safe move. Returns their columns, and whether one of
    /// them leaves no safe reply.
    #[inline(always)]
    fn find_threats<B: Bits<Word = G::Word>>(&mut self) -> (Columns, bool) {
        let Self { geometry, lanes, node, safe_moves, .. } = *self;
        let (mut columns, mut answerable, mut unforcing) = (0, 0, 0);
        for first in (0..geometry.cols()).step_by(B::Limb::LANES) {
            // A lane without a move costs nothing extra, and what it finds is ignored.
            let cells = lanes.cells.load::<B>(first) & B::splat(safe_moves);
            let moves = cells.merged().nonzero_lanes();
            if moves == 0 {
                continue;
            }
            let child = node.board.map(B::splat).after(geometry, cells);
            self.children.cells.set(first, cells);
            self.children.threats.set(first, child.their_threats);
            let replies = child.safe_moves(geometry);
            let other_replies = replies.without_lowest();
            let key = other_replies.if_any(child.key(), child.key_after(replies));
            self.children.keys.set(first, key);
            columns |= moves << first;
            answerable |= replies.merged().nonzero_lanes() << first;
            unforcing |= other_replies.merged().nonzero_lanes() << first;
        }
        // A move without a safe reply is counted too, but it settles the node before any look-up.
        self.children.forcing = Columns::new(columns & !unforcing);
        (Columns::new(columns), columns & !answerable != 0)
    }

    /// The move in `column`, and in further lanes those in the next columns.
    #[inline(always)]
    fn moves<B: Bits<Word = G::Word>>(&self, column: usize) -> Move<B> {
        let child = self.children.board(self.node, column);
        Move::new(self.geometry, self.node, child, self.lanes.margins.load(column))
    }

    /// Gives the moves in `columns` their first ranks. Returns those after which following up
    /// leaves the opponent no line.
    #[inline(always)]
    fn read_signs<B: Bits<Word = G::Word>>(&mut self, columns: Columns) -> Columns {
        let killer_moves = self.killers.at(self.node);
        let mut exposed = 0;
        for first in (0..self.geometry.cols()).step_by(B::Limb::LANES) {
            if columns.window(first, B::Limb::LANES) != Columns::NONE {
                let moves = self.moves::<B>(first);
                let ranks = order::static_rank(self.geometry, self.node, killer_moves, &moves);
                self.children.ranks.set(first, ranks);
                exposed |= moves.leader_lines.merged().nonzero_lanes() << first;
            }
        }
        columns.without(Columns::new(exposed))
    }

    /// Adds the history's points to the ranks of the moves in `columns`.
    #[inline(always)]
    fn read_history(&mut self, columns: Columns) {
        let circumstances = Circumstances::of(self.node);
        for column in columns {
            let cell = self.children.cells.get(column);
            let places = circumstances.places(self.geometry, cell, self.lanes.cells.get(column));
            self.children.places[column] = places;
            self.children.ranks.add(column, self.history.points(places));
        }
    }

    /// Adds the network's points to the ranks of the moves in `columns`.
    #[inline(always)]
    fn ask_network<B: Bits<Word = G::Word>>(&mut self, columns: Columns) {
        let appraisal = Appraisal::new(self.geometry, self.node, self.network);
        for first in (0..self.geometry.cols()).step_by(B::Limb::LANES) {
            let lanes = columns.window(first, B::Limb::LANES);
            if lanes != Columns::NONE {
                let moves = self.moves::<B>(first);
                appraisal.rank(&moves, lanes, |lane, points| {
                    self.children.ranks.add(first + lane, points);
                });
            }
        }
    }

    /// Starts fetching what `tier` knows of the moves in `columns`.
    #[inline(always)]
    fn start_look_ups(&mut self, tier: Tier, columns: Columns) {
        let Self { geometry, stores, .. } = *self;
        let keys = &mut self.children.keys;
        match tier {
            Tier::Nowhere => {}
            // Positions this near the horizon seldom meet their mirror images.
            Tier::Cache => {
                for column in columns {
                    stores.cache.prefetch(keys.get(column));
                }
            }
            Tier::Table => {
                for column in columns {
                    let key = canonical_key(geometry, keys.get(column));
                    keys.set(column, key);
                    stores.table.prefetch(key);
                }
            }
        }
    }

    /// A value that reaches the threshold, if following up after one of `holding` secures it.
    #[inline(always)]
    fn value_by_following_up(&self, holding: Columns) -> Option<i32> {
        for column in holding {
            let child = self.children.node(self.node, column);
            let secured = secured_score(self.geometry, &child.board, child.empty_count);
            if secured >= self.node.beta {
                return Some(secured);
            }
        }
        None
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
