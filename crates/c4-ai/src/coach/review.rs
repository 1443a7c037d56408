//! The review of a whole game.

use std::fmt;
use std::time::Duration;

use c4_core::{Color, Game, Position};

use super::{Coach, Grade, MoveReview, Standing};
use crate::budget::{Budget, at_most_nodes, share_for_proof};
use crate::survey::Survey;
use crate::{Limits, Stopped};

const USUAL_TIME: Duration = Duration::from_secs(3);
/// Enough for one move's estimates. More would only keep the player waiting.
const ESTIMATE_NODES: u64 = 300_000;

/// A grade for every move of a game, and the story that they tell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Review {
    game: Game,
    moves: Vec<MoveReview>,
    graph: Vec<Standing>,
}

impl Review {
    /// The game that was reviewed.
    #[must_use]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The judgement of each of the game's moves, in order.
    #[must_use]
    pub fn moves(&self) -> &[MoveReview] {
        &self.moves
    }

    /// The position in which the move at `index` was made. One past the last move gives the
    /// final position.
    #[must_use]
    pub fn position(&self, index: usize) -> Option<Position> {
        self.game.positions().nth(index)
    }

    /// Who was winning at the start and after each move: one more point than there are moves.
    #[must_use]
    pub fn graph(&self) -> &[Standing] {
        &self.graph
    }

    /// How many moves of each grade `color` made.
    #[must_use]
    pub fn totals(&self, color: Color) -> Totals {
        let mut counts = [0; Grade::ALL.len()];
        for judged in self.moves.iter().filter(|it| it.color() == color) {
            counts[judged.grade() as usize] += 1;
        }
        Totals(counts)
    }

    /// The index of the move that decided the game: the loser's last mistake or blunder, or anyone's
    /// if nobody has won.
    #[must_use]
    pub fn deciding_move(&self) -> Option<usize> {
        let winner = self.game.status().winner();
        self.moves.iter().rposition(|it| it.grade().is_error() && Some(it.color()) != winner)
    }

    /// Whether every grade is proved.
    #[must_use]
    pub fn is_proven(&self) -> bool {
        self.moves.iter().all(MoveReview::is_proven)
    }

    /// One sentence on what decided the game.
    #[must_use]
    pub fn summary(&self) -> String {
        let status = self.game.status();
        let Some(judged) = self.deciding_move().map(|index| &self.moves[index]) else {
            return match (self.is_proven(), status.winner()) {
                _ if self.moves.is_empty() => "There are no moves to review.".to_owned(),
                (false, Some(winner)) => {
                    let open = self.graph.iter().rposition(|it| it.winner() != Some(winner));
                    let number = self.game.start().ply() + open.map_or(0, |index| index + 1);
                    format!(
                        "No clear mistake was found, but after move {number} {winner} could force a win."
                    )
                }
                (false, None) => "No clear mistake was found.".to_owned(),
                (true, Some(winner)) => format!("{winner} was winning from the start."),
                (true, None) => "Neither side made a mistake.".to_owned(),
            };
        };
        let (number, color) = (judged.number(), judged.color());
        let probably = if judged.is_proven() { "" } else { " probably" };
        let role = if status.is_over() { "decided the game" } else { "was the last turning point" };
        format!("Move {number}, {color}'s {},{probably} {role}.", judged.grade())
    }
}

/// How many moves of each [`Grade`] one player made.
///
/// [`Display`](fmt::Display) writes `12 best, 3 good, 1 mistake, 0 blunders`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Totals([usize; Grade::ALL.len()]);

impl Totals {
    /// The moves that got `grade`.
    #[must_use]
    pub const fn count(self, grade: Grade) -> usize {
        self.0[grade as usize]
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = Grade::ALL.map(|grade| {
            let plural = if grade.is_error() && self.count(grade) != 1 { "s" } else { "" };
            format!("{} {grade}{plural}", self.count(grade))
        });
        f.pad(&counted.join(", "))
    }
}

/// How far a review has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    done: usize,
    total: usize,
}

impl Progress {
    /// The moves that have been graded.
    #[must_use]
    pub const fn done(self) -> usize {
        self.done
    }

    /// The moves in the game.
    #[must_use]
    pub const fn total(self) -> usize {
        self.total
    }

    /// From 0 to 1.
    #[must_use]
    pub fn fraction(self) -> f32 {
        self.done as f32 / self.total.max(1) as f32
    }
}

impl Coach {
    /// Grades every move of `game`, which need not be finished.
    ///
    /// # Errors
    ///
    /// [`Stopped`] if the limits' [`Stop`](crate::Stop) was raised.
    pub fn review(&mut self, game: &Game, limits: &Limits) -> Result<Review, Stopped> {
        self.review_with(game, limits, |_| {})
    }

    /// Like [`review`](Self::review), and calls `on_progress` at the start and after each move.
    ///
    /// # Errors
    ///
    /// [`Stopped`] if the limits' [`Stop`](crate::Stop) was raised.
    pub fn review_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut on_progress: impl FnMut(Progress),
    ) -> Result<Review, Stopped> {
        let budget = Budget::start(limits, game.rules(), USUAL_TIME);
        let total = game.moves().len();
        on_progress(Progress { done: 0, total });

        // From the last move back: each position's score is that of the move before it, and its
        // subtree is in the table when the earlier and harder positions need it.
        let mut surveys: Vec<Survey> = Vec::with_capacity(total + 1);
        let positions: Vec<Position> = game.positions().collect();
        for (index, position) in positions.iter().enumerate().rev() {
            if let Ok(mut survey) = Self::glance(position, &budget) {
                let later = surveys.last().map(Survey::bounds);
                if let (Some(&played), Some(later)) = (game.moves().get(index), later) {
                    survey.learn(played, -later);
                }
                let proving = later.is_none_or(|later| later.exact().is_some());
                self.settle(&mut survey, &budget, index, proving, index < total);
                surveys.push(survey);
            }
            if budget.is_stopped() {
                return Err(Stopped);
            }
            if index < total {
                on_progress(Progress { done: total - index, total });
            }
        }
        surveys.reverse();
        let review = Review::of(game, &surveys);
        self.reviewed = surveys;
        Ok(review)
    }

    /// Finds the best moves of one position of a review, with `earlier` positions still to come.
    ///
    /// While the solver is still `proving` every position it gets generous time. Once it has
    /// failed it will hardly do better with fewer discs, and the rest is shared evenly.
    fn settle(
        &mut self,
        survey: &mut Survey,
        budget: &Budget,
        earlier: usize,
        proving: bool,
        graded: bool,
    ) {
        let even = 1.0 / (earlier + 1) as f64;
        let share = if proving { even.max(0.5) } else { even };
        let proof = budget.part(share * share_for_proof(survey.position()));
        self.prove_best(survey, &proof);
        if survey.bounds().exact().is_none() {
            Self::estimate(survey, &at_most_nodes(budget.share(even), ESTIMATE_NODES));
        } else if graded {
            self.prove_equals(survey, &proof);
        }
    }
}

impl Review {
    /// The review that follows from a survey of each unfinished position of `game`.
    fn of(game: &Game, surveys: &[Survey]) -> Self {
        let judge =
            |(survey, &column): (&Survey, _)| Some(MoveReview::of(survey, survey.get(column)?));
        let moves = surveys.iter().zip(game.moves()).filter_map(judge).collect();
        let end = game.status().is_over().then(|| Standing::at_the_end(game.status()));
        let graph = surveys.iter().map(Standing::of).chain(end).collect();
        Self { game: game.clone(), moves, graph }
    }
}
