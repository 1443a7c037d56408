//! The review of a whole game.

use std::time::Duration;

use c4_core::{Color, Game, Position};

use super::slip::pass_mark;
use super::{Coach, MoveReview, Standing, Totals};
use crate::budget::{Budget, at_most_nodes, is_quickly_solved, share_for_proof};
use crate::survey::Survey;
use crate::{GameOver, Limits, Stopped, search};

const USUAL_TIME: Duration = Duration::from_secs(3);
/// Enough for one move's estimates. More would only keep the player waiting.
const ESTIMATE_NODES: u64 = 300_000;
/// The share of the time that is left which one explanation may take.
const EXPLANATION_SHARE: f64 = 0.2;

/// A grade for every move of a game, and the story that they tell.
///
/// A move's *index* counts the game's own moves from 0. Its *number*, which is the one to show,
/// counts from 1 at the first disc on the board: after a start of four discs, index 0 is move 5.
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

    /// The judgement of the move with this [`number`](MoveReview::number), if the game has one.
    #[must_use]
    pub fn move_numbered(&self, number: usize) -> Option<&MoveReview> {
        self.moves.get(self.index_of(number)?)
    }

    /// The position in which the move with this number was made. One past the last move gives the
    /// final position.
    #[must_use]
    pub fn position_before(&self, number: usize) -> Option<Position> {
        self.game.positions().nth(self.index_of(number)?)
    }

    fn index_of(&self, number: usize) -> Option<usize> {
        number.checked_sub(self.game.start().ply() + 1)
    }

    /// Who was winning at the start and after each move: one more point than there are moves.
    #[must_use]
    pub fn graph(&self) -> &[Standing] {
        &self.graph
    }

    /// How many moves of each grade `color` made.
    #[must_use]
    pub fn totals(&self, color: Color) -> Totals {
        let mut totals = Totals::default();
        for judged in self.moves.iter().filter(|judged| judged.color() == color) {
            totals.add(judged.grade(), judged.slip());
        }
        totals
    }

    /// The index of the move that decided the game: the loser's last mistake or blunder, or anyone's
    /// if nobody has won.
    #[must_use]
    pub fn deciding_move(&self) -> Option<usize> {
        let winner = self.game.status().winner();
        self.moves
            .iter()
            .rposition(|judged| judged.grade().is_error() && Some(judged.color()) != winner)
    }

    /// What to say of the move with this number, if it is the [turning
    /// point](Self::turning_point): that it `decided the game`, `was the moment to turn the game`,
    /// or while the game is not over, `was the last turning point`.
    #[must_use]
    pub fn role(&self, number: usize) -> Option<&'static str> {
        self.turning_point().filter(|judged| judged.number() == number)?;
        Some(match self.game.status().is_over() {
            _ if self.deciding_move() != self.index_of(number) => "was the moment to turn the game",
            true => "decided the game",
            false => "was the last turning point",
        })
    }

    /// Whether every grade is proved.
    #[must_use]
    pub fn is_proven(&self) -> bool {
        self.moves.iter().all(MoveReview::is_proven)
    }

    /// A sentence or two on what decided the game.
    #[must_use]
    pub fn summary(&self) -> String {
        let status = self.game.status();
        let Some(judged) = self.turning_point() else {
            return match (self.is_proven(), status.winner()) {
                _ if self.moves.is_empty() => "There are no moves to review.".to_owned(),
                (false, Some(winner)) => {
                    let open = self.graph.iter().rposition(|point| point.winner() != Some(winner));
                    let number = self.game.start().ply() + open.map_or(0, |index| index + 1);
                    format!(
                        "No clear mistake was found, but after move {number} {winner} could force a win."
                    )
                }
                (false, None) => "No clear mistake was found.".to_owned(),
                (true, Some(winner)) => format!("{winner} was winning from the start."),
                (true, None) if self.faults().next().is_some() => {
                    "No move changed the outcome of best play.".to_owned()
                }
                (true, None) => "Neither side made a mistake.".to_owned(),
            };
        };
        let (number, color) = (judged.number(), judged.color());
        let probably = if judged.is_rating_proven() { "" } else { " probably" };
        let role = self.role(number).unwrap_or_default();
        let deciding = self.deciding_move().map(|index| self.moves[index].number());
        let earlier = match deciding.filter(|&deciding| deciding != number) {
            Some(lost) => format!(" Only best play could punish move {lost}."),
            None => String::new(),
        };
        format!("Move {number}, {color}'s {},{probably} {role}.{earlier}", judged.rating())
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
        self.go_through(game, limits, true, &mut on_progress)
    }

    /// Like [`review`](Self::review), but no fault gets an [explanation](MoveReview::explanation).
    /// That takes half the time, which counts when the games come by the thousand.
    ///
    /// # Errors
    ///
    /// [`Stopped`] if the limits' [`Stop`](crate::Stop) was raised.
    pub fn grade(&mut self, game: &Game, limits: &Limits) -> Result<Review, Stopped> {
        self.go_through(game, limits, false, &mut |_| {})
    }

    fn go_through(
        &mut self,
        game: &Game,
        limits: &Limits,
        explains: bool,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<Review, Stopped> {
        let budget = Budget::start(limits, game.rules(), USUAL_TIME);
        let total = game.moves().len();
        on_progress(Progress { done: 0, total });

        // From the last move back: each position's score is that of the move before it, and its
        // subtree is in the table when the earlier and harder positions need it.
        let mut surveys: Vec<Survey> = Vec::with_capacity(total + 1);
        let mut moves = Vec::with_capacity(total);
        let positions: Vec<Position> = game.positions().collect();
        for (index, position) in positions.iter().enumerate().rev() {
            // The last position has no survey if the game is over.
            if let Ok(mut survey) = Self::first_look(position, &budget) {
                let played = game.moves().get(index).copied();
                let later = surveys.last().map(Survey::bounds);
                if let (Some(played), Some(later)) = (played, later) {
                    survey.learn(played, -later);
                }
                let proving = later.is_none_or(|later| later.exact().is_some());
                self.settle(&mut survey, &budget, index, proving, played.is_some());
                if let Some(played) = played {
                    let budget = budget.part(EXPLANATION_SHARE);
                    let mut judged = self.judge(&mut survey, played, &budget);
                    if explains {
                        self.explain(&mut judged, &survey, &budget);
                    }
                    moves.push(judged);
                }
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
        moves.reverse();
        let end = game.status().is_over().then(|| Standing::at_the_end(game.status()));
        let graph = surveys.iter().map(Standing::of).chain(end).collect();
        self.reviewed = surveys;
        Ok(Review { game: game.clone(), moves, graph })
    }

    /// Where the solver will settle every move, a whole glance would take longer than it saves.
    fn first_look(position: &Position, budget: &Budget) -> Result<Survey, GameOver> {
        let limits = budget.rest();
        if is_quickly_solved(position.rules())
            && limits.time().is_none()
            && limits.nodes().is_none()
        {
            search::every_column(position, &limits.with_depth(1))
        } else {
            Self::glance(position, budget)
        }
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
            self.guess(survey, &at_most_nodes(budget.share(even), ESTIMATE_NODES));
        } else if graded {
            self.prove_equals(survey, &proof);
            self.prove_a_fault(survey, &proof);
        }
    }

    /// Tries to prove that some move of a solved position would be a fault, so that the choice
    /// mattered. The worst-looking moves are the quickest to refute.
    fn prove_a_fault(&mut self, survey: &mut Survey, budget: &Budget) {
        let mark = pass_mark(survey.position(), survey.bounds().lower());
        let mut findings = survey.findings().to_vec();
        findings.sort_by_key(|finding| (finding.bounds.upper() >= mark, finding.worth()));
        for finding in findings {
            if self.prove_reaches(survey, finding, mark, budget) == Some(false) {
                break;
            }
        }
    }
}
