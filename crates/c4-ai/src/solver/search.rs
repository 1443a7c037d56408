//! The search of one thread: does a position's score reach a threshold?

use super::budget::Budget;
use super::children::{Children, Columns};
use super::cpu::Cpu;
use super::span::{Span, win_leaving};
use super::table::Entries;
use super::team::Team;
use crate::bitboard::{Board, Geometry, Word};

/// Nodes between two looks at the budget: some tens of microseconds.
const POLL_INTERVAL: u64 = 1024;

/// Threads divide a position's moves only if it has this many empty cells. Below that, agreeing
/// on who does what costs more than repeating the work.
const MIN_SHARED_CELLS: i32 = 20;

/// A search was cut short. It has stored nothing that it had not proved.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interrupted;

/// What the threads of one call share.
#[derive(Clone, Copy, Debug)]
pub(super) struct Context<'a> {
    pub(super) table: Entries<'a>,
    pub(super) budget: &'a Budget<'a>,
    pub(super) cpu: Cpu,
}

/// A position whose side to move cannot win at once, and the question asked of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<W> {
    pub(super) board: Board<W>,
    pub(super) empty_count: i32,
    /// The threshold: is the score at least this?
    pub(super) beta: i32,
}

pub(super) struct Search<'a, G> {
    geometry: G,
    context: Context<'a>,
    team: Option<&'a Team>,
    nodes: u64,
    max_nodes: u64,
}

impl<'a, G: Geometry> Search<'a, G> {
    pub(super) fn alone(geometry: G, context: Context<'a>, max_nodes: u64) -> Self {
        Self { geometry, context, team: None, nodes: 0, max_nodes }
    }

    pub(super) fn in_team(geometry: G, context: Context<'a>, team: &'a Team) -> Self {
        Self { geometry, context, team: Some(team), nodes: 0, max_nodes: u64::MAX }
    }

    /// Answers the question of `node`, with a value `v` that is a true bound either way: if
    /// `v >= beta` the score is at least `v`, and otherwise at most `v`.
    ///
    /// `stack` is scratch space, with an element for each empty cell.
    pub(super) fn run(
        mut self,
        node: &Node<G::Word>,
        stack: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        let result = self.search(node, stack);
        self.context.budget.spend(self.nodes % POLL_INTERVAL);
        result
    }

    fn search(
        &mut self,
        node: &Node<G::Word>,
        stack: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        self.count_node()?;
        let Node { board, empty_count, beta } = node;
        let moves = board.safe_moves(&self.geometry);
        if let Some(value) = plain_span(moves, *empty_count).decides(*beta) {
            return Ok(value);
        }
        if !moves.several() {
            let board = board.after(&self.geometry, moves);
            let forced = Node { board, empty_count: empty_count - 1, beta: 1 - beta };
            return self.search(&forced, stack).map(|value| -value);
        }

        let (children, stack) = stack.split_first_mut().expect("one element for each empty cell");
        let geometry = &self.geometry;
        let (mut columns, floor) = self.context.cpu.run(
            #[inline(always)]
            || children.examine(geometry, board, moves, *empty_count),
        );
        if floor >= *beta {
            return Ok(floor);
        }
        // No move wins on the next turn, or `floor` would have said so.
        let ceiling = win_leaving(empty_count - 5).max(0);
        if ceiling < *beta {
            return Ok(ceiling);
        }

        let known = self.look_up(children, &mut columns, *beta);
        if known >= *beta {
            return Ok(known);
        }
        let searched = match self.team {
            Some(team) if *empty_count >= MIN_SHARED_CELLS => {
                self.share_moves(team, node, children, columns, stack)?
            }
            _ => self.try_moves(node, children, columns, stack)?,
        };
        Ok(searched.max(known))
    }

    /// Looks up every move before any is searched, and removes from `columns` those that the table
    /// decides. Returns the best value among them.
    #[inline(always)]
    fn look_up(&self, children: &Children<G::Word>, columns: &mut Columns, beta: i32) -> i32 {
        let table = self.context.table;
        for column in *columns {
            table.prefetch(children.keys[column]);
        }
        let (mut floor, mut ceiling) = (Span::ANY.lower, Span::ANY.lower);
        for column in *columns {
            let span = -table.get(children.keys[column]);
            let fails = span.upper < beta;
            floor = floor.max(span.lower);
            ceiling = ceiling.max(std::hint::select_unpredictable(fails, span.upper, ceiling));
            columns.set(column, !fails);
        }
        if floor >= beta { floor } else { ceiling }
    }

    /// Searches `columns`, best first, until one reaches the threshold. Returns the best value.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node<G::Word>,
        children: &Children<G::Word>,
        mut columns: Columns,
        stack: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        let mut best = Span::ANY.lower;
        while best < node.beta
            && let Some(column) = children.take_best(&mut columns)
        {
            best = best.max(self.try_move(node, children, column, stack)?);
        }
        Ok(best)
    }

    /// [`Self::try_moves`] for one thread of several (the ABDADA scheme).
    ///
    /// The first move often settles the question, so all threads work on it. Once it has failed,
    /// the others will probably all be needed: a thread puts off those that another is searching,
    /// and comes back to them when it has nothing else to do.
    #[inline(never)]
    fn share_moves(
        &mut self,
        team: &Team,
        node: &Node<G::Word>,
        children: &Children<G::Word>,
        mut fresh: Columns,
        stack: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        let mut best = Span::ANY.lower;
        let mut put_off = Columns::default();
        let mut is_first = true;
        while best < node.beta {
            let (column, must_search) = match children.take_best(&mut fresh) {
                Some(column) => (column, std::mem::take(&mut is_first)),
                None if let Some(column) = children.take_best(&mut put_off) => (column, true),
                None => break,
            };
            let claim = team.claim(children.keys[column]);
            if claim.is_none() && !must_search {
                put_off.set(column, true);
                continue;
            }
            best = best.max(self.try_move(node, children, column, stack)?);
            if best < node.beta {
                best = best.max(self.look_up(children, &mut fresh, node.beta));
                best = best.max(self.look_up(children, &mut put_off, node.beta));
            }
        }
        Ok(best)
    }

    /// Searches one move and records the result. Returns its value for the mover.
    #[inline(always)]
    fn try_move(
        &mut self,
        node: &Node<G::Word>,
        children: &Children<G::Word>,
        column: usize,
        stack: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        let board = children.board(&self.geometry, &node.board, column);
        let child = Node { board, empty_count: node.empty_count - 1, beta: 1 - node.beta };
        let nodes_before = self.nodes;
        let value = self.search(&child, stack)?;
        let span = Span::proved(value, child.beta);
        self.context.table.put(children.keys[column], span, self.nodes - nodes_before);
        Ok(-value)
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) { self.poll() } else { Ok(()) }
    }

    #[cold]
    fn poll(&self) -> Result<(), Interrupted> {
        self.context.budget.spend(POLL_INTERVAL);
        let is_over = self.nodes >= self.max_nodes
            || self.team.is_some_and(Team::is_finished)
            || self.context.budget.is_exhausted();
        if is_over { Err(Interrupted) } else { Ok(()) }
    }
}

/// The scores left open to a side that cannot win at once and has the given safe moves.
///
/// With none, the opponent wins on the second disc from now. With some, the mover wins on the
/// third at the soonest, and the opponent on the fourth. A win that the board has no room for
/// comes out as 0.
#[inline(always)]
pub(super) fn plain_span<W: Word>(safe_moves: W, empty_count: i32) -> Span {
    if safe_moves.any() {
        Span { lower: -win_leaving(empty_count - 4), upper: win_leaving(empty_count - 3) }
    } else {
        Span::exactly(-win_leaving(empty_count - 2))
    }
}
