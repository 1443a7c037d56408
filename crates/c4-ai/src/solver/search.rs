//! The search of one thread: does a position's score reach a threshold?

use super::children::{Children, PartialAnswer};
use super::columns::Columns;
use super::examine::{ColumnLanes, ExamineMoves};
use super::follow_up::follow_up_score;
use super::node::{Node, plain_span};
use super::order::{History, Killers, Learned, Network, uses_history, uses_learned};
use super::span::Span;
use super::stores::{Stores, Tier};
use super::table::{Cache, Entries};
use super::team::Team;
use crate::bitboard::{Geometry, Word};
use crate::cpu::Cpu;
use crate::meter::Meter;

/// Nodes between two looks at the budget: some tens of microseconds.
const POLL_INTERVAL: u64 = 512;

/// A search was cut short. It has stored nothing that it had not proved.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interrupted;

/// What the threads of one call share.
#[derive(Clone, Copy, Debug)]
pub(super) struct Context<'a> {
    pub(super) table: Entries<'a>,
    pub(super) meter: &'a Meter<'a>,
    pub(super) network: &'a Network,
    pub(super) cpu: Cpu,
}

/// Whether a thread has company.
#[derive(Clone, Copy, Debug)]
pub(super) enum Mode<'a> {
    /// It gives up after so many nodes.
    Alone {
        max_nodes: u64,
    },
    Together(&'a Team),
}

/// A move under way, and the question that the table would have to answer to make it needless.
#[derive(Clone, Copy, Debug)]
struct Step<W> {
    key: W,
    beta: i32,
}

pub(super) struct Search<'a, G: Geometry> {
    geometry: G,
    lanes: ColumnLanes<G::Word>,
    meter: &'a Meter<'a>,
    cpu: Cpu,
    mode: Mode<'a>,
    stores: Stores<'a>,
    killers: Killers,
    history: History,
    network: &'a Network,
    learned: Option<Box<Learned<G>>>,
    /// The moves that this thread is searching in company, from the root down.
    path: Vec<Step<G::Word>>,
    /// How much of the path is still of use, when the rest has been given up.
    useful_steps: Option<usize>,
    nodes: u64,
}

impl<'a, G: Geometry> Search<'a, G> {
    pub(super) fn new(
        geometry: G,
        context: Context<'a>,
        cache: &'a mut Cache,
        mode: Mode<'a>,
    ) -> Self {
        let Context { table, meter, network, cpu } = context;
        let stores = Stores::new(table, cache);
        let lanes = ColumnLanes::new(&geometry);
        Self {
            geometry,
            lanes,
            meter,
            cpu,
            mode,
            stores,
            killers: Killers::new(),
            history: History::default(),
            network,
            learned: None,
            path: Vec::new(),
            useful_steps: None,
            nodes: 0,
        }
    }

    /// Answers the question of `node`, with a value `v` that is a true bound either way: if
    /// `v >= beta` the score is at least `v`, and otherwise at most `v`.
    ///
    /// `scratch` has an element for each empty cell.
    pub(super) fn run(
        mut self,
        node: &Node<G::Word>,
        scratch: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        self.history = History::new(node);
        self.learned = Learned::new(self.geometry, node, self.cpu);
        let result = self.search(node, scratch);
        self.meter.spend(self.nodes % POLL_INTERVAL);
        self.stores.let_table_grow::<G::Word>();
        result
    }

    fn search(
        &mut self,
        node: &Node<G::Word>,
        scratch: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        self.count_node()?;
        let safe_moves = node.board.safe_moves(&self.geometry);
        if let Some(value) = plain_span(safe_moves, node.empty_count).decides(node.beta) {
            return Ok(value);
        }
        if !safe_moves.several() {
            let forced = node.child(node.board.after(&self.geometry, safe_moves));
            return match follow_up_score(&self.geometry, &forced.board, forced.empty_count) {
                Some(secured) if secured >= node.beta => Ok(secured),
                _ => self.search(&forced, scratch).map(|value| -value),
            };
        }

        let (children, scratch) =
            scratch.split_first_mut().expect("one element for each empty cell");
        let Self { geometry, lanes, killers, history, network, stores, .. } = &*self;
        let answer = self.cpu.run(ExamineMoves {
            geometry,
            lanes,
            node,
            safe_moves,
            killers,
            history,
            network,
            stores,
            children,
        });
        if let Some(learned) = &mut self.learned
            && answer.open.has_several()
            && uses_learned(node)
        {
            learned.visit(node);
            for column in answer.open {
                children.ranks.add(column, learned.points(children.cells.get(column)));
            }
        }
        match self.mode {
            // Threads learn of each other's results through the table alone.
            Mode::Together(team) if Tier::of(&self.geometry, node) == Tier::Table => {
                self.share_moves(team, node, children, answer, scratch)
            }
            _ => self.try_moves(node, children, answer, scratch),
        }
    }

    /// Searches the open moves, best first, until one reaches the threshold. Returns the best value.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node<G::Word>,
        children: &Children<G::Word>,
        PartialAnswer { mut best, mut open }: PartialAnswer,
        scratch: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        let rivals = open;
        while best < node.beta
            && let Some(column) = children.take_best(&mut open)
        {
            best = best.max(self.try_move(node, children, column, rivals, scratch)?);
        }
        Ok(best)
    }

    /// [`Self::try_moves`] for one thread of several (the ABDADA scheme).
    ///
    /// The first move often settles the question, so all threads work on it. Once it has failed,
    /// the others will probably all be needed: a thread puts off those that another is searching,
    /// and comes back to them when it has nothing else to do. It leaves a move, however deep within
    /// it, as soon as [`Self::poll`] finds that another has answered it.
    #[inline(never)]
    fn share_moves(
        &mut self,
        team: &Team,
        node: &Node<G::Word>,
        children: &Children<G::Word>,
        PartialAnswer { mut best, open: mut fresh }: PartialAnswer,
        scratch: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        let (rivals, mut put_off) = (fresh, Columns::NONE);
        let mut is_first = true;
        while best < node.beta {
            let (column, must_search) = match children.take_best(&mut fresh) {
                Some(column) => (column, std::mem::take(&mut is_first)),
                None if let Some(column) = children.take_best(&mut put_off) => (column, true),
                None => break,
            };
            let claim = team.claim(children.keys.get(column));
            if claim.is_none() && !must_search {
                put_off.set(column, true);
                continue;
            }
            let beta = if children.forcing.contains(column) { node.beta } else { 1 - node.beta };
            self.path.push(Step { key: children.keys.get(column), beta });
            let result = self.try_move(node, children, column, rivals, scratch);
            self.path.pop();
            match result {
                Ok(value) => best = best.max(value),
                Err(_)
                    if self.useful_steps.take_if(|steps| *steps == self.path.len()).is_some() =>
                {
                    put_off.set(column, true);
                }
                Err(interrupted) => return Err(interrupted),
            }
            // The others may have settled some of the moves meanwhile.
            for columns in [&mut fresh, &mut put_off] {
                if best < node.beta {
                    let answer =
                        children.look_up(*columns, node.beta, |key| self.stores.table.get(key));
                    best = best.max(answer.best);
                    *columns = answer.open;
                }
            }
        }
        Ok(best)
    }

    /// Searches one of the moves in `rivals`, and records the result. Returns its value for the mover.
    #[inline(always)]
    fn try_move(
        &mut self,
        node: &Node<G::Word>,
        children: &Children<G::Word>,
        column: usize,
        rivals: Columns,
        scratch: &mut [Children<G::Word>],
    ) -> Result<i32, Interrupted> {
        let child = children.node(node, column);
        let nodes_before = self.nodes;
        let value = self.search(&child, scratch)?;
        let tier = Tier::of(&self.geometry, node);
        let span = children.turned(column, -Span::proved(value, child.beta));
        let nodes = self.nodes - nodes_before;
        self.stores.put(tier, children.keys.get(column), span, nodes);
        if -value >= node.beta {
            self.killers.record_cutoff(node, child.last_move);
            if uses_history(node) {
                for rival in rivals {
                    self.history.record(children.places[rival], rival == column, nodes);
                }
            }
        }
        Ok(-value)
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) { self.poll() } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Interrupted> {
        self.stores.let_table_grow::<G::Word>();
        self.meter.spend(POLL_INTERVAL);
        let is_done = match self.mode {
            Mode::Alone { max_nodes } => self.nodes >= max_nodes,
            Mode::Together(team) => team.is_finished(),
        };
        if is_done || self.meter.is_exhausted() {
            return Err(Interrupted);
        }
        let is_answered =
            |step: &Step<_>| self.stores.table.get(step.key).decides(step.beta).is_some();
        self.useful_steps = self.path.iter().position(is_answered);
        if self.useful_steps.is_some() { Err(Interrupted) } else { Ok(()) }
    }
}
