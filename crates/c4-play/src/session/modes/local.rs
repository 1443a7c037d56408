//! A game at this keyboard: between people, computers, or one of each.

use std::time::Duration;

use c4_ai::Level;
use c4_ai::coach::Caution;
use c4_core::{Color, Column, Game, MoveError, Position};
use c4_online::computer::Decision;
use c4_online::{Ending, Rematch};

use super::{Behavior, Transition};
use crate::activity::Activity;
use crate::names::Name;
use crate::saved::SavedGame;
use crate::seat::{Seat, Seats};
use crate::session::effect::{Effects, Event, GameId};
use crate::session::input::{Input, Refusal, require};
use crate::session::series::Series;
use crate::session::view::{GameView, ModeView, Origin, Switches, View};
use crate::session::work::{Answer, EngineError, Job};

#[derive(Debug)]
pub(in crate::session) struct LocalGame {
    series: Series,
    paused: bool,
    /// What it is played on from, which waits behind it.
    origin: Option<Origin>,
    /// The move that waits for a yes or a no, and what is wrong with it.
    question: Option<(Column, Caution)>,
    /// The columns that have been asked about on this turn, and are not asked about again.
    cautioned: Vec<Column>,
}

impl LocalGame {
    pub(in crate::session) const fn new(series: Series) -> Self {
        Self { series, paused: false, origin: None, question: None, cautioned: Vec::new() }
    }

    pub(in crate::session) fn played_on(series: Series, origin: Origin) -> Self {
        Self { origin: Some(origin), ..Self::new(series) }
    }

    fn is_from_review(&self) -> bool {
        self.origin == Some(Origin::Review)
    }

    pub(in crate::session) fn rename(
        &mut self,
        color: Color,
        name: Option<Name>,
        effects: &mut Effects,
    ) {
        self.series.saved.names.set(color, name);
        if !self.series.is_over() {
            self.series.commit(effects);
        }
    }

    /// Drops the player's disc, or if they are to be `careful`, first asks whether they mean to.
    fn play(&mut self, column: Column, careful: bool, effects: &mut Effects) {
        let asks = careful && !self.cautioned.contains(&column);
        if asks && let Some(caution) = Caution::of(self.series.saved.game.position(), column) {
            self.cautioned.push(column);
            self.question = Some((column, caution));
            effects.tell(Event::Cautioned);
        } else if self.series.drop_disc(column, None, effects).is_ok() {
            self.commit(effects);
        }
    }

    /// Follows a move, or its taking back.
    fn commit(&mut self, effects: &mut Effects) {
        self.cautioned.clear();
        self.series.commit(effects);
    }

    /// Whether `input` is help, or is a move made with help on the screen.
    fn is_help(&self, input: Input, switches: Switches) -> bool {
        match input {
            Input::Hint | Input::Undo | Input::Verdicts(true) | Input::Threats(true) => true,
            Input::OpenReview(_) => !self.is_from_review(),
            Input::Play(_) => switches.verdicts || switches.threats,
            _ => false,
        }
    }

    fn mark_assisted(&mut self, effects: &mut Effects) {
        let saved = &mut self.series.saved;
        if !saved.assisted && saved.seats.has_human() && !saved.status().is_over() {
            saved.assisted = true;
            // The record must not lose the mark if the player quits before the next move.
            if saved.counts {
                self.series.commit(effects);
            }
        }
    }

    /// Seats `opponent` opposite the player: in this game, or if it is over in the next.
    fn change_opponent(&mut self, opponent: Seat, effects: &mut Effects) -> Transition {
        let saved = &mut self.series.saved;
        let Some((human, old)) = saved.seats.against_computer() else { return Transition::Stay };
        let (seats, is_same) = (Seats::human_as(human, opponent), opponent.is_like(old));
        let transition = if saved.status().is_over() {
            self.next_game(seats, self.restart(), effects)
        } else {
            // A game against two levels says nothing about either.
            let has_moved = saved.game.position().ply() > human.opponent().index();
            saved.counts &= is_same || !has_moved;
            if !is_same {
                saved.seats = seats;
                self.series.match_opponent();
            }
            self.series.commit(effects);
            effects.tell(Event::LevelChanged);
            Transition::Stay
        };
        if !is_same {
            self.series.clear_tally();
        }
        transition
    }

    fn play_matched(&mut self, effects: &mut Effects) -> Transition {
        let color = self.series.saved.seats.lone_human().unwrap_or(Color::Red);
        self.series.saved.names.set(color.opponent(), None);
        let transition =
            self.next_game(Seats::human_as(color, Seat::MATCHED), self.restart(), effects);
        self.series.clear_tally();
        transition
    }

    fn undo(&mut self, effects: &mut Effects) {
        let depth = self.series.undo_depth().unwrap_or(0);
        self.series.reopen();
        // A game that was lost on time can go on only with more of that.
        if self.series.saved.early.take().is_some_and(|end| end.reason == Ending::Time) {
            self.series.set_clock(self.series.saved.terms.afresh().clock);
        }
        self.paused = !self.series.saved.seats.has_human();
        self.series.take_back(depth, effects);
        self.commit(effects);
    }

    fn redo(&mut self, effects: &mut Effects) {
        while self.series.redo_disc(effects) {
            let has_human = self.series.saved.seats.has_human();
            if !has_human || self.series.seat_to_move() == Ok(Seat::Human) {
                break;
            }
        }
        self.commit(effects);
    }

    /// Another game, which the same player starts.
    fn restart(&self) -> Rematch {
        let SavedGame { game, terms, .. } = &self.series.saved;
        let changes_colors = terms.is_red_taken();
        Rematch { game: Game::new(game.rules()), terms: terms.afresh(), changes_colors }
    }

    /// Puts `next` on the board, for those who sit at `seats` now.
    fn next_game(&mut self, seats: Seats, next: Rematch, effects: &mut Effects) -> Transition {
        self.paused = false;
        self.origin = None;
        self.cautioned.clear();
        let (Rematch { game, terms, changes_colors }, names) = (next, &self.series.saved.names);
        let (seats, names) = if changes_colors {
            (seats.swapped(), names.swapped())
        } else {
            (seats, names.clone())
        };
        let saved = SavedGame { names, terms, counts: true, ..SavedGame::from_game(game, seats) };
        self.series.go_on(saved, changes_colors, effects);
        Transition::NewGame
    }

    fn awaits_opening(&self) -> bool {
        self.series.saved.terms.awaits_opening(self.series.saved.game.position())
    }

    /// The computer whose move is awaited.
    fn thinker(&self) -> Option<Seat> {
        let seat = self.series.seat_to_move().ok().filter(|seat| seat.rating().is_some());
        seat.filter(|_| !self.paused && !self.awaits_opening())
    }
}

impl Behavior for LocalGame {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        let SavedGame { game, seats, .. } = &self.series.saved;
        match input {
            Input::Play(_) if self.awaits_opening() => Err(Refusal::NotYourTurn),
            Input::Play(column) => self.series.permit_move(column),
            Input::TakeRed => self.series.permit_taking_red(),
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
                require(!game.moves().is_empty() || self.is_from_review(), Refusal::NothingToReview)
            }
            Input::Answer(_) if self.question.is_some() => Ok(()),
            Input::Opponent(seat) if seat.rating().and(seats.against_computer()).is_some() => {
                Ok(())
            }
            Input::Close if self.origin.is_some() => Ok(()),
            Input::Restart | Input::Rematch | Input::Verdicts(_) | Input::Threats(_) => Ok(()),
            Input::Open(_) => Ok(()),
            _ => Err(input.out_of_place()),
        }
    }

    fn apply(&mut self, input: Input, switches: Switches, effects: &mut Effects) -> Transition {
        if self.is_help(input, switches) {
            self.mark_assisted(effects);
        }
        // Whatever the player does instead of answering is a no.
        let question = self.question.take();
        let seats = self.series.saved.seats;
        match input {
            Input::Play(column) => self.play(column, switches.careful, effects),
            Input::Answer(true) if let Some((column, _)) = question => {
                self.play(column, false, effects);
            }
            Input::Opponent(seat) => return self.change_opponent(seat, effects),
            Input::Open(Activity::MatchedGame) => return self.play_matched(effects),
            Input::Undo => self.undo(effects),
            Input::Redo => self.redo(effects),
            Input::Pause(paused) => self.paused = paused,
            Input::TakeRed => {
                self.series.take_red(effects);
                self.commit(effects);
            }
            Input::Restart => return self.next_game(seats, self.restart(), effects),
            Input::Rematch => {
                let SavedGame { game, terms, .. } = &self.series.saved;
                return self.next_game(seats, terms.rematch(game), effects);
            }
            Input::OpenReview(_) if self.is_from_review() => return Transition::Close,
            Input::Close => return Transition::Close,
            Input::OpenReview(opening) => {
                return Transition::Review(self.series.saved.clone(), opening);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn show(&self, view: &mut View) {
        let (rating, gain) = self.series.rating();
        let game = GameView {
            thinking: self.thinker().is_some(),
            paused: self.paused,
            proven: self.series.proven,
            origin: self.origin,
            caution: self.question.map(|(_, caution)| caution),
            offer: self.series.offer(),
            rating,
            gain,
        };
        *view = View { mode: ModeView::Game(game), ..self.series.view() };
    }

    fn position(&self) -> Position {
        self.series.saved.game.position().clone()
    }

    fn elapse(&mut self, time: Duration, effects: &mut Effects) {
        if let Some(end) = self.series.spend(time, effects) {
            self.question = None;
            self.series.end_early(end, effects);
        }
    }

    /// A game that is taken up again waits for its next move.
    fn due(&self) -> Option<Duration> {
        self.series.due().filter(|_| self.series.is_played && !self.paused)
    }

    fn kept(&self) -> Option<(GameId, SavedGame)> {
        Some((self.series.id(), self.series.saved.clone()))
    }

    fn note_analysis(&mut self, effects: &mut Effects) {
        if self.position().ply() > 0 {
            self.mark_assisted(effects);
        }
    }

    fn job(&self) -> Option<Job> {
        let SavedGame { game, terms, .. } = &self.series.saved;
        if self.awaits_opening() {
            return Some(Job::Balance(game.rules()));
        }
        self.thinker().map(|seat| Job::Move(self.position(), seat, *terms))
    }

    fn accept(&mut self, answer: Answer, effects: &mut Effects) -> Result<(), EngineError> {
        match answer {
            Answer::Move(choice) => {
                // No other level promises anything.
                let proven =
                    (self.thinker() == Some(Level::Perfect.into())).then_some(choice.is_proven());
                self.series.drop_disc(choice.column(), proven, effects)?;
            }
            Answer::Decision(Decision::Place(column)) => {
                self.series.drop_disc(column, None, effects)?;
            }
            Answer::Decision(Decision::TakeRed) => self.series.take_red(effects),
            Answer::Opening(game) => {
                for &column in game.moves() {
                    self.series.drop_disc(column, None, effects)?;
                }
            }
            _ => return Ok(()),
        }
        self.series.commit(effects);
        Ok(())
    }

    fn give_up(&mut self) -> Transition {
        if self.awaits_opening() {
            self.series.saved.terms.opening = None;
        } else {
            self.paused = true;
        }
        Transition::Stay
    }
}
