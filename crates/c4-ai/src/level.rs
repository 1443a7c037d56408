//! The playing strengths.

use std::fmt;
use std::str::FromStr;

use c4_core::Rules;

use crate::players::{Capped, Careless, Expert, Heuristic, Perfect};
use crate::{Player, Solver, SolverBuilder, TableError};

const STRONGEST: &str = "strongest";

/// A playing strength. Levels are ordered from the weakest to the strongest.
///
/// # Examples
///
/// ```
/// use c4_ai::{Level, Limits};
///
/// let level: Level = "hard".parse()?;
/// let choice = level.player(1).choose(&"445566".parse()?, &Limits::none())?;
/// assert_eq!(level.stronger(), Some(Level::Expert));
/// assert!([3, 7].contains(&choice.column().number()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For a young child's first games: it overlooks most things.
    Starter,
    /// For a child: plausible moves, but it overlooks things.
    Beginner,
    /// Builds lines with some care, and now and then overlooks a threat.
    Novice,
    /// Wins and blocks, but plans nothing.
    Easy,
    /// Looks a few moves ahead.
    #[default]
    Medium,
    /// Looks far ahead, and knows which threats will count in the end.
    Hard,
    /// Sees every short combination, and errs only where the result lies far ahead.
    Expert,
    /// Exact on the standard board unless it is given a limit, and otherwise the strongest search
    /// there is time for.
    Perfect,
}

impl Level {
    /// Every level, the weakest first. A later release may add one at any place.
    pub const ALL: &[Self] = &[
        Self::Starter,
        Self::Beginner,
        Self::Novice,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Perfect,
    ];

    /// The next level up, unless this is the strongest.
    #[must_use]
    pub fn stronger(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The next level down, unless this is the weakest.
    #[must_use]
    pub fn weaker(self) -> Option<Self> {
        Self::ALL[..self as usize].last().copied()
    }

    /// Its place among the levels, from 1.
    #[must_use]
    pub const fn number(self) -> usize {
        self as usize + 1
    }

    /// Its Elo rating, from games on the standard board. On others the steps are roughly as large.
    #[must_use]
    pub const fn rating(self) -> u16 {
        match self {
            Self::Starter => 400,
            Self::Beginner => 620,
            Self::Novice => 820,
            Self::Easy => 1020,
            Self::Medium => 1270,
            Self::Hard => 1590,
            Self::Expert => 1750,
            Self::Perfect => 2280,
        }
    }

    /// The name in lower case, as [`Display`](fmt::Display) writes it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Starter => "starter",
            Self::Beginner => "beginner",
            Self::Novice => "novice",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
        }
    }

    /// What to call the level in front of a person: its name with a capital, but `Strongest` for
    /// [`Perfect`](Self::Perfect) on any board but the standard one, where it may err.
    #[must_use]
    pub fn title(self, rules: Rules) -> String {
        let name =
            if self == Self::Perfect && rules != Rules::STANDARD { STRONGEST } else { self.name() };
        name[..1].to_uppercase() + &name[1..]
    }

    /// A few words for someone choosing an opponent.
    #[must_use]
    pub const fn description(self) -> &'static str {
        match self {
            Self::Starter => "Misses most things; for first games",
            Self::Beginner => "Overlooks things; good for a child",
            Self::Novice => "Builds well, but slips now and then",
            Self::Easy => "Wins and blocks, but plans nothing",
            Self::Medium => "Looks a few moves ahead",
            Self::Hard => "Looks far ahead and sets traps",
            Self::Expert => "Errs only in deep positions",
            Self::Perfect => "The best there is; exact on 7x6",
        }
    }

    /// A player of this strength, whose random choices follow from `seed`.
    ///
    /// The levels below [`Perfect`](Self::Perfect) are bounded by depth and nodes, so that a seed
    /// gives the same game on any machine. Those up to [`Hard`](Self::Hard) answer in a moment and
    /// look at no clock; [`Expert`](Self::Expert) keeps to a time limit if it is given one.
    #[must_use]
    pub fn player(self, seed: u64) -> Box<dyn Player + Send> {
        match self {
            Self::Starter => Box::new(Careless::starter(seed)),
            Self::Beginner => Box::new(Careless::beginner(seed)),
            Self::Novice => Box::new(Careless::novice(seed)),
            Self::Easy => Box::new(Heuristic::new(seed)),
            Self::Medium => Box::new(Capped::medium(seed)),
            Self::Hard => Box::new(Capped::hard(seed)),
            Self::Expert => Box::new(Expert::new(Solver::new(), seed)),
            Self::Perfect => Box::new(Perfect::new(seed)),
        }
    }

    /// Like [`player`](Self::player), with these settings for a level that uses a [`Solver`].
    ///
    /// ```
    /// use c4_ai::{Level, Solver};
    ///
    /// let modest = Level::Perfect.player_with(1, Solver::builder().threads(1).table_mb(16))?;
    /// # Ok::<(), c4_ai::TableError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`TableError`] if the solver's table cannot be had.
    pub fn player_with(
        self,
        seed: u64,
        solver: SolverBuilder,
    ) -> Result<Box<dyn Player + Send>, TableError> {
        Ok(match self {
            Self::Expert => Box::new(Expert::new(solver.build()?, seed)),
            Self::Perfect => Box::new(Perfect::with_solver(solver.build()?, seed)),
            _ => self.player(seed),
        })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    /// Reads a level's name or [title](Level::title), in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let names = Self::ALL.iter().map(|&level| (level.name(), level));
        let mut names = names.chain([(STRONGEST, Self::Perfect)]);
        let found = names.find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|(_, level)| level).ok_or(ParseLevelError)
    }
}

/// The text is not the name of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are starter, beginner, novice, easy, medium, hard, expert and perfect")]
#[non_exhaustive]
pub struct ParseLevelError;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_read_back_and_the_error_lists_them() {
        let error = "master".parse::<Level>().unwrap_err().to_string();
        for &level in Level::ALL {
            assert_eq!(level.to_string().parse(), Ok(level));
            assert_eq!(level.name().to_uppercase().parse(), Ok(level));
            assert_eq!(level.title(Rules::new(9, 9, 4).unwrap()).parse(), Ok(level));
            assert!(error.contains(level.name()));
        }
    }

    #[test]
    fn levels_sort_by_strength() {
        for pair in Level::ALL.windows(2) {
            assert!(pair[0] < pair[1]);
            assert_eq!((pair[0].stronger(), pair[1].weaker()), (Some(pair[1]), Some(pair[0])));
        }
        assert_eq!((Level::Starter.weaker(), Level::Perfect.stronger()), (None, None));
    }
}
