//! Measuring samples: walks down the proofs of random positions, pricing every choice on the way.
//!
//! A walk follows the prover's cheapest move, and the opponent's replies in proportion to the work
//! that they cause. So samples fall where a real search spends its time.

use c4_ai::lab::{horizon, measure, ordered_moves};
use c4_ai::{Limits, Solver};
use c4_core::{Column, Game, Rules};
use fastrand::Rng;

use super::sample::Sample;

/// A move is not searched for longer than this many times the cheapest.
const PATIENCE: u64 = 5;

/// Proofs smaller than this teach nothing worth their time.
const MIN_NODES: u64 = 16;

/// A little nearer the horizon than the solver ever asks the network.
const MIN_HORIZON: i32 = 13;

/// The most nodes that the search of a sample may take.
const MAX_NODES: u64 = 20_000;

/// One position gives at most so many samples, since they are much alike.
const MAX_SAMPLES: usize = 48;

/// The boards that samples are drawn from in turn, as columns, rows and line length. The standard
/// one has several turns, since it is asked about most.
#[rustfmt::skip]
const BOARDS: [(usize, usize, usize); 15] = [
    (7, 6, 4), (7, 6, 4), (7, 6, 4), (7, 6, 4), (7, 6, 4), (7, 6, 4), (6, 7, 4), (8, 7, 4),
    (9, 5, 4), (10, 6, 4), (8, 8, 4), (9, 7, 4), (8, 6, 5), (9, 7, 5), (12, 10, 6),
];

/// At least `count` samples, which follow from `seed` and from the solver's order of moves.
pub(super) fn measure_batch(
    solver: Solver,
    count: usize,
    seed: u64,
) -> anyhow::Result<Vec<Sample>> {
    let mut survey = Survey { solver, rng: Rng::with_seed(seed), samples: Vec::new(), room: 0 };
    for (turn, (cols, rows, connect)) in (1..).zip(BOARDS) {
        let rules = Rules::new(cols, rows, connect)?;
        while survey.samples.len() < turn * count / BOARDS.len() {
            survey.explore(rules);
        }
    }
    Ok(survey.samples)
}

struct Survey {
    solver: Solver,
    rng: Rng,
    samples: Vec<Sample>,
    /// How many more samples this walk may give.
    room: usize,
}

impl Survey {
    /// Plays a random opening on until its score is within reach, and walks the proofs of the
    /// tightest bounds found.
    fn explore(&mut self, rules: Rules) {
        let mut game = Game::new(rules);
        let plies = rules.cells() - self.rng.usize(22..=(rules.cells() - 6).min(44));
        let random_plies = self.rng.usize(4..=plies);
        while game.moves().len() < plies {
            let columns = ordered_moves(&self.solver, game.position(), self.rng.i32(0..=1));
            let is_random = game.moves().len() < random_plies || self.rng.u8(..3) == 0;
            let choice = if is_random { self.rng.choice(&columns) } else { columns.first() };
            if choice.is_none_or(|&column| game.play(column).is_err() || game.status().is_over()) {
                return;
            }
        }
        self.solver.clear();
        let limits = Limits::none().with_nodes(2 * MAX_NODES);
        let Ok(bounds) = self.solver.score(game.position(), &limits) else { return };
        // Bounds far from the score are searched too, but take little of the time.
        if bounds.exact().is_some() || self.rng.u8(..4) == 0 {
            self.room = MAX_SAMPLES / 2;
            self.walk_prover(&game, bounds.lower().get());
            self.room = MAX_SAMPLES / 2;
            self.walk_opponent(&game, bounds.upper().get() + 1);
        }
    }

    /// At a position whose score reaches `threshold`.
    fn walk_prover(&mut self, game: &Game, threshold: i32) {
        if self.room == 0 || horizon(game.position(), threshold) < MIN_HORIZON {
            return;
        }
        let columns = ordered_moves(&self.solver, game.position(), threshold);
        if let [forced] = columns[..] {
            return self.walk_opponent(&after(game, forced), 1 - threshold);
        }
        let (reached, nodes) = measure(&mut self.solver, game.position(), threshold, MAX_NODES);
        if reached != Some(true) || nodes < MIN_NODES {
            return;
        }
        let (mut cheapest, mut best) = (nodes, None);
        let mut results = Vec::new();
        for column in columns {
            let (works, nodes) = self.measure_move(game, column, threshold, PATIENCE * cheapest);
            if works && (best.is_none() || nodes < cheapest) {
                cheapest = nodes;
                best = Some(column);
            }
            results.push((column, works, nodes));
        }
        let Some(best) = best else { return };
        // After a move that fails, the search has the proof still to find, and may err again.
        let cost = |works, nodes: u64| {
            nodes.min(PATIENCE * cheapest) + if works { 0 } else { cheapest * 3 / 2 }
        };
        let costs = results.into_iter().map(|(column, works, nodes)| (column, cost(works, nodes)));
        self.samples.push(Sample { game: game.clone(), threshold, costs: costs.collect() });
        self.room -= 1;
        self.walk_opponent(&after(game, best), 1 - threshold);
    }

    /// At a position whose score falls short of `threshold`.
    fn walk_opponent(&mut self, game: &Game, threshold: i32) {
        if self.room == 0
            || horizon(game.position(), threshold) <= MIN_HORIZON
            || game.status().is_over()
        {
            return;
        }
        let mut costs: Vec<_> = ordered_moves(&self.solver, game.position(), threshold)
            .into_iter()
            .map(|column| (column, self.measure_move(game, column, threshold, MAX_NODES).1))
            .collect();
        self.rng.shuffle(&mut costs);
        let total: u64 = costs.iter().map(|&(_, nodes)| nodes).sum();
        for (column, nodes) in costs {
            // About two replies are followed, since smaller proofs are cheaper to sample.
            if nodes >= MIN_NODES && self.rng.u64(..total) < 2 * nodes {
                self.walk_prover(&after(game, column), 1 - threshold);
            }
        }
    }

    /// Whether a move is shown to reach `threshold`, and the nodes spent on it.
    fn measure_move(
        &mut self,
        game: &Game,
        column: Column,
        threshold: i32,
        max_nodes: u64,
    ) -> (bool, u64) {
        let child = after(game, column);
        if child.status().is_over() {
            return (false, 1);
        }
        let (refuted, nodes) =
            measure(&mut self.solver, child.position(), 1 - threshold, max_nodes);
        (refuted == Some(false), nodes.max(1))
    }
}

fn after(game: &Game, column: Column) -> Game {
    let mut next = game.clone();
    next.play(column).expect("the solver lists legal moves");
    next
}
