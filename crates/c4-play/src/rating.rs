//! A player's rating, by Glicko-2, on the scale of [`Level::rating`](c4_ai::Level::rating).

use std::fmt;

use c4_ai::Outcome;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// The deviation of a rating that rests on no result.
const UNKNOWN: u16 = 350;
/// With a greater deviation than this, a rating is shown as an estimate.
const SETTLED: u16 = 110;
/// The deviation of a level's rating, or a puzzle's.
const MEASURED: f64 = 30.0;
/// A volatility is kept in millionths.
const MILLION: f64 = 1e6;

/// A rating, and how sure it is. It displays as `812`, or as `~812` until it has settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glicko {
    /// The rating itself.
    pub points: u16,
    /// Its standard deviation.
    pub deviation: u16,
    volatility: u32,
}

impl Glicko {
    /// A first guess.
    pub fn guess(points: u16) -> Self {
        let volatility = Glicko2Rating::new().volatility;
        Self::rounded(Glicko2Rating {
            rating: points.into(),
            deviation: UNKNOWN.into(),
            volatility,
        })
    }

    /// The rating after one more `outcome` against an `opponent` with that many points.
    #[must_use]
    pub fn after(self, opponent: u16, outcome: Outcome) -> Self {
        let own = Glicko2Rating {
            rating: self.points.into(),
            // A stored one may have been edited, and the method divides by both of these.
            deviation: self.deviation.clamp(1, UNKNOWN).into(),
            volatility: f64::from(self.volatility.max(1)) / MILLION,
        };
        let other = Glicko2Rating { rating: opponent.into(), deviation: MEASURED, ..own };
        let outcome = match outcome {
            Outcome::Win => Outcomes::WIN,
            Outcome::Draw => Outcomes::DRAW,
            Outcome::Loss => Outcomes::LOSS,
        };
        Self::rounded(glicko2(&own, &other, &outcome, &Glicko2Config::new()).0)
    }

    /// Whether it rests on any result.
    pub const fn is_known(self) -> bool {
        self.deviation < UNKNOWN
    }

    /// Whether it rests on enough.
    pub const fn is_settled(self) -> bool {
        self.deviation <= SETTLED
    }

    fn rounded(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        Self {
            points: rating.round() as u16,
            deviation: deviation.round() as u16,
            volatility: (volatility * MILLION).round() as u32,
        }
    }
}

impl fmt::Display for Glicko {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_settled() { "" } else { "~" }, self.points)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_settles_where_the_results_are_even() {
        let mut rating = Glicko::guess(600);
        assert_eq!((rating.is_known(), rating.to_string().as_str()), (false, "~600"));
        for outcome in [Outcome::Win, Outcome::Loss].into_iter().cycle().take(30) {
            rating = rating.after(1200, outcome);
        }
        assert!(rating.points.abs_diff(1200) < 60 && rating.is_settled(), "{rating:?}");
    }
}
