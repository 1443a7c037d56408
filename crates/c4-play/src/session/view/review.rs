//! What a review shows.

use std::sync::Arc;

use c4_ai::coach::{Attempt, MoveReview, Review, Standing};
use c4_core::{Color, Column, Game};

use super::advice::Pending;

/// An open review. Moves are numbered from the first disc on the board, so in a game that starts
/// from four discs the first is move 5.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    /// How much of the work is done, from 0 to 1.
    pub progress: f32,
    /// The grades, once the work is done.
    pub review: Option<Arc<Review>>,
    /// The move under discussion, or `start` if there is none.
    pub number: usize,
    /// The discs of the start position.
    pub start: usize,
    /// The game's last move.
    pub last: usize,
    /// Present while the player looks for a better move than the one under discussion.
    pub retry: Option<Retry>,
    /// Whether the better move in place of that one may be named.
    pub answer_shown: bool,
    /// Whether every better move may be named.
    pub all_answers_shown: bool,
    /// The side whose mistakes come first: that of the one person in the game.
    student: Option<Color>,
}

/// A second try at a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Retry {
    /// The board is as it was before the mistake.
    Choosing,
    /// The board shows the column proposed. Another can be proposed in its place.
    Tried(Column, Pending<Attempt>),
}

impl ReviewView {
    pub(in crate::session) fn at_the_end_of(game: &Game, student: Option<Color>) -> Self {
        Self {
            progress: 0.0,
            review: None,
            number: game.position().ply(),
            start: game.start().ply(),
            last: game.position().ply(),
            retry: None,
            answer_shown: false,
            all_answers_shown: false,
            student,
        }
    }

    /// The grade of the move under discussion, once it is known.
    pub fn current(&self) -> Option<&MoveReview> {
        self.graded(self.number)
    }

    /// Whether move `number` is known to be a mistake or a blunder.
    pub fn is_mistake(&self, number: usize) -> bool {
        self.graded(number).is_some_and(|played| played.grade().is_error())
    }

    /// The player's next mistake, going round to the first; or anyone's, if they made none.
    pub fn next_mistake(&self) -> Option<usize> {
        let numbers = (self.number + 1..=self.last).chain(self.start + 1..=self.number);
        let mut mistakes = numbers.filter(|&number| self.is_mistake(number));
        let is_own = |number: &usize| self.graded(*number).map(MoveReview::color) == self.student;
        mistakes.clone().find(is_own).or(mistakes.next())
    }

    /// Who is winning on the board shown, if that is known.
    pub fn standing(&self) -> Option<Standing> {
        let graph = self.review.as_ref()?.graph();
        match &self.retry {
            None => graph.get(self.number - self.start).copied(),
            Some(Retry::Choosing) => graph.get(self.number - 1 - self.start).copied(),
            Some(Retry::Tried(_, attempt)) => attempt.ready().map(Attempt::standing),
        }
    }

    /// The move with most to teach.
    pub(in crate::session) fn key_moment(&self) -> Option<usize> {
        let review = self.review.as_ref()?;
        review.deciding_move().map(|index| review.moves()[index].number())
    }

    fn graded(&self, number: usize) -> Option<&MoveReview> {
        self.review.as_ref()?.moves().get(number.checked_sub(self.start + 1)?)
    }
}
