//! Following what the server says, and checking all of it against the rules.

use std::time::Duration;

use c4_ai::Level;
use c4_core::{Column, Game, MoveError};
use c4_online::{
    Assignment, ClientEvent, ClientMessage, CloseReason, GameEnd, Offer, Presence, Proposal,
    ServerMessage,
};

use super::{OnlineGame, Sent};
use crate::names::{Name, Names};
use crate::saved::SavedGame;
use crate::seat::{Seat, Seats};
use crate::session::effect::{Effect, Effects, Event};
use crate::session::input::Input;
use crate::session::modes::{Behavior, Transition};
use crate::session::view::Connection;
use crate::text::printable;
use crate::words::sentence_case;

/// The server said something that the rules do not allow.
struct BrokenRules;

impl From<MoveError> for BrokenRules {
    fn from(_: MoveError) -> Self {
        Self
    }
}

impl OnlineGame {
    pub(in crate::session) fn hear(
        &mut self,
        event: ClientEvent,
        effects: &mut Effects,
    ) -> Transition {
        let (link, game) = (self.link.clone(), self.series.id());
        match event {
            _ if matches!(link.connection, Connection::Closed(_)) => {}
            ClientEvent::Dropped => self.link.connection = Connection::Reconnecting,
            ClientEvent::Closed(reason) => self.close(reason, effects),
            ClientEvent::Message(message) => {
                if self.receive(message, effects).is_err() {
                    self.close(CloseReason::BrokenRules, effects);
                }
            }
        }
        // A computer grants whatever it is asked, but for a draw.
        if self.seat != Seat::Human && self.permit(Input::Answer(true)).is_ok() {
            let is_draw = self.link.question() == Some(Offer::Draw);
            let answer = if is_draw { ClientMessage::Decline } else { ClientMessage::Accept };
            self.send_request(answer, effects);
        }
        let name = self.link.color.and_then(|color| self.series.saved.names.get(color.opponent()));
        self.link.opponent_name = name.map(str::to_owned);
        if let Some(notice) = self.link.news_since(&link) {
            effects.tell(Event::Notice(notice));
        }
        if self.series.id() == game { Transition::Stay } else { Transition::NewGame }
    }

    fn close(&mut self, reason: CloseReason, effects: &mut Effects) {
        self.link.connection = Connection::Closed(reason);
        (self.link.offer, self.unconfirmed) = (None, None);
        effects.push(Effect::Disconnect);
    }

    fn receive(
        &mut self,
        message: ServerMessage,
        effects: &mut Effects,
    ) -> Result<(), BrokenRules> {
        match message {
            ServerMessage::Assign(assignment) => self.take_seat(&assignment, effects)?,
            ServerMessage::Watch(assignment) => self.watch(&assignment, effects)?,
            ServerMessage::Move { col } => self.play(col, Seat::Remote, effects)?,
            ServerMessage::Played { col } => match self.unconfirmed.take() {
                Some(Sent::Move(column)) if column.index() == col => {
                    self.play(col, self.seat, effects)?;
                }
                _ => return Err(BrokenRules),
            },
            // What a later version may say is passed over.
            ServerMessage::Opponent { presence: Presence::Unknown, .. }
            | ServerMessage::Offer(Proposal { what: Offer::Unknown, .. })
            | ServerMessage::Pong
            | ServerMessage::Unknown => {}
            ServerMessage::Opponent { presence, name, claim_in } => {
                (self.link.opponent, self.claim_in) = (presence, claim_in.map(Duration::from));
                if let Some(color) = self.link.color {
                    let name = name.as_deref().and_then(Name::new);
                    self.series.saved.names.set(color.opponent(), name);
                    if self.series.is_under_way() {
                        self.series.commit(effects);
                    }
                }
            }
            ServerMessage::Clock(clock) => {
                self.series.set_clock(Some(clock));
                self.clock_waits = Duration::ZERO;
            }
            ServerMessage::Watchers { count } => self.link.watchers = count,
            ServerMessage::Offer(offer) => {
                self.link.offer = Some(offer);
                if self.is_ours(offer) {
                    self.request_answered();
                }
            }
            ServerMessage::Declined => {
                if self.link.offer.take().is_some_and(|offer| self.is_ours(offer)) {
                    effects.tell(Event::Notice(format!("{} declined", self.link.subject())));
                }
                self.request_answered();
            }
            ServerMessage::Withdrawn => {
                if self.link.offer.take().is_some_and(|offer| self.is_ours(offer)) {
                    self.request_answered();
                }
                effects.tell(Event::Notice("The request is withdrawn".to_owned()));
            }
            ServerMessage::Undone { ply } => {
                self.link.offer.take_if(|offer| offer.what == Offer::Undo).ok_or(BrokenRules)?;
                let depth = self.series.saved.game.moves().len().checked_sub(ply);
                self.series.take_back(depth.ok_or(BrokenRules)?, effects);
                self.series.saved.assisted = true;
                self.series.commit(effects);
                self.request_answered();
            }
            ServerMessage::Over { result, .. } => self.end(result.end, effects)?,
            ServerMessage::Error { message, .. } => {
                self.unconfirmed = None;
                // Before we are seated an error is followed by a close that repeats it.
                if self.link.connection == Connection::Connected {
                    effects.tell(Event::Notice(sentence_case(printable(&message))));
                }
            }
        }
        Ok(())
    }

    fn is_ours(&self, offer: Proposal) -> bool {
        self.link.color == Some(offer.by)
    }

    fn request_answered(&mut self) {
        self.unconfirmed.take_if(|sent| *sent == Sent::Request);
    }

    fn play(&mut self, col: usize, by: Seat, effects: &mut Effects) -> Result<(), BrokenRules> {
        let mover = self.series.actor()?;
        if self.round.is_none() || self.series.saved.seats[mover] != by {
            return Err(BrokenRules);
        }
        self.series.drop_disc(Column::from_index(col).ok_or(BrokenRules)?, None, effects)?;
        self.series.commit(effects);
        let standing = Proposal { what: Offer::Draw, by: mover };
        let void = self.link.offer.take_if(|offer| *offer != standing || self.series.is_over());
        if by == Seat::Remote && void.is_some_and(|offer| self.is_ours(offer)) {
            let notice = format!("{} played on, which is a no", self.link.subject());
            effects.tell(Event::Notice(notice));
        }
        Ok(())
    }

    fn end(&mut self, end: GameEnd, effects: &mut Effects) -> Result<(), BrokenRules> {
        match self.series.saved.end() {
            Some(known) if known == end => {}
            None if end.fits(&self.series.saved.game) => {
                self.series.end_early(end, effects);
                self.link.offer = None;
                self.request_answered();
            }
            _ => return Err(BrokenRules),
        }
        Ok(())
    }

    /// Follows an `assign`: the first, or one after a reconnection, a swap or a rematch.
    fn take_seat(
        &mut self,
        assignment: &Assignment,
        effects: &mut Effects,
    ) -> Result<(), BrokenRules> {
        let seats = Seats::with(assignment.color, self.seat, Seat::Remote);
        let had_game = self.series.saved.clone();
        self.follow(assignment, seats, self.name.clone(), effects)?;
        self.link.color = Some(assignment.color);
        self.link.offer = assignment.offer.filter(|offer| offer.what != Offer::Unknown);
        self.claim_in = assignment.claim_in.map(Duration::from);
        let is_unchanged = had_game.seats == seats && had_game.has_play_of(&self.series.saved);
        if let Some(Sent::Move(column)) = self.unconfirmed.take().filter(|_| is_unchanged) {
            self.send_move(column, effects);
        }
        Ok(())
    }

    fn watch(&mut self, assignment: &Assignment, effects: &mut Effects) -> Result<(), BrokenRules> {
        let name = assignment.name.as_deref().and_then(Name::new);
        self.follow(assignment, Seats::REMOTE, name, effects)?;
        (self.link.is_watching, self.link.color) = (true, None);
        Ok(())
    }

    /// Brings the board to the game of `assignment`, whose colour is played by `name`.
    fn follow(
        &mut self,
        assignment: &Assignment,
        seats: Seats,
        name: Option<Name>,
        effects: &mut Effects,
    ) -> Result<(), BrokenRules> {
        let (game, early) = assignment.game().ok_or(BrokenRules)?;
        let is_rematch = self.round.is_some_and(|round| round != assignment.round);
        let saved = SavedGame {
            early,
            terms: assignment.terms,
            names: names(assignment, name),
            counts: true,
            assisted: self.series.saved.assisted && !is_rematch,
            ..SavedGame::from_game(game, seats)
        };
        let is_news = self.round.is_none() || is_rematch || !self.series.is_over();
        match self.round.replace(assignment.round) {
            Some(_) if is_rematch => {
                let changes_colors = self.series.saved.seats != seats;
                self.series.go_on(saved, changes_colors, effects);
            }
            Some(_) => self.catch_up(saved, effects)?,
            None => {
                self.series.saved = saved;
                effects.tell(Event::Started);
            }
        }
        self.series.set_clock(assignment.terms.clock);
        self.clock_waits = assignment.clock_waits.map(Duration::from).unwrap_or_default();
        self.series.take_tally(assignment.tally);
        if is_news {
            self.series.commit(effects);
        }
        self.link.connection = Connection::Connected;
        self.link.watchers = assignment.watchers;
        self.link.opponent = match assignment.opponent {
            Presence::Unknown => Presence::Here,
            known => known,
        };
        Ok(())
    }

    /// Replays what has happened in this game since we last heard.
    fn catch_up(&mut self, now: SavedGame, effects: &mut Effects) -> Result<(), BrokenRules> {
        if now.terms.is_red_taken() && !self.series.saved.terms.is_red_taken() {
            self.series.take_red(effects);
        }
        let before = &self.series.saved;
        let same_table = now.seats == before.seats && now.game.rules() == before.game.rules();
        if !same_table || self.series.is_over() && !now.has_play_of(before) {
            return Err(BrokenRules);
        }
        let shared = shared_moves(&now.game, &before.game);
        if shared < before.game.moves().len() {
            self.series.take_back(before.game.moves().len() - shared, effects);
        }
        for &column in &now.game.moves()[shared..] {
            self.series.drop_disc(column, None, effects)?;
        }
        self.series.saved = now;
        Ok(())
    }
}

fn names(assignment: &Assignment, own: Option<Name>) -> Names {
    let title = |name: &String| {
        let level = name.parse::<Level>();
        level.map_or_else(|_| sentence_case(name), |level| level.title(assignment.rules))
    };
    let computer = assignment.computer.as_ref().map(title);
    let opponent = assignment.opponent_name.as_ref().or(computer.as_ref());
    let mut names = Names::default();
    names.set(assignment.color, own);
    names.set(assignment.color.opponent(), opponent.and_then(|name| Name::new(name)));
    names
}

fn shared_moves(one: &Game, other: &Game) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(one, other)| one == other).count()
}
