//! Stepping through a game, trying a mistake again, and playing on from there.

use c4_ai::Level;
use c4_ai::coach::MoveReview;
use c4_core::{Color, Column, Game};

use super::{Job, Pending, Retry, ReviewView, Session, Tally};
use crate::{SavedGame, Seat, Seats};

/// Who plays on against someone whose reviewed game was not against the computer.
const SPARRING_PARTNER: Level = Level::Hard;

/// A review, put aside with its game while the player plays on from it.
#[derive(Debug)]
pub(super) struct Shelved {
    saved: SavedGame,
    tally: Tally,
    review: ReviewView,
}

impl ReviewView {
    /// The grade of the move under discussion, once it is known.
    pub fn current(&self) -> Option<&MoveReview> {
        self.graded(self.step)
    }

    /// The step of the next mistake or blunder after this one, going round to the first.
    pub fn next_mistake(&self) -> Option<usize> {
        self.mistakes().next()
    }

    /// As [`next_mistake`](Self::next_mistake), among the moves of `color`.
    pub fn next_mistake_by(&self, color: Color) -> Option<usize> {
        self.mistakes().find(|&step| self.graded(step).is_some_and(|it| it.color() == color))
    }

    /// Whether the move that led to `step` is known to be a mistake or a blunder.
    pub fn is_mistake(&self, step: usize) -> bool {
        self.graded(step).is_some_and(|played| played.grade().is_error())
    }

    pub(super) fn is_at_mistake(&self) -> bool {
        self.is_mistake(self.step)
    }

    fn mistakes(&self) -> impl Iterator<Item = usize> {
        (self.step + 1..=self.steps).chain(1..=self.step).filter(|&step| self.is_mistake(step))
    }

    fn graded(&self, step: usize) -> Option<&MoveReview> {
        self.review.as_ref()?.moves().get(step.checked_sub(1)?)
    }
}

impl Session {
    /// The game as far as it is on the board.
    pub(super) fn shown(&self) -> Game {
        match &self.review {
            None => self.saved.game.clone(),
            Some(ReviewView { retry: None, step, .. }) => self.replay(*step, None),
            Some(ReviewView { retry: Some(Retry::Choosing), step, .. }) => {
                self.replay(step - 1, None)
            }
            Some(ReviewView { retry: Some(Retry::Tried(column, _)), step, .. }) => {
                self.replay(step - 1, Some(*column))
            }
        }
    }

    /// The game before the mistake that is being tried again, if one is.
    pub(super) fn before_mistake(&self) -> Option<Game> {
        let open = self.review.as_ref().filter(|open| open.retry.is_some())?;
        Some(self.replay(open.step - 1, None))
    }

    fn replay(&self, steps: usize, then: Option<Column>) -> Game {
        let mut game = Game::from_start(self.saved.game.start().clone());
        for column in self.saved.game.moves().iter().copied().take(steps).chain(then) {
            let played = game.play(column);
            debug_assert!(played.is_ok(), "each of these moves was checked when it was made");
        }
        game
    }

    pub(super) fn review_job(&self) -> Option<Job> {
        match self.review.as_ref()? {
            ReviewView { review: None, .. } => Some(Job::Review(self.saved.game.clone())),
            ReviewView { retry: Some(Retry::Tried(column, Pending::Working)), .. } => {
                Some(Job::Judge(self.before_mistake()?.position().clone(), *column))
            }
            _ => None,
        }
    }

    pub(super) const fn returns_to_review(&self) -> bool {
        self.shelved.is_some()
    }

    pub(super) fn open_review(&mut self) {
        if let Some(Shelved { saved, tally, review }) = self.shelved.take() {
            self.begin(saved, tally);
            self.review = Some(review);
        } else if self.review.is_none() {
            let steps = self.saved.game.moves().len();
            self.review =
                Some(ReviewView { progress: 0.0, review: None, step: steps, steps, retry: None });
        }
    }

    pub(super) fn close_review(&mut self) {
        self.review = None;
        self.forget_advice();
    }

    pub(super) fn step(&mut self, step: usize) {
        self.turn_to(|open| (open.step, open.retry) = (step.min(open.steps), None));
    }

    pub(super) fn try_again(&mut self) {
        self.turn_to(|open| open.retry = Some(Retry::Choosing));
    }

    pub(super) fn propose(&mut self, column: Column) {
        self.turn_to(|open| open.retry = Some(Retry::Tried(column, Pending::Working)));
    }

    fn turn_to(&mut self, change: impl FnOnce(&mut ReviewView)) {
        if let Some(open) = &mut self.review {
            change(open);
            self.forget_advice();
        }
    }

    pub(super) fn play_on(&mut self) {
        let (game, seats) = (self.shown(), self.sparring_seats());
        self.disconnect();
        let Some(review) = self.review.take() else { return };
        let review = ReviewView { retry: None, ..review };
        let shelved = Shelved { saved: self.saved.clone(), tally: self.tally, review };
        self.begin(SavedGame::from_game(game, seats), Tally::default());
        self.shelved = Some(shelved);
        self.game_changed();
    }

    /// The player takes the side that erred, else their own, else the side to move.
    fn sparring_seats(&self) -> Seats {
        let seats = self.saved.seats;
        let erred = self.before_mistake().and_then(|game| game.position().to_move());
        let color = erred.or(seats.lone_human()).or(self.shown().position().to_move());
        let level = seats.yellow.level().max(seats.red.level()).unwrap_or(SPARRING_PARTNER);
        Seats::human_as(color.unwrap_or(Color::Red), Seat::Computer(level))
    }
}
