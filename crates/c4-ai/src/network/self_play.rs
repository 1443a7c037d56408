//! The games that a network learns from: it plays itself, looking one move ahead.
//!
//! A position's target is TD(λ): mostly the target of the next, and partly the network's own
//! opinion of the best move.
//! Where a clearly worse move was tried, what followed says nothing, and the opinion is all.

use c4_core::Position;
use fastrand::Rng;

use super::evaluator::{Evaluator, Outputs};
use super::weights::Network;
use crate::bitboard::{Board, Geometry, WithGeometry, Word, dispatch_for_network};
use crate::chances::{UNIT, logistic};
use crate::cpu::Cpu;

/// A game begins with up to so many random moves.
const OPENING_PLIES: usize = 10;
/// The share of later moves that are random.
const RANDOM_MOVES: f32 = 0.025;
/// Each move's lead gets a random bonus of up to this.
const NOISE: i32 = UNIT / 4;
/// The weight of the next target.
const LAMBDA: f32 = 0.75;
/// A move is clearly worse if it gives up so much of a point.
const CLEARLY_WORSE: f32 = 0.025;

/// How a game is expected to end.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    /// For the side to move, from 0 to 1.
    pub points: f32,
    /// The chance of a draw.
    pub draw: f32,
}

/// A position to learn from.
#[derive(Clone, Debug)]
pub struct Example {
    /// How many discs it has.
    pub ply: usize,
    /// The inputs that differ from those of the example before, and whether it has each.
    pub changes: Vec<(usize, bool)>,
    /// What the network should say.
    pub target: Prospect,
}

/// Plays `games` games, and gives `learn` the examples of each in order.
pub fn self_play(network: &Network, games: usize, random: &mut Rng, learn: impl FnMut(&[Example])) {
    dispatch_for_network(network.rules, SelfPlay { network, games, random, learn });
}

struct SelfPlay<'a, F> {
    network: &'a Network,
    games: usize,
    random: &'a mut Rng,
    learn: F,
}

impl<F: FnMut(&[Example])> WithGeometry for SelfPlay<'_, F> {
    type Output = ();

    fn run<G: Geometry>(mut self, geometry: G) {
        let evaluator = Evaluator::new(geometry, self.network, Cpu::detect());
        for _ in 0..self.games {
            (self.learn)(&play_game(&evaluator, self.random));
        }
    }
}

fn play_game<G: Geometry>(evaluator: &Evaluator<G>, random: &mut Rng) -> Vec<Example> {
    let geometry = evaluator.geometry();
    let mut now = evaluator.start(Board::new(geometry, &Position::new(geometry.rules())), 0);
    let mut before = evaluator.blank();
    let opening = random.usize(..=OPENING_PLIES);
    let (mut examples, mut follows_best) = (Vec::new(), Vec::new());
    let mut room = vec![now; geometry.cols()];
    while !now.is_decided {
        let safe = now.board.safe_moves(geometry);
        let successors = &mut room[..safe.count_ones() as usize];
        for (cell, next) in safe.cells().zip(successors.iter_mut()) {
            evaluator.follow(&now, cell, next);
        }
        let best = successors.iter().max_by_key(|next| next.outputs.lead);
        let played = if now.ply < opening || random.f32() < RANDOM_MOVES {
            random.choice(successors.iter())
        } else {
            successors.iter().max_by_key(|next| next.outputs.lead + random.i32(0..=NOISE))
        };
        let (best, played) = best.zip(played).expect("there is a safe move");

        let mut changes = Vec::with_capacity(16);
        evaluator
            .for_each_change(&before, &now.sums, |input, is_set| changes.push((input, is_set)));
        let target = prospect(best.outputs);
        examples.push(Example { ply: now.ply, changes, target });
        follows_best.push(target.points - prospect(played.outputs).points < CLEARLY_WORSE);
        (before, now) = (now.sums, *played);
    }
    for index in (1..examples.len()).rev().filter(|index| follows_best[index - 1]) {
        let Example { ply, target: next, .. } = examples[index];
        let example = &mut examples[index - 1];
        let points = if ply % 2 == example.ply % 2 { next.points } else { 1.0 - next.points };
        example.target.points += LAMBDA * (points - example.target.points);
        example.target.draw += LAMBDA * (next.draw - example.target.draw);
    }
    examples
}

fn prospect(Outputs { lead, drawishness }: Outputs) -> Prospect {
    let [points, share] = [lead, drawishness].map(|odds| logistic(odds as f32 / UNIT as f32));
    Prospect { points, draw: share * 2.0 * points.min(1.0 - points) }
}
