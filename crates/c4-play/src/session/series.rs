//! The game on the board and the results before it: what a local and an online game both keep.

use std::mem;
use std::time::Duration;

use c4_core::{Color, Column, MoveError, Status};
use c4_online::{Clock, GameEnd, RoomTally, Terms};

use super::effect::{Effect, Effects, Event, GameId};
use super::input::{Refusal, require};
use super::scoreboard::Scoreboard;
use super::view::{SHORT_OF_TIME, View};
use crate::ladder::{Ladder, LevelOffer};
use crate::played::Played;
use crate::rating::Glicko;
use crate::saved::SavedGame;
use crate::seat::Seat;

#[derive(Clone, Debug, Default)]
pub(super) struct Series {
    id: GameId,
    pub(super) saved: SavedGame,
    /// The games before this one.
    earlier: Scoreboard,
    /// The player's results before this game.
    ladder: Ladder,
    /// Whether this game had ended before the series began, and so is among those already.
    is_old: bool,
    /// Whether the last move is proved best, if the perfect level made it.
    pub(super) proven: Option<bool>,
    /// The time of this turn so far. The game's clock stays as it was when the turn began.
    spent: Duration,
    /// Whether a disc has been dropped since this game was put on the board.
    pub(super) is_played: bool,
}

impl Series {
    /// A series whose first game is `saved`.
    pub(super) fn begin(saved: SavedGame, effects: &mut Effects) -> Self {
        Self {
            id: effects.begin_game(),
            is_old: saved.status().is_over(),
            saved,
            ..Self::default()
        }
    }

    /// This series, for a player who comes to it from `ladder`.
    pub(super) fn after(mut self, ladder: Ladder) -> Self {
        self.ladder = ladder;
        if self.saved.game.position().ply() == 0 {
            self.match_opponent();
        }
        self
    }

    /// Gives a matched opponent the player's rating.
    pub(super) fn match_opponent(&mut self) {
        if let Some(rating) = self.ladder.rating {
            self.saved.seats = self.saved.seats.matched_to(rating.points);
        }
    }

    /// The player's rating, and what this game has added to it.
    pub(super) fn rating(&self) -> (Option<Glicko>, Option<i32>) {
        let (before, now) = (self.ladder.rating, self.ladder().rating);
        let gain = now.zip(before).filter(|(now, before)| now != before);
        let gain = gain.map(|(now, before)| i32::from(now.points) - i32::from(before.points));
        (now.filter(|rating| rating.is_known()), gain)
    }

    /// Goes on to another game between the same players.
    pub(super) fn go_on(&mut self, saved: SavedGame, changes_colors: bool, effects: &mut Effects) {
        let earlier = if changes_colors { self.tally().swapped() } else { self.tally() };
        *self = Self { earlier, ..Self::begin(saved, effects).after(self.ladder()) };
    }

    /// Lets a game that has ended be played on. Its result stands, and no later one counts.
    pub(super) fn reopen(&mut self) {
        if self.is_over() {
            (self.ladder, self.saved.counts) = (self.ladder(), false);
        }
    }

    /// Takes up the results of a room, which include this game's.
    pub(super) fn take_tally(&mut self, tally: RoomTally) {
        self.earlier = self.earlier.before(tally, self.saved.result());
    }

    /// Forgets the results so far, which were against someone else.
    pub(super) fn clear_tally(&mut self) {
        self.earlier = Scoreboard::default();
    }

    /// The level to offer, if this game has just made a run of results long enough.
    pub(super) fn offer(&self) -> Option<LevelOffer> {
        self.played().filter(|game| game.counts && matches!(game.opponent, Seat::Computer(_)))?;
        self.ladder().offer(self.saved.game.rules())
    }

    pub(super) const fn id(&self) -> GameId {
        self.id
    }

    pub(super) fn is_over(&self) -> bool {
        self.saved.status().is_over()
    }

    /// Whether each side has moved, and the game goes on.
    pub(super) fn is_under_way(&self) -> bool {
        self.saved.terms.is_begun(self.saved.game.position()) && !self.is_over()
    }

    /// The colour of whoever drops the next disc.
    pub(super) fn actor(&self) -> Result<Color, MoveError> {
        let actor = self.saved.terms.actor(self.saved.game.position());
        actor.filter(|_| !self.is_over()).ok_or(MoveError::GameOver)
    }

    pub(super) fn seat_to_move(&self) -> Result<Seat, MoveError> {
        Ok(self.saved.seats[self.actor()?])
    }

    /// Whether the person at this keyboard may take red.
    pub(super) fn permit_taking_red(&self) -> Result<(), Refusal> {
        require(self.saved.terms.may_take_red(self.saved.game.position()), Refusal::NoPick)?;
        require(self.seat_to_move()? == Seat::Human, Refusal::NotYourTurn)
    }

    /// The players change colours, and the discs stay.
    pub(super) fn take_red(&mut self, effects: &mut Effects) {
        let saved = &mut self.saved;
        (saved.seats, saved.names) = (saved.seats.swapped(), saved.names.swapped());
        (saved.terms.swapped, self.earlier) = (true, self.earlier.swapped());
        effects.tell(Event::Notice(format!("{} took red", self.view().name(Color::Red))));
    }

    /// Adds `time` to this turn, and gives the end of the game if that is all its player had.
    pub(super) fn spend(&mut self, time: Duration, effects: &mut Effects) -> Option<GameEnd> {
        let had_plenty = self.time_left() > Some(SHORT_OF_TIME);
        self.spent += time;
        let (_, end) = self.terms_now();
        let is_short = end.is_none() && self.time_left() <= Some(SHORT_OF_TIME);
        if had_plenty && is_short && self.seat_to_move() == Ok(Seat::Human) {
            effects.tell(Event::Notice(format!("{} seconds left", SHORT_OF_TIME.as_secs())));
        }
        end
    }

    /// The time after which the clock that runs shows another second.
    pub(super) fn due(&self) -> Option<Duration> {
        next_second(self.time_left()?)
    }

    /// What is on the clock that runs.
    fn time_left(&self) -> Option<Duration> {
        let (terms, _) = self.terms_now();
        let color = terms.running(self.saved.game.position()).filter(|_| !self.is_over())?;
        Some(terms.clock?.left(color))
    }

    pub(super) const fn set_clock(&mut self, clock: Option<Clock>) {
        (self.saved.terms.clock, self.spent) = (clock, Duration::ZERO);
    }

    pub(super) fn end_early(&mut self, end: GameEnd, effects: &mut Effects) {
        self.end_turn();
        self.saved.early = Some(end);
        self.commit(effects);
    }

    fn terms_now(&self) -> (Terms, Option<GameEnd>) {
        let mut terms = self.saved.terms;
        let end = terms.elapse(self.saved.game.position(), self.spent);
        (terms, end)
    }

    fn end_turn(&mut self) {
        self.saved.terms.elapse(self.saved.game.position(), mem::take(&mut self.spent));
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
        self.saved.game.position().after(column)?;
        self.end_turn();
        self.saved.terms.punch(self.saved.game.position());
        let cell = self.saved.game.play(column)?;
        (self.proven, self.is_played) = (proven, true);
        effects.tell(Event::Moved { color, cell, proven });
        Ok(())
    }

    /// Drops the disc that was last taken back, and says whether there was one.
    pub(super) fn redo_disc(&mut self, effects: &mut Effects) -> bool {
        self.end_turn();
        let game = &mut self.saved.game;
        let Some(color) = game.position().to_move() else { return false };
        let Some(cell) = game.redo().and_then(|_| game.last_cell()) else { return false };
        effects.tell(Event::Moved { color, cell, proven: None });
        true
    }

    /// How many discs an undo takes back: to the last human turn, or one if there is no human.
    /// An early end is taken back by itself, as a last move would be; a fair opening never is.
    pub(super) fn undo_depth(&self) -> Result<usize, Refusal> {
        let SavedGame { game, seats, early, terms, .. } = &self.saved;
        if early.is_some() {
            return Ok(0);
        }
        let last = game.last_cell().and_then(|cell| game.position().get(cell));
        let last = last.ok_or(Refusal::NothingToUndo)?;
        let depth = if seats[last] == Seat::Human || !seats.has_human() { 1 } else { 2 };
        let kept = terms.placed().max(game.start().ply());
        require(kept + depth <= game.position().ply(), Refusal::NothingToUndo)?;
        Ok(depth)
    }

    pub(super) fn take_back(&mut self, depth: usize, effects: &mut Effects) {
        self.end_turn();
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
        let (terms, _) = self.terms_now();
        let seconds = |clock: Clock| Color::ALL.map(|color| whole_seconds(clock.left(color)));
        View {
            game: self.saved.game.clone(),
            status: self.saved.status(),
            early: self.saved.early,
            terms: Terms { swapped: terms.swapped, ..terms.afresh() },
            clocks: terms.clock.map(seconds),
            seats: self.saved.seats,
            names: self.saved.names.clone(),
            tally: self.tally(),
            ..View::default()
        }
    }

    fn played(&self) -> Option<Played> {
        Played::of(&self.saved, Default::default()).filter(|_| !self.is_old)
    }

    fn ladder(&self) -> Ladder {
        self.played().iter().fold(self.ladder, Ladder::with)
    }

    fn tally(&self) -> Scoreboard {
        self.earlier.with(self.saved.result())
    }
}

/// A countdown shows 0 only when it has run out.
pub(super) fn whole_seconds(left: Duration) -> u64 {
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

/// The time after which a countdown shows another second.
pub(super) fn next_second(left: Duration) -> Option<Duration> {
    Some(left - Duration::from_secs(whole_seconds(left).checked_sub(1)?))
}
