//! A score as a difference in rating.

use std::fmt;

/// 95% of a normal distribution lies within so many standard deviations of its mean.
const Z: f64 = 1.959_964;

/// A difference in Elo rating, with its 95% confidence interval.
///
/// A score of `s` is a difference of 400 log₁₀(`s` / (1 − `s`)), which is infinite if one side took
/// every point. The interval is Wilson's, so a clean sweep still has a finite end. Its variance is
/// that of the pairs of games, so an opening that decides both of its games does not widen it.
///
/// ```
/// use c4_ai::Tally;
///
/// assert_eq!(Tally::new(60, 20, 20).elo().to_string(), "+147 (95% interval: +81 to +210)");
/// assert_eq!(Tally::new(20, 0, 0).elo().to_string(), "+inf (95% interval: +287 to +inf)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    difference: f64,
    lower: f64,
    upper: f64,
}

impl Elo {
    /// `variance` is what one of the games adds to that of the points.
    pub(super) fn estimate(score: f64, variance: f64, games: usize) -> Self {
        if games == 0 {
            return Self { difference: 0.0, lower: f64::NEG_INFINITY, upper: f64::INFINITY };
        }
        let weight = Z * Z / games as f64;
        let centre = (score + weight / 2.0) / (1.0 + weight);
        let radius = (weight * variance + weight * weight / 4.0).sqrt() / (1.0 + weight);
        // Rounding must not give a clean sweep a finite end on its own side.
        Self {
            difference: rating(score),
            lower: rating((centre - radius).clamp(0.0, score)),
            upper: rating((centre + radius).clamp(score, 1.0)),
        }
    }

    /// The difference that the score shows: positive for the stronger side.
    #[must_use]
    pub const fn difference(self) -> f64 {
        self.difference
    }

    /// The lower end of the interval.
    #[must_use]
    pub const fn lower(self) -> f64 {
        self.lower
    }

    /// The upper end of the interval.
    #[must_use]
    pub const fn upper(self) -> f64 {
        self.upper
    }
}

fn rating(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { difference, lower, upper } = self;
        write!(f, "{difference:+.0} (95% interval: {lower:+.0} to {upper:+.0})")
    }
}
