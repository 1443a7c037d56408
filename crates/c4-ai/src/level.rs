//! The five playing strengths.

use std::fmt;
use std::str::FromStr;

use crate::Player;
use crate::players::{Beginner, Capped, Heuristic, Perfect};

/// A playing strength. Levels are ordered from the weakest to the strongest.
///
/// # Examples
///
/// ```
/// use c4_ai::{Level, Limits};
///
/// let level: Level = "hard".parse()?;
/// let choice = level.player(1).choose(&"445566".parse()?, &Limits::none())?;
/// assert!([3, 7].contains(&choice.column().number()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For a child: plausible moves, but it overlooks things.
    Beginner,
    /// Wins and blocks, but plans nothing.
    Easy,
    /// Looks a few moves ahead.
    #[default]
    Medium,
    /// Looks far ahead, and knows which threats will count in the end.
    Hard,
    /// Exact on the standard board, and the strongest search there is time for on others.
    Perfect,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The name in lower case, as [`Display`](fmt::Display) writes it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// A few words for someone choosing an opponent.
    #[must_use]
    pub const fn description(self) -> &'static str {
        match self {
            Self::Beginner => "Overlooks things; good for a child",
            Self::Easy => "Wins and blocks, but plans nothing",
            Self::Medium => "Looks a few moves ahead",
            Self::Hard => "Looks far ahead and sets traps",
            Self::Perfect => "Never errs on the classic board",
        }
    }

    /// A player of this strength, whose random choices follow from `seed`.
    ///
    /// The levels below [`Perfect`](Self::Perfect) are bounded by depth and nodes and ignore a
    /// time limit, so that a seed gives the same game on any machine.
    #[must_use]
    pub fn player(self, seed: u64) -> Box<dyn Player + Send> {
        match self {
            Self::Beginner => Box::new(Beginner::new(seed)),
            Self::Easy => Box::new(Heuristic::new(seed)),
            Self::Medium => Box::new(Capped::medium(seed)),
            Self::Hard => Box::new(Capped::hard(seed)),
            Self::Perfect => Box::new(Perfect::new(seed)),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    /// Reads a level's name in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let level = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        level.copied().ok_or(ParseLevelError)
    }
}

/// The text is not the name of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are beginner, easy, medium, hard and perfect")]
#[non_exhaustive]
pub struct ParseLevelError;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_read_back_and_the_error_lists_them() {
        let error = "expert".parse::<Level>().unwrap_err().to_string();
        for &level in Level::ALL {
            assert_eq!(level.to_string().parse(), Ok(level));
            assert_eq!(level.name().to_uppercase().parse(), Ok(level));
            assert!(error.contains(level.name()));
        }
    }
}
