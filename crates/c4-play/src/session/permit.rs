//! Which inputs are allowed when. Refusals and enabled controls both come from here.

use c4_core::{Column, MoveError};

use super::{Abilities, Connection, Input, Refusal, Retry, ReviewView, Session};
use crate::Seat;
use crate::online::{Offer, Presence};

type Permit = Result<(), Refusal>;

fn require(condition: bool, refusal: impl Into<Refusal>) -> Permit {
    if condition { Ok(()) } else { Err(refusal.into()) }
}

impl Session {
    pub(super) fn permit(&self, input: Input) -> Permit {
        let (game, over) = (&self.saved.game, self.saved.status().is_over());
        match input {
            Input::Play(column) => self.permit_column(column),
            Input::Undo => self.permit_undo(),
            Input::Redo => {
                self.permit_offline()?;
                require(self.review.is_none(), Refusal::InReview)?;
                require(!game.undone().is_empty() && !over, Refusal::NothingToRedo)
            }
            Input::Restart => self.permit_offline(),
            Input::Rematch if self.link.is_some() => {
                require(over, Refusal::NotUntilOver)?;
                self.permit_offer(Offer::Rematch)
            }
            Input::Pause(_) => {
                require(!self.saved.seats.has_human(), Refusal::NothingToPause)?;
                require(!over, MoveError::GameOver)
            }
            Input::Hint => self.permit_hint(),
            Input::Verdicts(true) => self.permit_coach(),
            Input::Resign => self.permit_server().and(require(!over, MoveError::GameOver)),
            Input::Answer(_) => {
                let question = self.link.as_ref().and_then(|link| link.view.question());
                require(question.is_some(), Refusal::NothingToAnswer).and(self.permit_server())
            }
            Input::Leave => require(self.link.is_some(), Refusal::OnlyOnline),
            Input::Review => {
                self.permit_coach()?;
                require(
                    !game.moves().is_empty() || self.shelved.is_some(),
                    Refusal::NothingToReview,
                )
            }
            Input::Step(_) | Input::CloseReview => self.permit_review().map(drop),
            Input::TryAgain => require(self.permit_review()?.is_at_mistake(), Refusal::NoMistake),
            Input::PlayOn => {
                self.permit_review()?;
                require(!self.shown().status().is_over(), MoveError::GameOver)
            }
            Input::Rematch | Input::Verdicts(false) => Ok(()),
        }
    }

    pub(super) fn abilities(&self) -> Abilities {
        let can = |input| self.permit(input).is_ok();
        Abilities {
            play: self.permit_turn().is_ok(),
            undo: can(Input::Undo),
            redo: can(Input::Redo),
            restart: can(Input::Restart),
            rematch: can(Input::Rematch),
            pause: can(Input::Pause(true)),
            hint: can(Input::Hint),
            verdicts: can(Input::Verdicts(true)),
            resign: can(Input::Resign),
            review: can(Input::Review),
            try_again: can(Input::TryAgain),
            play_on: can(Input::PlayOn),
            back_to_review: self.returns_to_review(),
        }
    }

    /// Verdicts would give the answer away while the player looks for it.
    pub(super) fn shows_verdicts(&self) -> bool {
        let retrying = self.review.as_ref().is_some_and(|open| open.retry.is_some());
        self.verdicts_on && self.permit_coach().is_ok() && !retrying
    }

    fn permit_column(&self, column: Column) -> Permit {
        self.permit_turn()?;
        match self.before_mistake() {
            Some(game) => game.position().after(column)?,
            None => self.saved.game.position().after(column)?,
        };
        Ok(())
    }

    fn permit_turn(&self) -> Permit {
        if let Some(open) = &self.review {
            return require(open.retry.is_some(), Refusal::InReview);
        }
        let seat = self.seat_to_move().ok_or(MoveError::GameOver)?;
        if self.link.is_some() {
            self.permit_server()?;
        }
        require(seat == Seat::Human, Refusal::NotYourTurn)
    }

    fn permit_undo(&self) -> Permit {
        require(self.review.is_none(), Refusal::InReview)?;
        let possible = self.undo_depth().is_some() || self.saved.resigned.is_some();
        require(possible, Refusal::NothingToUndo)?;
        if self.link.is_some() {
            require(!self.saved.status().is_over(), MoveError::GameOver)?;
            self.permit_offer(Offer::Undo)?;
        }
        Ok(())
    }

    fn permit_hint(&self) -> Permit {
        self.permit_coach()?;
        match &self.review {
            Some(ReviewView { retry: Some(Retry::Tried(..)), .. }) => Err(Refusal::InReview),
            Some(_) => require(!self.shown().status().is_over(), MoveError::GameOver),
            None => {
                let seat = self.seat_to_move().ok_or(MoveError::GameOver)?;
                require(seat == Seat::Human || self.paused, Refusal::NotYourTurn)
            }
        }
    }

    fn permit_coach(&self) -> Permit {
        require(self.link.is_none() || self.saved.status().is_over(), Refusal::NotUntilOver)
    }

    fn permit_review(&self) -> Result<&ReviewView, Refusal> {
        self.review.as_ref().ok_or(Refusal::NoReview)
    }

    fn permit_offline(&self) -> Permit {
        require(self.link.is_none(), Refusal::NotOnline)
    }

    fn permit_server(&self) -> Permit {
        let link = self.link.as_ref().ok_or(Refusal::OnlyOnline)?;
        require(link.view.connection == Connection::Connected, Refusal::NotConnected)?;
        // With one message under way at a time, an `error` can only be about that one.
        require(!link.is_busy(), Refusal::Unconfirmed)
    }

    fn permit_offer(&self, offer: Offer) -> Permit {
        self.permit_server()?;
        let online = &self.link.as_ref().ok_or(Refusal::OnlyOnline)?.view;
        require(online.opponent == Presence::Here, Refusal::NoOpponent)?;
        // Asking for the rematch that the opponent has asked for accepts it.
        let agreed = offer == Offer::Rematch && online.question() == Some(offer);
        require(online.offer.is_none() || agreed, Refusal::AlreadyAsked)
    }
}
