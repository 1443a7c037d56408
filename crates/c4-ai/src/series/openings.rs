//! Where the games of a series start.

use std::collections::HashSet;
use std::iter;

use c4_core::{Game, Position, Rules};

use crate::{Limits, Outcome, RandomGames, Solver, SolverBuilder};

/// After so many random games in a row that are known or unfit, there count as being no more.
const ATTEMPTS: usize = 2_000;
/// So many openings are kept in memory, and a longer series goes round them again.
const MOST_OPENINGS: usize = 50_000;
/// The most nodes for proving one opening, except on the standard board.
const PROOF_NODES: u64 = 100_000_000;
/// The same until the first is found. It is far less, so that a series which is too hard is refused
/// quickly, and one that has begun is seldom cut short.
const FIRST_PROOF_NODES: u64 = 5_000_000;

/// Where the games of a [`Series`](crate::Series) start. When the openings run out, the series
/// goes round them again.
///
/// ```
/// use c4_ai::{Level, Openings, Series};
/// use c4_core::Rules;
///
/// let series = Series::new(Rules::STANDARD).games(4).openings(Openings::balanced(16));
/// series.play_with(Level::Easy.player(1), Level::Medium.player(2), |game, _| {
///     assert!(game.moves().len() > 16);
/// })?;
/// # Ok::<(), c4_ai::SeriesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Openings(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    /// Any legal moves, too few to matter at once. An opening may come twice.
    Short(usize),
    Random(usize),
    Balanced(usize, SolverBuilder),
    Given(Vec<Game>),
}

type Drawn<'a> = Box<dyn Iterator<Item = Result<Game, OpeningError>> + Send + 'a>;

impl Openings {
    pub(super) const fn short(moves: usize) -> Self {
        Self(Kind::Short(moves))
    }

    /// Different positions after `moves` random moves, none of which lets the opponent win at
    /// once. Most of them are decided under perfect play.
    pub const fn random(moves: usize) -> Self {
        Self(Kind::Random(moves))
    }

    /// Those of the [`random`](Self::random) openings that are drawn under perfect play.
    ///
    /// The solver proves that, so on a board larger than the standard one they must be long.
    pub fn balanced(moves: usize) -> Self {
        Self::balanced_with(moves, Solver::builder())
    }

    /// Like [`balanced`](Self::balanced), with these settings for the solver. They change how long
    /// the proofs take, and not which openings come.
    pub fn balanced_with(moves: usize, solver: SolverBuilder) -> Self {
        Self(Kind::Balanced(moves, solver))
    }

    /// These games, in their order. Each must be unfinished, and have the series' rules.
    pub fn given(games: impl IntoIterator<Item = Game>) -> Self {
        Self(Kind::Given(games.into_iter().collect()))
    }

    /// One opening after another, for ever or up to an error.
    pub(super) fn draw(&self, rules: Rules, seed: u64, limits: &Limits) -> Drawn<'_> {
        let candidates = |moves| RandomGames::new(rules, moves).seed(seed).quiet(true);
        match &self.0 {
            &Kind::Short(moves) => Box::new(candidates(moves).map(Ok)),
            &Kind::Random(moves) => Box::new(Sieve::new(candidates(moves), |_: &_| Ok(true))),
            Kind::Balanced(moves, solver) => match solver.clone().build() {
                Ok(solver) => {
                    let test = is_drawn(solver, limits.clone().without_time());
                    Box::new(Sieve::new(candidates(*moves), test))
                }
                Err(_) => Box::new(iter::once(Err(OpeningError::NoMemory))),
            },
            Kind::Given(games) => match check(games, rules) {
                Ok(()) => Box::new(games.iter().cloned().cycle().map(Ok)),
                Err(error) => Box::new(iter::once(Err(error))),
            },
        }
    }
}

/// A test of whether a position is drawn under perfect play.
///
/// A hard position is an error: to pass over it would make a seed's openings depend on the solver.
fn is_drawn(
    mut solver: Solver,
    limits: Limits,
) -> impl FnMut(&Position) -> Result<bool, OpeningError> {
    let mut most_nodes = FIRST_PROOF_NODES;
    move |position| {
        let nodes = if position.rules() == Rules::STANDARD { u64::MAX } else { most_nodes };
        match solver.outcome(position, &limits.clone().with_nodes(nodes)) {
            Ok(Some(Outcome::Draw)) => {
                most_nodes = PROOF_NODES;
                Ok(true)
            }
            Ok(Some(_)) => Ok(false),
            _ => Err(OpeningError::TooHard),
        }
    }
}

fn check(games: &[Game], rules: Rules) -> Result<(), OpeningError> {
    if games.is_empty() {
        return Err(OpeningError::NoneFound);
    }
    match games.iter().position(|game| game.rules() != rules || game.status().is_over()) {
        Some(index) => Err(OpeningError::Unfit { number: index + 1 }),
        None => Ok(()),
    }
}

/// The random games that pass a test and end in a new position; then the same ones over again.
struct Sieve<Test> {
    /// `None` once they have nothing more to give.
    candidates: Option<RandomGames>,
    test: Test,
    tried: HashSet<Position>,
    found: Vec<Game>,
    /// How many openings have been asked for.
    asked: usize,
}

impl<Test: FnMut(&Position) -> Result<bool, OpeningError>> Sieve<Test> {
    fn new(candidates: RandomGames, test: Test) -> Self {
        let (tried, found) = (HashSet::new(), Vec::new());
        Self { candidates: Some(candidates), test, tried, found, asked: 0 }
    }

    fn find_another(&mut self, mut candidates: RandomGames) -> Result<(), OpeningError> {
        for game in candidates.by_ref().take(ATTEMPTS) {
            if self.tried.insert(game.position().clone()) && (self.test)(game.position())? {
                self.found.push(game);
                self.candidates = (self.found.len() < MOST_OPENINGS).then_some(candidates);
                return Ok(());
            }
        }
        if self.found.is_empty() { Err(OpeningError::NoneFound) } else { Ok(()) }
    }
}

impl<Test: FnMut(&Position) -> Result<bool, OpeningError>> Iterator for Sieve<Test> {
    type Item = Result<Game, OpeningError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(candidates) = self.candidates.take()
            && let Err(error) = self.find_another(candidates)
        {
            self.found.clear();
            return Some(Err(error));
        }
        let index = self.asked.checked_rem(self.found.len())?;
        self.asked += 1;
        Some(Ok(self.found[index].clone()))
    }
}

/// Why [`Openings`] have no game to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningError {
    /// None was given, or random play finds none of the kind and length.
    #[error("no such opening was found")]
    NoneFound,
    /// The solver could not tell soon enough whether an opening is balanced.
    #[error("openings this short are too hard to solve on this board")]
    TooHard,
    /// The memory for the solver's table could not be had.
    #[error("there is not enough memory for the solver's table")]
    NoMemory,
    /// A given opening is a finished game, or has other rules than the series.
    #[error("opening {number} is a finished game, or has other rules than the series")]
    #[non_exhaustive]
    Unfit {
        /// Its place among the openings, from 1.
        number: usize,
    },
}
