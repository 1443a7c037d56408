//! What a review shows.

use std::sync::Arc;

use c4_ai::coach::{Answers, Attempt, Diagram, Explanation, MoveReview, Rating, Review, Standing};
use c4_core::{Color, Column, Game};

use super::aids::Pending;

/// An open review. Moves are numbered from the first disc on the board, so in a game that starts
/// from four discs the first is move 5. A *mistake* here is any fault: a slip or a blunder too.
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
    /// What is being done with that move.
    pub stage: Stage,
    /// Whether the better move in place of that one may be named.
    pub answer: Answers,
    /// Whether every better move may be named.
    pub all_answers: Answers,
    /// The side whose mistakes come first: that of the one person in the game.
    student: Option<Color>,
}

/// What a review does with the move under discussion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The board is as the move left it.
    Looking,
    /// The board shows this many moves of its refutation.
    PlayingOut(usize),
    /// The board is as it was before the move, and the player looks for a better one.
    Choosing,
    /// The board shows the column proposed. Another can be proposed in its place.
    Tried(Column, Pending<Attempt>),
}

impl Stage {
    /// Whether the player is looking for a better move.
    pub const fn is_trying(&self) -> bool {
        matches!(self, Self::Choosing | Self::Tried(..))
    }
}

impl ReviewView {
    pub(in crate::session) fn at_the_end_of(game: &Game, student: Option<Color>) -> Self {
        Self {
            progress: 0.0,
            review: None,
            number: game.position().ply(),
            start: game.start().ply(),
            last: game.position().ply(),
            stage: Stage::Looking,
            answer: Answers::Withheld,
            all_answers: Answers::Withheld,
            student,
        }
    }

    /// The judgement of the move under discussion, once it is known.
    pub fn current(&self) -> Option<&MoveReview> {
        self.review.as_ref()?.move_numbered(self.number)
    }

    /// Whether the move under discussion is known to be a mistake.
    pub fn is_at_mistake(&self) -> bool {
        self.current().is_some_and(MoveReview::is_fault)
    }

    /// Whether that move has better ones, and they may be named.
    pub fn shows_better_moves(&self) -> bool {
        self.current().is_some_and(|judged| {
            judged.rating() != Rating::Best && (self.answer == Answers::Shown || !judged.is_fault())
        })
    }

    /// The moves that show why the move under discussion is a mistake, from the board before it.
    pub fn refutation(&self) -> &[Column] {
        self.current().and_then(MoveReview::explanation).map_or(&[], Explanation::refutation)
    }

    /// What is wrong with the last move on the board, unless its words or marks would give an
    /// answer away.
    pub fn explanation(&self) -> Option<&Explanation> {
        let (judged, answer) = match &self.stage {
            Stage::Looking => (self.current()?, self.answer),
            Stage::Tried(_, attempt) => (attempt.ready()?.review(), Answers::Withheld),
            Stage::Choosing | Stage::PlayingOut(_) => return None,
        };
        judged.explanation().filter(|_| judged.diagram(answer).is_some())
    }

    /// The marks of the reason that is being played out, once the play has reached their board.
    pub fn unfolding(&self) -> Option<&Diagram> {
        let Stage::PlayingOut(shown) = self.stage else { return None };
        let diagram = self.current()?.diagram(self.answer)?;
        self.refutation()[..shown].starts_with(diagram.moves()).then_some(diagram)
    }

    /// The player's next mistake, going round to the first; or anyone's, if they made none.
    pub fn next_mistake(&self) -> Option<usize> {
        let review = self.review.as_ref()?;
        let next = |color| review.next_fault(self.number, color);
        next(self.student).or_else(|| next(None)).map(MoveReview::number)
    }

    /// Who is winning on the board shown, if that is known.
    pub fn standing(&self) -> Option<Standing> {
        let graph = self.review.as_ref()?.graph();
        match &self.stage {
            Stage::Looking => graph.get(self.number - self.start).copied(),
            Stage::Choosing => graph.get(self.number - 1 - self.start).copied(),
            Stage::Tried(_, attempt) => attempt.ready().map(Attempt::standing),
            Stage::PlayingOut(_) => None,
        }
    }

    /// The player's move with most to teach; or anyone's, if they made no mistake.
    pub(in crate::session) fn key_moment(&self) -> Option<usize> {
        let review = self.review.as_ref()?;
        let own = self.student.and_then(|color| review.first_key_moment(color));
        own.or_else(|| review.key_moments().first().copied())
    }
}
