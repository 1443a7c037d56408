//! A sequential probability ratio test, which ends a match as soon as the games decide it.
//!
//! The two games of an opening are not independent, so the test counts pairs. It is the
//! generalised test in its normal approximation, with both error rates at 5%.

use std::fmt;

use serde::Serialize;

/// The log-likelihood ratio that decides the test either way: ln(0.95 / 0.05).
const BOUND: f64 = 2.944_438_979;

/// Each result of a pair counts as seen so often beforehand. Otherwise a few pairs that happen to
/// be alike would have no variance, and decide the test.
const PRIOR: f64 = 0.5;

/// Whether the player is stronger by `elo1`, or only by `elo0`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sprt {
    elo0: f64,
    elo1: f64,
    /// How many pairs gave the player 0, ½, 1, 1½ and 2 points.
    pairs: [usize; 5],
}

#[derive(Serialize)]
pub(super) struct SprtJson {
    elo0: f64,
    elo1: f64,
    pairs: [usize; 5],
    llr: f64,
    accepted: Option<&'static str>,
}

impl Sprt {
    /// `None` unless `elo0` is the lower, and both are differences that games can show.
    pub(super) fn new(elo0: f64, elo1: f64) -> Option<Self> {
        (-1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0).then_some(Self {
            elo0,
            elo1,
            pairs: [0; 5],
        })
    }

    /// Counts a pair of games in which the player got so many half points.
    pub(super) const fn add(&mut self, half_points: usize) {
        self.pairs[half_points] += 1;
    }

    /// `H1` if the player is stronger by `elo1` rather than by `elo0`, and `H0` if the reverse.
    pub(super) fn accepted(&self) -> Option<&'static str> {
        let ratio = self.log_likelihood_ratio();
        (ratio.abs() >= BOUND).then_some(if ratio > 0.0 { "H1" } else { "H0" })
    }

    fn log_likelihood_ratio(&self) -> f64 {
        let counts = self.pairs.map(|count| count as f64 + PRIOR);
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            let scores = [0.0, 0.25, 0.5, 0.75, 1.0];
            let sum: f64 = scores.iter().zip(counts).map(|(&score, n)| n * value(score)).sum();
            sum / counts.iter().sum::<f64>()
        };
        let mean = mean_of(&|score| score);
        let variance = mean_of(&|score| (score - mean).powi(2));
        let [low, high] = [self.elo0, self.elo1].map(score);
        let pairs = self.pairs.iter().sum::<usize>() as f64;
        pairs * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    pub(super) fn json(&self) -> SprtJson {
        let Self { elo0, elo1, pairs } = *self;
        let llr = (self.log_likelihood_ratio() * 100.0).round() / 100.0;
        SprtJson { elo0, elo1, pairs, llr, accepted: self.accepted() }
    }
}

/// The share of the points that a difference in Elo stands for.
fn score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

impl fmt::Display for Sprt {
    /// Writes `SPRT: H1 accepted, +20 Elo rather than +0 (LLR 2.98, bounds -2.94 and 2.94)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { elo0, elo1, .. }, ratio) = (self, self.log_likelihood_ratio());
        match self.accepted() {
            Some(name) if ratio > 0.0 => {
                write!(f, "SPRT: {name} accepted, {elo1:+} Elo rather than {elo0:+}")
            }
            Some(name) => write!(f, "SPRT: {name} accepted, {elo0:+} Elo rather than {elo1:+}"),
            None => write!(f, "SPRT: undecided between {elo0:+} and {elo1:+} Elo"),
        }?;
        write!(f, " (LLR {ratio:.2}, bounds -{BOUND:.2} and {BOUND:.2})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of 1,000 simulated tests between 0 and 40 Elo, how many accept `H1`. In half the pairs the
    /// opening decides both games.
    fn acceptances(true_elo: f64) -> usize {
        let mut random = fastrand::Rng::with_seed(1);
        let chance = 0.5 + 2.0 * (score(true_elo) - 0.5);
        let mut test = || {
            let mut sprt = Sprt::new(0.0, 40.0).unwrap();
            while sprt.accepted().is_none() {
                let wins = (0..2).filter(|_| random.f64() < chance).count();
                sprt.add(if random.bool() { 2 } else { 2 * wins });
            }
            sprt.accepted()
        };
        (0..1000).filter(|_| test() == Some("H1")).count()
    }

    #[test]
    fn it_errs_about_once_in_twenty_either_way() {
        assert!((25..70).contains(&acceptances(0.0)));
        assert!((930..975).contains(&acceptances(40.0)));
    }
}
