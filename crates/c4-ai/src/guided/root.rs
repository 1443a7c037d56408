//! Deepening the search of a position's moves, on one thread or several.
//!
//! Threads share nothing but the table (lazy SMP). Each keeps to depths of its own, a fraction of
//! a ply from the others', so they reach different parts of the tree first.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use c4_core::Column;

use super::table::{MAX_DEPTH, Table};
use super::tree::{INFINITE, PLY, Shared, Tree, Window};
use crate::Limits;
use crate::bitboard::{Board, Geometry, WithGeometry, Word};
use crate::chances::{MAX_LEAD, UNIT};
use crate::clock::Instant;
use crate::cpu::Cpu;
use crate::meter::Meter;
use crate::network::{Evaluator, Network, Successor, WIN};
use crate::search::{Focus, OutOfBudget};
use crate::survey::Survey;

/// A move's value is first looked for within this of its last one.
const ASPIRATION: i32 = UNIT / 6;

/// The network learned from play that looks one move ahead. The strongest players make more of a
/// lead, by so many quarters, and draw more of the other games. Both are fitted to their games.
const LEAD_QUARTERS: i32 = 7;
const MORE_DRAWS: i32 = UNIT / 2;

/// The task of giving a survey the guesses of a guided search.
pub(super) struct RootSearch<'a> {
    pub(super) survey: &'a mut Survey,
    pub(super) focus: Focus,
    /// What is added to the value of each column.
    pub(super) bonuses: &'a [i32],
    pub(super) limits: &'a Limits,
    pub(super) network: &'a Network,
    pub(super) table: Table<'a>,
    pub(super) threads: usize,
}

fn best_first<W>(moves: &mut [RootMove<W>]) {
    moves.sort_by_key(|root_move| Reverse(root_move.value));
}

/// A move whose outcome is not proved, and what the deepest search of it found.
#[derive(Clone, Debug)]
struct RootMove<W> {
    column: Column,
    next: Successor<W>,
    bonus: i32,
    /// With the bonus. Where only the best is in focus, the others' are upper bounds.
    value: i32,
    line: Vec<Column>,
}

/// What one thread has come to.
#[derive(Clone, Debug)]
struct Ranking<W> {
    /// Of the last iteration that was completed.
    depth: i32,
    /// The best first.
    moves: Vec<RootMove<W>>,
}

impl WithGeometry for RootSearch<'_> {
    type Output = ();

    fn run<G: Geometry>(self, geometry: G) {
        let longest = self.limits.clone().with_overtime();
        let shared = Shared {
            evaluator: Evaluator::new(geometry, self.network, Cpu::detect()),
            table: self.table,
            meter: Meter::new(&longest),
            is_finished: false.into(),
        };
        let position = self.survey.position();
        let root = shared.evaluator.start(Board::new(&geometry, position), position.ply());
        let first = self.first_ranking(&shared.evaluator, &root);
        if first.moves.is_empty() {
            return;
        }
        let deepen = |thread| self.deepen(&shared, &root, first.clone(), thread);
        let ranking = thread::scope(|scope| {
            // If the system has no more threads to give, the ones that started do the work.
            let spawn = |thread| thread::Builder::new().spawn_scoped(scope, move || deepen(thread));
            let helpers: Vec<_> = (1..self.threads).map(spawn).map_while(Result::ok).collect();
            let own = deepen(0);
            let others = helpers.into_iter().map(crate::threads::join);
            others.fold(own, |best, other| if other.depth > best.depth { other } else { best })
        });
        ranking.inform(self.survey, &root);
    }
}

impl RootSearch<'_> {
    /// The open moves, by the network alone.
    fn first_ranking<G: Geometry>(
        &self,
        evaluator: &Evaluator<G>,
        root: &Successor<G::Word>,
    ) -> Ranking<G::Word> {
        let geometry = evaluator.geometry();
        let playable = root.board.safe_moves(geometry) & !root.board.my_threats;
        let open = self.survey.findings().iter().filter(|found| found.bounds.outcome().is_none());
        let moves = open.filter_map(|finding| {
            let (column, mut next) = (finding.column, *root);
            let cell =
                Some(playable & geometry.column(column.index())).filter(|cell| cell.any())?;
            evaluator.follow(root, cell, &mut next);
            let bonus = self.bonuses[column.index()];
            let value = next.outputs.lead + bonus;
            Some(RootMove { column, next, bonus, value, line: vec![column] })
        });
        let mut moves: Vec<_> = moves.collect();
        best_first(&mut moves);
        Ranking { depth: PLY, moves }
    }

    /// The work of one thread. When the first one's ends, so does the others'.
    fn deepen<G: Geometry>(
        &self,
        shared: &Shared<G>,
        root: &Successor<G::Word>,
        mut ranking: Ranking<G::Word>,
        thread: usize,
    ) -> Ranking<G::Word> {
        let (mut tree, started) = (Tree::new(shared), Instant::now());
        let limit = self.limits.depth().and_then(|plies| i32::try_from(plies).ok());
        let deepest = limit.map_or(MAX_DEPTH, |plies| plies.saturating_mul(PLY).min(MAX_DEPTH));
        let head_start = PLY * thread as i32 / self.threads as i32;
        let mut steady_iterations = 0;
        for depth in (2 * PLY + head_start..=deepest).step_by(PLY as usize) {
            if thread == 0 {
                self.report(&ranking, root);
            }
            let is_time_up = self.limits.is_enough(started.elapsed(), steady_iterations);
            if is_time_up || ranking.is_settled(self.focus) || tree.check_budget().is_err() {
                break;
            }
            let favourite = ranking.moves[0].column;
            let result = match self.focus {
                Focus::Best => ranking.find_best(&mut tree, shared, root, depth - PLY),
                Focus::Every => ranking.value_every(&mut tree, shared, root, depth - PLY),
            };
            if result.is_err() {
                break;
            }
            ranking.depth = depth;
            let is_steady = ranking.moves[0].column == favourite;
            steady_iterations = if is_steady { steady_iterations + 1 } else { 0 };
        }
        if thread == 0 {
            shared.is_finished.store(true, Relaxed);
        }
        let _ = tree.check_budget();
        ranking
    }

    /// Tells the caller's monitor, if it has one, what a player's search has come to.
    fn report<W: Word>(&self, ranking: &Ranking<W>, root: &Successor<W>) {
        if self.focus == Focus::Best && self.limits.monitor().is_some() {
            let mut survey = self.survey.clone();
            ranking.inform(&mut survey, root);
            survey.report(self.limits);
        }
    }
}

impl<W: Word> Ranking<W> {
    /// Finds the best move at `depth`, and puts it first. If the budget runs out, a new favourite
    /// is still kept, since it has beaten the old one at the greater depth.
    fn find_best<G: Geometry<Word = W>>(
        &mut self,
        tree: &mut Tree<G>,
        shared: &Shared<G>,
        root: &Successor<W>,
        depth: i32,
    ) -> Result<(), OutOfBudget> {
        let leads = self.moves.iter().map(|root_move| root_move.next.outputs.lead);
        let top = leads.max().unwrap_or_default();
        self.moves[0].search(tree, shared, root, depth)?;
        for index in 1..self.moves.len() {
            let best = self.moves[0].value;
            let rival = &mut self.moves[index];
            let window = Window { alpha: best - rival.bonus, beta: INFINITE };
            let shortfall = top - rival.next.outputs.lead;
            rival.value =
                rival.bonus + tree.value_of_rival(&rival.next, depth, window, shortfall)?;
            if rival.value > best {
                rival.line = shared.line(root, rival.column);
                self.moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// Finds the value of every move, the worse ones at less than `depth`. If the budget runs out,
    /// nothing changes: values are comparable only if they come from one iteration.
    fn value_every<G: Geometry<Word = W>>(
        &mut self,
        tree: &mut Tree<G>,
        shared: &Shared<G>,
        root: &Successor<W>,
        depth: i32,
    ) -> Result<(), OutOfBudget> {
        let (best, mut moves) = (self.moves[0].value, self.moves.clone());
        for root_move in &mut moves {
            let reduction = (2 * PLY * (best - root_move.value) / UNIT).min(depth / 3);
            root_move.search(tree, shared, root, depth - reduction)?;
        }
        best_first(&mut moves);
        self.moves = moves;
        Ok(())
    }

    /// Whether the search sees the end of the game, and so had better leave the time to the solver.
    fn is_settled(&self, focus: Focus) -> bool {
        match focus {
            Focus::Best => is_forced(self.moves[0].value),
            Focus::Every => self.moves.iter().all(|root_move| is_forced(root_move.value)),
        }
    }

    fn inform(&self, survey: &mut Survey, root: &Successor<W>) {
        let RootMove { value: best, bonus, .. } = self.moves[0];
        // A bound from an earlier iteration may lie above the best value of this one.
        let guesses = self.moves.iter().map(|root_move| {
            (
                root_move.column,
                calibrated(root_move.value.min(best) - bonus),
                root_move.line.clone(),
            )
        });
        survey.guess((self.depth / PLY) as usize, root.outputs.drawishness + MORE_DRAWS, guesses);
    }
}

impl<W: Word> RootMove<W> {
    /// Finds the move's value, in a window around its last one that widens until it holds it.
    fn search<G: Geometry<Word = W>>(
        &mut self,
        tree: &mut Tree<G>,
        shared: &Shared<G>,
        root: &Successor<W>,
        depth: i32,
    ) -> Result<(), OutOfBudget> {
        let (mut value, mut margin) = (self.value - self.bonus, ASPIRATION);
        loop {
            let window = Window { alpha: value - margin, beta: value + margin };
            value = tree.value(&self.next, depth, window)?;
            if window.alpha < value && value < window.beta {
                self.value = value + self.bonus;
                self.line = shared.line(root, self.column);
                return Ok(());
            }
            margin *= 2;
        }
    }
}

/// Whether `value` is that of a game that ends by force, whatever bonus it has.
const fn is_forced(value: i32) -> bool {
    value.abs() > MAX_LEAD.midpoint(WIN)
}

/// `value` as the lead that it would be between the strongest players.
fn calibrated(value: i32) -> i32 {
    if is_forced(value) { value } else { (value * LEAD_QUARTERS / 4).clamp(-MAX_LEAD, MAX_LEAD) }
}
