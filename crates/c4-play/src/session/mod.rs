//! The game loop's state machine. It has no threads, clock or I/O: each call changes the state
//! and returns the [`Effect`]s that a [`Driver`](crate::Driver) then carries out.

mod input;
mod permit;
mod remote;
mod review;
#[cfg(test)]
mod tests;
mod view;
mod work;

use std::mem;

use c4_core::{Column, MoveError, Status};

pub use input::{Input, Refusal};
pub use view::{
    Abilities, Connection, Event, OnlineView, Pending, Retry, ReviewView, Tally, Verdicts, View,
};
pub use work::{Answer, Job, Ticket};

use crate::online::ClientMessage;
use crate::{SavedGame, Seat, Seats};
use remote::Link;
use review::Shelved;

/// Something that a [`Session`] wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Start this job, and bring back its answers under this ticket.
    Work(Ticket, Job),
    /// Stop the job in hand.
    Cancel,
    /// Put the game on disk.
    Save(SavedGame),
    /// Leave what was saved alone: later saves are of another game.
    NextFile,
    /// Send this to the server.
    Send(ClientMessage),
    /// Close the connection.
    Disconnect,
    /// Tell the front end.
    Tell(Event),
}

/// A series of games between two seats, with the coach at hand.
#[derive(Debug, Default)]
pub struct Session {
    saved: SavedGame,
    /// The games before this one.
    tally: Tally,
    paused: bool,
    verdicts_on: bool,
    /// The hint and the verdicts belong to the board shown, and go when it changes.
    hint: Option<Pending<c4_ai::coach::Hint>>,
    verdicts: Verdicts,
    review: Option<ReviewView>,
    shelved: Option<Shelved>,
    link: Option<Link>,
    /// What the engine is working on, under `ticket`.
    job: Option<Job>,
    ticket: Ticket,
    effects: Vec<Effect>,
}

impl Session {
    /// Puts a game on the board, and begins a new series with it.
    pub fn open(&mut self, saved: SavedGame) -> Vec<Effect> {
        self.disconnect();
        self.begin(SavedGame { seats: saved.seats.local(), ..saved }, Tally::default());
        self.conclude()
    }

    /// Does what the player asks.
    ///
    /// # Errors
    ///
    /// If it is not allowed now. Nothing has changed then.
    pub fn apply(&mut self, input: Input) -> Result<Vec<Effect>, Refusal> {
        self.permit(input)?;
        match input {
            Input::Play(column) if self.review.is_some() => self.propose(column),
            Input::Play(column) if self.link.is_some() => self.send_move(column),
            Input::Play(column) => {
                self.drop_disc(column, None)?;
                self.game_changed();
            }
            Input::Undo if self.link.is_some() => self.send(ClientMessage::Undo),
            Input::Undo => self.undo(),
            Input::Redo => self.redo(),
            Input::Restart => self.next_game(self.saved.seats, self.standing()),
            Input::Rematch if self.link.is_some() => self.send(ClientMessage::Rematch),
            Input::Rematch => self.next_game(self.saved.seats.swapped(), self.standing().swapped()),
            Input::Pause(paused) => self.paused = paused,
            Input::Hint if self.hint.as_ref().and_then(Pending::ready).is_some() => {
                self.tell(Event::Hinted);
            }
            Input::Hint => self.hint = Some(Pending::Working),
            Input::Verdicts(on) => (self.verdicts_on, self.verdicts) = (on, Verdicts::default()),
            Input::Resign => self.send(ClientMessage::Resign),
            Input::Answer(true) => self.send(ClientMessage::Accept),
            Input::Answer(false) => self.send(ClientMessage::Decline),
            Input::Leave => self.disconnect(),
            Input::Review => self.open_review(),
            Input::Step(step) => self.step(step),
            Input::TryAgain => self.try_again(),
            Input::PlayOn => self.play_on(),
            Input::CloseReview => self.close_review(),
        }
        Ok(self.conclude())
    }

    /// What there is to show.
    pub fn view(&self) -> View {
        View {
            game: self.shown(),
            status: self.saved.status(),
            resigned: self.saved.resigned,
            seats: self.saved.seats,
            tally: self.standing(),
            thinking: matches!(self.job, Some(Job::Move(..))),
            paused: self.paused,
            hint: self.hint.clone(),
            verdicts: self.shows_verdicts().then(|| self.verdicts.clone()),
            review: self.review.clone(),
            online: self.link.as_ref().map(|link| link.view.clone()),
            can: self.abilities(),
        }
    }

    /// The whole game, whatever step of it a review shows.
    pub const fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// Whether an answer is due from the engine or the server, with no person to wait for.
    pub fn is_busy(&self) -> bool {
        self.job.is_some() || self.link.as_ref().is_some_and(Link::is_busy)
    }

    fn standing(&self) -> Tally {
        self.tally.with(self.saved.status())
    }

    fn seat_to_move(&self) -> Option<Seat> {
        match self.saved.status() {
            Status::Playing(color) => Some(self.saved.seats[color]),
            Status::Won(_) | Status::Draw => None,
        }
    }

    fn next_game(&mut self, seats: Seats, tally: Tally) {
        self.begin(SavedGame::new(self.saved.game.rules(), seats), tally);
    }

    fn begin(&mut self, saved: SavedGame, tally: Tally) {
        (self.saved, self.tally) = (saved, tally);
        (self.paused, self.review, self.shelved) = (false, None, None);
        self.void_ticket();
        self.forget_advice();
        self.effects.push(Effect::NextFile);
        self.tell(Event::Started);
    }

    fn drop_disc(&mut self, column: Column, proven: Option<bool>) -> Result<(), MoveError> {
        let Status::Playing(color) = self.saved.status() else { return Err(MoveError::GameOver) };
        let cell = self.saved.game.play(column)?;
        self.tell(Event::Moved { color, cell, proven });
        Ok(())
    }

    /// How many discs an undo takes back: to the last human turn, or one if there is no human.
    fn undo_depth(&self) -> Option<usize> {
        let (game, seats) = (&self.saved.game, self.saved.seats);
        let last = game.position().get(game.last_cell()?)?;
        let depth = if seats[last] == Seat::Human || !seats.has_human() { 1 } else { 2 };
        (depth <= game.moves().len()).then_some(depth)
    }

    fn undo(&mut self) {
        // A resignation is taken back by itself, as a last move would be.
        let depth = if self.saved.resigned.is_some() { 0 } else { self.undo_depth().unwrap_or(0) };
        self.saved.counts &= !self.saved.status().is_over();
        self.saved.resigned = None;
        self.paused = !self.saved.seats.has_human();
        self.take_back(depth);
        self.game_changed();
    }

    fn take_back(&mut self, depth: usize) {
        for _ in 0..depth {
            self.saved.game.undo();
        }
        self.tell(Event::TookBack(depth));
    }

    fn redo(&mut self) {
        while let Some(color) = self.saved.game.position().to_move()
            && self.saved.game.redo().is_some()
            && let Some(cell) = self.saved.game.last_cell()
        {
            self.tell(Event::Moved { color, cell, proven: None });
            if !self.saved.seats.has_human() || self.seat_to_move() == Some(Seat::Human) {
                break;
            }
        }
        self.game_changed();
    }

    /// Follows every change to the game itself.
    fn game_changed(&mut self) {
        self.void_ticket();
        self.forget_advice();
        self.effects.push(Effect::Save(self.saved.clone()));
        if self.saved.status().is_over() {
            self.tell(Event::Finished);
        }
    }

    fn forget_advice(&mut self) {
        (self.hint, self.verdicts) = (None, Verdicts::default());
    }

    fn tell(&mut self, event: Event) {
        self.effects.push(Effect::Tell(event));
    }

    /// Ends every public call that changes the state.
    fn conclude(&mut self) -> Vec<Effect> {
        self.schedule();
        mem::take(&mut self.effects)
    }
}
