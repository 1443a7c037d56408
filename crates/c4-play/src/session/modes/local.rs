//! A game at this keyboard: between people, computers, or one of each.

use c4_ai::Level;
use c4_core::{MoveError, Position};

use super::{Behavior, Transition};
use crate::saved::SavedGame;
use crate::seat::{Seat, Seats};
use crate::session::effect::Effects;
use crate::session::input::{Input, Refusal, require};
use crate::session::series::Series;
use crate::session::view::{GameView, ModeView, View};
use crate::session::work::{Answer, EngineError, Job};

#[derive(Debug)]
pub(in crate::session) struct LocalGame {
    series: Series,
    paused: bool,
    /// Whether it is played on from a review, which waits behind it.
    from_review: bool,
}

impl LocalGame {
    pub(in crate::session) const fn new(series: Series) -> Self {
        Self { series, paused: false, from_review: false }
    }

    pub(in crate::session) fn from_review(series: Series) -> Self {
        Self { from_review: true, ..Self::new(series) }
    }

    fn undo(&mut self, effects: &mut Effects) {
        let depth = self.series.undo_depth().unwrap_or(0);
        self.series.saved.counts &= !self.series.is_over();
        self.series.saved.resigned = None;
        self.paused = !self.series.saved.seats.has_human();
        self.series.take_back(depth, effects);
        self.series.commit(effects);
    }

    fn redo(&mut self, effects: &mut Effects) {
        while self.series.redo_disc(effects) {
            let has_human = self.series.saved.seats.has_human();
            if !has_human || self.series.seat_to_move() == Ok(Seat::Human) {
                break;
            }
        }
        self.series.commit(effects);
    }

    /// Readies this mode for another game, and gives its empty board.
    fn next_game(&mut self, seats: Seats) -> SavedGame {
        self.paused = false;
        self.from_review = false;
        SavedGame::new(self.series.saved.game.rules(), seats)
    }

    /// The level whose move is awaited.
    fn thinker(&self) -> Option<Level> {
        self.series.seat_to_move().ok()?.level().filter(|_| !self.paused)
    }
}

impl Behavior for LocalGame {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        let SavedGame { game, seats, .. } = &self.series.saved;
        match input {
            Input::Play(column) => self.series.permit_move(column),
            Input::Undo => self.series.undo_depth().map(drop),
            Input::Redo => {
                require(!game.undone().is_empty() && !self.series.is_over(), Refusal::NothingToRedo)
            }
            Input::Pause(_) => {
                require(!seats.has_human() || self.paused, Refusal::NothingToPause)?;
                require(!self.series.is_over(), MoveError::GameOver)
            }
            Input::Hint => {
                let seat = self.series.seat_to_move()?;
                require(seat == Seat::Human || self.paused, Refusal::NotYourTurn)
            }
            Input::OpenReview(_) => {
                require(!game.moves().is_empty() || self.from_review, Refusal::NothingToReview)
            }
            Input::Restart | Input::Rematch | Input::Verdicts(_) => Ok(()),
            _ => Err(input.out_of_place()),
        }
    }

    fn apply(&mut self, input: Input, effects: &mut Effects) -> Transition {
        let seats = self.series.saved.seats;
        match input {
            Input::Play(column) => {
                if self.series.drop_disc(column, None, effects).is_ok() {
                    self.series.commit(effects);
                }
            }
            Input::Undo => self.undo(effects),
            Input::Redo => self.redo(effects),
            Input::Pause(paused) => self.paused = paused,
            Input::Restart => {
                let saved = self.next_game(seats);
                self.series.restart(saved, effects);
                return Transition::NewGame;
            }
            Input::Rematch => {
                let saved = self.next_game(seats.swapped());
                self.series.rematch(saved, effects);
                return Transition::NewGame;
            }
            Input::OpenReview(_) if self.from_review => return Transition::Close,
            Input::OpenReview(opening) => {
                return Transition::Review(self.series.saved.clone(), opening);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn show(&self, view: &mut View) {
        let game = GameView {
            thinking: self.thinker().is_some(),
            paused: self.paused,
            from_review: self.from_review,
        };
        *view = View { mode: ModeView::Game(game), ..self.series.view() };
    }

    fn position(&self) -> Position {
        self.series.saved.game.position().clone()
    }

    fn series(&self) -> Option<&Series> {
        Some(&self.series)
    }

    fn job(&self) -> Option<Job> {
        self.thinker().map(|level| Job::Move(self.position(), level))
    }

    fn accept(&mut self, answer: Answer, effects: &mut Effects) -> Result<(), EngineError> {
        if let Answer::Move(choice) = answer {
            // No other level promises anything.
            let proven = (self.thinker() == Some(Level::Perfect)).then_some(choice.is_proven());
            self.series.drop_disc(choice.column(), proven, effects)?;
            self.series.commit(effects);
        }
        Ok(())
    }

    fn give_up(&mut self) -> Transition {
        self.paused = true;
        Transition::Stay
    }
}
