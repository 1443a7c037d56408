//! The game on the board and the results before it: what a local and an online game both keep.

use c4_core::{Column, MoveError, Status};
use c4_online::RoomTally;

use super::effect::{Effect, Effects, Event, GameId};
use super::input::{Refusal, require};
use super::scoreboard::Scoreboard;
use super::view::View;
use crate::ladder::{LevelOffer, Streak};
use crate::saved::SavedGame;
use crate::seat::Seat;

#[derive(Clone, Debug, Default)]
pub(super) struct Series {
    id: GameId,
    pub(super) saved: SavedGame,
    /// The games before this one.
    earlier: Scoreboard,
    streak: Streak,
    /// Whether the last move is proved best, if the perfect level made it.
    pub(super) proven: Option<bool>,
}

impl Series {
    /// A series whose first game is `saved`.
    pub(super) fn begin(saved: SavedGame, effects: &mut Effects) -> Self {
        Self { id: effects.begin_game(), saved, ..Self::default() }
    }

    /// This series, for a player who comes to it with `streak`.
    pub(super) fn after(self, streak: Streak) -> Self {
        Self { streak, ..self }
    }

    /// Goes on to `saved`, in which the players keep their colours.
    pub(super) fn restart(&mut self, saved: SavedGame, effects: &mut Effects) {
        *self = Self { earlier: self.tally(), ..Self::begin(saved, effects).after(self.streak()) };
    }

    /// Goes on to `saved`, in which the players have swapped colours.
    pub(super) fn rematch(&mut self, saved: SavedGame, effects: &mut Effects) {
        *self = Self {
            earlier: self.tally().swapped(),
            ..Self::begin(saved, effects).after(self.streak())
        };
    }

    /// Takes up the results of a room, which include this game's.
    pub(super) fn take_tally(&mut self, tally: RoomTally) {
        self.earlier = Scoreboard::before(tally, self.saved.status());
    }

    /// Forgets the results so far, which were against someone else.
    pub(super) fn clear_tally(&mut self) {
        self.earlier = Scoreboard::default();
    }

    /// The level to offer, if this game has just made a run of results long enough.
    pub(super) fn offer(&self) -> Option<LevelOffer> {
        self.saved.result_against_computer().and(self.streak().offer(self.saved.game.rules()))
    }

    pub(super) const fn id(&self) -> GameId {
        self.id
    }

    pub(super) fn is_over(&self) -> bool {
        self.saved.status().is_over()
    }

    pub(super) fn seat_to_move(&self) -> Result<Seat, MoveError> {
        match self.saved.status() {
            Status::Playing(color) => Ok(self.saved.seats[color]),
            Status::Won(_) | Status::Draw => Err(MoveError::GameOver),
        }
    }

    /// Whether the person at this keyboard may drop a disc in `column`.
    pub(super) fn permit_move(&self, column: Column) -> Result<(), Refusal> {
        require(self.seat_to_move()? == Seat::Human, Refusal::NotYourTurn)?;
        self.saved.game.position().after(column)?;
        Ok(())
    }

    pub(super) fn drop_disc(
        &mut self,
        column: Column,
        proven: Option<bool>,
        effects: &mut Effects,
    ) -> Result<(), MoveError> {
        let Status::Playing(color) = self.saved.status() else { return Err(MoveError::GameOver) };
        let cell = self.saved.game.play(column)?;
        self.proven = proven;
        effects.tell(Event::Moved { color, cell, proven });
        Ok(())
    }

    /// Drops the disc that was last taken back, and says whether there was one.
    pub(super) fn redo_disc(&mut self, effects: &mut Effects) -> bool {
        let game = &mut self.saved.game;
        let Some(color) = game.position().to_move() else { return false };
        let Some(cell) = game.redo().and_then(|_| game.last_cell()) else { return false };
        effects.tell(Event::Moved { color, cell, proven: None });
        true
    }

    /// How many discs an undo takes back: to the last human turn, or one if there is no human.
    /// A resignation is taken back by itself, as a last move would be.
    pub(super) fn undo_depth(&self) -> Result<usize, Refusal> {
        let SavedGame { game, seats, resigned, .. } = &self.saved;
        if resigned.is_some() {
            return Ok(0);
        }
        let last = game.last_cell().and_then(|cell| game.position().get(cell));
        let last = last.ok_or(Refusal::NothingToUndo)?;
        let depth = if seats[last] == Seat::Human || !seats.has_human() { 1 } else { 2 };
        require(depth <= game.moves().len(), Refusal::NothingToUndo)?;
        Ok(depth)
    }

    pub(super) fn take_back(&mut self, depth: usize, effects: &mut Effects) {
        for _ in 0..depth {
            self.saved.game.undo();
        }
        self.proven = None;
        effects.tell(Event::TookBack(depth));
    }

    /// Follows every change to the game: has it saved, and tells if it has ended.
    pub(super) fn commit(&self, effects: &mut Effects) {
        effects.push(Effect::Save(self.id, self.saved.clone()));
        if self.is_over() {
            effects.tell(Event::Finished);
        }
    }

    /// The view of this game, with nothing else going on.
    pub(super) fn view(&self) -> View {
        View {
            game: self.saved.game.clone(),
            status: self.saved.status(),
            resigned: self.saved.resigned,
            seats: self.saved.seats,
            names: self.saved.names.clone(),
            tally: self.tally(),
            ..View::default()
        }
    }

    fn streak(&self) -> Streak {
        self.streak.with(&self.saved)
    }

    fn tally(&self) -> Scoreboard {
        self.earlier.with(self.saved.status())
    }
}
