//! The player that searches a limited number of moves ahead.

use std::fmt;

use c4_core::Position;

use crate::budget::at_most_nodes;
use crate::random::Random;
use crate::survey::Survey;
use crate::{Choice, GameOver, Limits, Player, search};

/// The nodes of a search that was given no limit.
const USUAL_NODES: u64 = 1_000_000;
/// A bonus small enough to cost no strength, and large enough to vary the games.
pub(super) const SLIGHT_NOISE: u32 = 1;

/// An alpha-beta search that goes as deep as its [`Limits`] allow, on any board.
///
/// It wins as soon as it can, loses as late as it can, and still blocks when it is lost. Given no
/// depth, node or time limit, it visits a million positions a move. It has an evaluation of its own,
/// or [takes yours](Self::with_evaluation).
///
/// # Examples
///
/// ```
/// use c4_ai::{AlphaBeta, Limits, Player};
///
/// let choice = AlphaBeta::new(1).choose(&"4455".parse()?, &Limits::none().with_depth(4))?;
/// assert!(choice.is_proven());
/// assert!([3, 6].contains(&choice.column().number()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct AlphaBeta<Evaluation = fn(&Position) -> i32> {
    /// `None` for the built-in one, which works on bitboards.
    evaluation: Option<Evaluation>,
    random: Random,
}

impl AlphaBeta {
    /// A player whose choice between similar moves follows from `seed`.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self { evaluation: None, random: Random::new(seed) }
    }
}

impl<Evaluation: FnMut(&Position) -> i32> AlphaBeta<Evaluation> {
    /// A player that judges positions by `evaluation`, and chooses between equal moves by `seed`.
    ///
    /// The evaluation gives a position's worth for the side to move, from −100,000 to 100,000; more
    /// counts as that. The search sees to wins and forced moves, so it asks only about unfinished
    /// positions, in which that side cannot win at once and has a choice of safe moves.
    ///
    /// Any scale plays the same. An [`Opinion`](crate::Opinion) gives your number back, up to
    /// 6,400, and its chances take 100 for a clear advantage.
    ///
    /// ```
    /// use c4_ai::{AlphaBeta, Limits, Player};
    /// use c4_core::Position;
    ///
    /// let more_threats = |position: &Position| {
    ///     let mover = position.to_move().expect("the game goes on");
    ///     position.threats(mover).count() as i32 - position.threats(mover.opponent()).count() as i32
    /// };
    /// let mut player = AlphaBeta::with_evaluation(more_threats, 1);
    /// let choice = player.choose(&"4455".parse()?, &Limits::none().with_depth(4))?;
    /// assert!(choice.is_proven());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_evaluation(evaluation: Evaluation, seed: u64) -> Self {
        Self { evaluation: Some(evaluation), random: Random::new(seed) }
    }
}

impl<Evaluation: FnMut(&Position) -> i32> Player for AlphaBeta<Evaluation> {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver> {
        let ends = limits.depth().is_some() || limits.nodes().is_some() || limits.time().is_some();
        let limits = if ends { limits.clone() } else { limits.clone().with_nodes(USUAL_NODES) };
        let survey = match &mut self.evaluation {
            Some(given) => search::best_column_by(given, position, &limits, &mut self.random),
            None => search::best_column(position, &limits, SLIGHT_NOISE, &mut self.random),
        };
        Ok(survey?.choice())
    }
}

impl<Evaluation> fmt::Debug for AlphaBeta<Evaluation> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AlphaBeta").field("random", &self.random).finish_non_exhaustive()
    }
}

/// [`AlphaBeta`] held to one strength, whatever the speed of the machine.
///
/// The depth sets what tactics it sees. The noise blurs its judgement of quiet moves, which matters
/// more than depth on large boards, where games are decided long before any search sees the end.
#[derive(Clone, Debug)]
pub(crate) struct Capped {
    random: Random,
    noise: u32,
    depth: u32,
    nodes: u64,
}

impl Capped {
    pub(crate) fn medium(seed: u64) -> Self {
        Self { random: Random::new(seed), noise: 12, depth: 3, nodes: 2_000 }
    }

    pub(crate) fn hard(seed: u64) -> Self {
        Self { random: Random::new(seed), noise: 8, depth: 10, nodes: 20_000 }
    }

    pub(crate) fn expert(seed: u64) -> Self {
        Self { random: Random::new(seed), noise: 4, depth: 14, nodes: 100_000 }
    }

    /// Searches within its own depth and nodes, and within all of `limits`.
    pub(crate) fn survey(
        &mut self,
        position: &Position,
        limits: Limits,
    ) -> Result<Survey, GameOver> {
        let depth = limits.depth().map_or(self.depth, |given| given.min(self.depth));
        let limits = at_most_nodes(limits, self.nodes).with_depth(depth);
        search::best_column(position, &limits, self.noise, &mut self.random)
    }
}

/// Its few nodes take a moment. It looks at no clock, so a seed gives one game on any machine.
impl Player for Capped {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver> {
        Ok(self.survey(position, limits.clone().without_time())?.choice())
    }
}
