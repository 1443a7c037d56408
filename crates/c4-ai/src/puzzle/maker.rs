//! Making puzzles from a seed.

use std::cmp;

use c4_core::Game;

use super::prover::Prover;
use super::recipe::Recipe;
use super::{Puzzle, PuzzleError, Theme, ending};
use crate::random::Random;
use crate::{Outcome, Solver};

/// After so many games, the nearest difficulty that has come will do, or another theme is tried.
const PATIENCE: usize = 40;
/// How many times that is done for one puzzle, at most.
const ROUNDS: usize = 40;
/// So many games without a puzzle of the theme would be a defect.
const MOST_GAMES: usize = 10_000;

/// Makes puzzles on the standard board without end, from games between the lower levels.
///
/// It uses no clock and only exact scores. So within one release a seed gives the same puzzles on
/// any machine, whatever the solver's settings and whatever it has solved before.
///
/// ```
/// use c4_ai::{PuzzleMaker, Solver, Theme};
///
/// let mut solver = Solver::new();
/// let mut maker = PuzzleMaker::new(7).theme(Theme::DoubleThreat).difficulty(3);
/// let puzzle = maker.make(&mut solver)?;
/// assert!(puzzle.goal().ends_with("to play and win in 2."));
/// assert_eq!(puzzle.solution().len(), 3);
/// assert_ne!(maker.make(&mut solver)?, puzzle);
/// # Ok::<(), c4_ai::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleMaker {
    random: Random,
    theme: Option<Theme>,
    difficulty: Option<u8>,
}

impl PuzzleMaker {
    /// A maker of puzzles of every theme and difficulty.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), theme: None, difficulty: None }
    }

    /// Makes puzzles of this theme only.
    #[must_use]
    pub const fn theme(mut self, theme: Theme) -> Self {
        self.theme = Some(theme);
        self
    }

    /// Wishes for this [difficulty](Puzzle::difficulty). A puzzle has it, or else the nearest one that
    /// its theme readily gives. A wish for 1 also gets each theme in its plainest form.
    #[must_use]
    pub fn difficulty(mut self, difficulty: u8) -> Self {
        self.difficulty = Some(difficulty.clamp(1, Puzzle::MAX_DIFFICULTY));
        self
    }

    /// The next puzzle. Exactly one first move is right in it.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::NoneFound`] if thousands of games hold no puzzle of the theme, which no seed
    /// is known to cause.
    pub fn make(&mut self, solver: &mut Solver) -> Result<Puzzle, PuzzleError> {
        let mut nearest = self.make_near(solver)?;
        let Some(wish) = self.difficulty else { return Ok(nearest) };
        let is_possible = self.theme.is_none_or(|theme| theme.difficulties().contains(&wish));
        for _ in 1..ROUNDS {
            if nearest.difficulty == wish || !is_possible {
                break;
            }
            let other = self.make_near(solver)?;
            nearest = cmp::min_by_key(nearest, other, |puzzle| puzzle.difficulty.abs_diff(wish));
        }
        Ok(nearest)
    }

    /// The puzzle nearest to the wish that a short search finds in one theme.
    fn make_near(&mut self, solver: &mut Solver) -> Result<Puzzle, PuzzleError> {
        let theme = self.theme.unwrap_or_else(|| self.any_theme());
        let (easiest, hardest) = theme.difficulties().into_inner();
        let wish = self.difficulty.map(|wish| wish.clamp(easiest, hardest));
        let distance = |puzzle: &Puzzle| wish.map_or(0, |wish| wish.abs_diff(puzzle.difficulty));
        let recipe = Recipe::of(theme);
        let recipe = if self.difficulty == Some(1) { recipe.for_newcomer() } else { recipe };
        let mut prover = Prover::exact(solver);
        let mut nearest = None;
        for played in 1..=MOST_GAMES {
            let found = recipe.try_a_game(&mut self.random, &mut prover);
            nearest = nearest.into_iter().chain(found).min_by_key(distance);
            if let Some(puzzle) = nearest.take_if(|near| distance(near) == 0 || played >= PATIENCE)
            {
                return Ok(puzzle);
            }
        }
        Err(PuzzleError::NoneFound)
    }

    /// A game that the side to move wins with best play, though not soon, or one time in three only
    /// draws; and that outcome. A move that looks sensible would let it go.
    ///
    /// # Errors
    ///
    /// As for [`make`](Self::make).
    pub fn make_ending(&mut self, solver: &mut Solver) -> Result<(Game, Outcome), PuzzleError> {
        let outcome = if self.random.up_to(2) == 0 { Outcome::Draw } else { Outcome::Win };
        let mut prover = Prover::exact(solver);
        let game = (0..MOST_GAMES)
            .find_map(|_| ending::try_a_game(outcome, &mut self.random, &mut prover));
        Ok((game.ok_or(PuzzleError::NoneFound)?, outcome))
    }

    /// One of the themes that have the difficulty wished for.
    fn any_theme(&mut self) -> Theme {
        let mut themes = Theme::ALL.to_vec();
        themes.retain(|theme| {
            self.difficulty.is_none_or(|wish| theme.difficulties().contains(&wish))
        });
        self.random.pick(&themes).expect("every difficulty has a theme")
    }
}
