//! Training one network: in each step every thread plays some games and finds their gradient.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use c4_ai::lab::{Network, input_count, self_play, with_vectors};
use c4_core::Rules;
use fastrand::Rng;

use super::gradient::Gradient;
use super::learner::Learner;
use crate::file;

/// The games that a thread plays in each step.
const GAMES_PER_STEP: usize = 48;
/// The size of the steps. It rises over the first games, and then falls in a line to nothing.
const RATE: f32 = 0.001;
const WARM_UP_GAMES: f32 = 20_000.0;
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug)]
pub(super) struct Run<'a> {
    pub(super) rules: Rules,
    pub(super) games: u64,
    pub(super) threads: usize,
    pub(super) checkpoint: &'a Path,
}

impl Run<'_> {
    /// The weights after all the games, of which those in the checkpoint are not played again.
    pub(super) fn train(self) -> anyhow::Result<Vec<i16>> {
        let mut learner = self.resume()?;
        let mut gradients: Vec<_> =
            (0..self.threads).map(|_| Gradient::new(learner.weights.len())).collect();
        let (mut saved, mut squared_error, mut examples) = (Instant::now(), 0.0, 0);
        while learner.games < self.games {
            self.step(&mut learner, &mut gradients);
            squared_error += gradients[0].squared_error;
            examples += gradients[0].examples;
            if saved.elapsed() > CHECKPOINT_INTERVAL || learner.games >= self.games {
                file::replace(self.checkpoint, &learner.to_bytes())?;
                let (rules, games) = (self.rules, learner.games);
                let error = (squared_error / examples as f64).sqrt();
                eprintln!("{rules}: {games} of {} games, off by {error:.4} points", self.games);
                (saved, squared_error, examples) = (Instant::now(), 0.0, 0);
            }
        }
        Ok(learner.quantised())
    }

    fn resume(self) -> anyhow::Result<Learner> {
        let bytes = file::read(self.checkpoint)?;
        if bytes.is_empty() {
            return Ok(Learner::new(self.rules, &mut Rng::with_seed(0)));
        }
        Learner::from_bytes(self.rules, &bytes).with_context(|| {
            format!("{} is not a checkpoint of this network", self.checkpoint.display())
        })
    }

    fn step(self, learner: &mut Learner, gradients: &mut [Gradient]) {
        let network = Network::new(
            self.rules,
            &with_vectors(
                #[inline(always)]
                || learner.quantised(),
            ),
        );
        let (total, others) = gradients.split_first_mut().expect("there is a thread");
        thread::scope(|scope| {
            let play = |thread: u64, gradient: &mut Gradient| {
                self.play(&network, &learner.weights, learner.games + thread, gradient);
            };
            for (thread, gradient) in (1..).zip(others.iter_mut()) {
                scope.spawn(move || play(thread, gradient));
            }
            play(0, total);
        });
        for other in others {
            total.slopes.iter_mut().zip(&other.slopes).for_each(|(sum, slope)| *sum += slope);
            total.examples += other.examples;
            total.squared_error += other.squared_error;
        }
        let games = learner.games as f32;
        let rate = RATE * (games / WARM_UP_GAMES).min(1.0 - games / self.games as f32);
        with_vectors(
            #[inline(always)]
            || learner.step(&total.slopes, total.examples, rate),
        );
        learner.games += (self.threads * GAMES_PER_STEP) as u64;
    }

    /// Makes `gradient` that of some new games, and of their mirror images.
    fn play(self, network: &Network, weights: &[f32], seed: u64, gradient: &mut Gradient) {
        let (cols, rows) = (self.rules.cols(), self.rules.rows());
        let mirror = |input: usize| {
            let column = input / rows % cols;
            input - column * rows + (cols - 1 - column) * rows
        };
        let inputs = 0..input_count(self.rules);
        let images: [Vec<_>; 2] = [inputs.clone().collect(), inputs.map(mirror).collect()];
        gradient.clear();
        self_play(network, GAMES_PER_STEP, &mut Rng::with_seed(seed), |game| {
            for image in &images {
                with_vectors(
                    #[inline(always)]
                    || gradient.add_game(weights, game, image),
                );
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use c4_ai::lab::weight_count;

    use super::*;

    #[test]
    fn a_run_carries_on_from_its_checkpoint_and_refuses_another_boards() {
        let folder = tempfile::tempdir().unwrap();
        let (rules, checkpoint) = (Rules::new(4, 3, 3).unwrap(), &folder.path().join("state"));
        let run = Run { rules, games: 150, threads: 2, checkpoint };
        let weights = run.train().unwrap();
        assert_eq!((weights.len(), run.resume().unwrap().games), (weight_count(rules), 192));
        assert_eq!(run.train().unwrap(), weights);
        assert_ne!(Run { games: 400, ..run }.train().unwrap(), weights);

        let error = Run { rules: Rules::STANDARD, ..run }.train().unwrap_err();
        assert!(error.to_string().ends_with("is not a checkpoint of this network"));
    }
}
