//! The client's side of an online game.
//!
//! The server owns the game, so the board changes only on its word: even our own disc drops when
//! the server confirms it. That way two messages that cross can never leave the boards different.
//! Everything that the server says is checked against the rules.

use c4_ai::Level;
use c4_core::{Color, Column, Game, MoveError, Position, Status};
use c4_online::{
    Address, Assignment, ClientEvent, ClientMessage, CloseReason, Ending, GameResult, Offer,
    Presence, Proposal, ServerMessage,
};

use super::{Behavior, Transition};
use crate::names::{Name, Names};
use crate::saved::SavedGame;
use crate::seat::{Seat, Seats};
use crate::session::effect::{Effect, Effects, Event, GameId};
use crate::session::input::{Input, OnlineInput, Refusal, require};
use crate::session::series::Series;
use crate::session::view::{Connection, GameView, ModeView, OnlineView, Switches, View};
use crate::session::work::{Answer, EngineError, Job};
use crate::text::printable;
use crate::words::sentence_case;

/// Who takes a seat on a server, and where.
#[derive(Clone, Debug)]
pub struct Guest {
    /// The server and room.
    pub address: Address,
    /// When hosting, the addresses to give a friend, the likeliest first.
    pub invitations: Vec<Address>,
    /// The level that plays the seat, if no person does.
    pub level: Option<Level>,
    /// The name that the opponent is given.
    pub name: Option<Name>,
}

#[derive(Debug)]
pub(in crate::session) struct OnlineGame {
    series: Series,
    /// Who plays our colour, whichever that is.
    seat: Seat,
    name: Option<Name>,
    link: OnlineView,
    /// Which game of the room this is, once we are seated.
    round: Option<u32>,
    /// With one message under way at a time, an `error` can only be about that one.
    unconfirmed: Option<Sent>,
}

/// A message of ours that the server has yet to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sent {
    Move(Column),
    Request,
}

/// The server said something that the rules do not allow.
struct BrokenRules;

impl From<MoveError> for BrokenRules {
    fn from(_: MoveError) -> Self {
        Self
    }
}

impl OnlineGame {
    pub(in crate::session) fn new(series: Series, guest: Guest) -> Self {
        let Guest { address, invitations, level, name } = guest;
        let seat = level.map_or(Seat::Human, Seat::Computer);
        let link = OnlineView {
            address,
            invitations,
            connection: Connection::Connecting,
            color: None,
            opponent: Presence::Waiting,
            opponent_name: None,
            offer: None,
        };
        Self { series, seat, name, link, round: None, unconfirmed: None }
    }

    /// Disconnects, and gives the series as it can go on at this keyboard.
    pub(in crate::session) fn leave(&self, effects: &mut Effects) -> Series {
        effects.push(Effect::Disconnect);
        let mut series = self.series.clone();
        series.saved.seats = series.saved.seats.local();
        series.saved.counts = false;
        series
    }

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
        // A computer grants whatever it is asked.
        if self.seat != Seat::Human && self.permit(Input::Answer(true)).is_ok() {
            self.send_request(ClientMessage::Accept, effects);
        }
        let name = self.link.color.and_then(|color| self.series.saved.names.get(color.opponent()));
        self.link.opponent_name = name.map(str::to_owned);
        if let Some(notice) = self.link.good_news_since(&link) {
            effects.tell(Event::Notice(notice));
        }
        if self.series.id() == game { Transition::Stay } else { Transition::NewGame }
    }

    fn close(&mut self, reason: CloseReason, effects: &mut Effects) {
        self.link.connection = Connection::Closed(reason);
        self.link.offer = None;
        effects.push(Effect::Disconnect);
    }

    fn receive(
        &mut self,
        message: ServerMessage,
        effects: &mut Effects,
    ) -> Result<(), BrokenRules> {
        match message {
            ServerMessage::Assign(assignment) => self.take_seat(&assignment, effects)?,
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
            | ServerMessage::Over { result: GameResult { reason: Ending::Unknown, .. }, .. }
            | ServerMessage::Pong
            | ServerMessage::Unknown => {}
            ServerMessage::Opponent { presence, name } => {
                self.link.opponent = presence;
                if let Some(color) = self.link.color {
                    let name = name.as_deref().and_then(Name::new);
                    self.series.saved.names.set(color.opponent(), name);
                }
            }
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
            ServerMessage::Undone { ply } => {
                self.link.offer.take_if(|offer| offer.what == Offer::Undo).ok_or(BrokenRules)?;
                let depth = self.series.saved.game.moves().len().checked_sub(ply);
                self.series.take_back(depth.ok_or(BrokenRules)?, effects);
                self.series.saved.assisted = true;
                self.series.commit(effects);
                self.request_answered();
            }
            ServerMessage::Over { result, .. } => {
                self.end(result.winner, result.reason, effects)?;
            }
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
        if self.round.is_none() || self.series.seat_to_move()? != by {
            return Err(BrokenRules);
        }
        self.series.drop_disc(Column::from_index(col).ok_or(BrokenRules)?, None, effects)?;
        self.series.commit(effects);
        self.link.offer = None;
        Ok(())
    }

    fn end(
        &mut self,
        winner: Option<Color>,
        ending: Ending,
        effects: &mut Effects,
    ) -> Result<(), BrokenRules> {
        match (ending, winner, self.series.saved.status()) {
            (Ending::Resignation, Some(winner), Status::Playing(_)) => {
                self.series.saved.resigned = Some(winner.opponent());
                self.series.commit(effects);
                self.link.offer = None;
                self.request_answered();
                Ok(())
            }
            (_, _, status) if status.is_over() && status.winner() == winner => Ok(()),
            _ => Err(BrokenRules),
        }
    }

    /// Follows an `assign`: the first, one for a rematch, or one after a reconnection.
    fn take_seat(
        &mut self,
        assignment: &Assignment,
        effects: &mut Effects,
    ) -> Result<(), BrokenRules> {
        let game = assignment.game().ok_or(BrokenRules)?;
        let is_rematch = self.round.is_some_and(|round| round != assignment.round);
        let seats = Seats::with(assignment.color, self.seat, Seat::Remote);
        let names = self.names(assignment);
        if !is_rematch {
            self.series.saved.names = names.clone();
        }
        let saved = SavedGame {
            resigned: assignment.resigned,
            names,
            counts: true,
            assisted: self.series.saved.assisted && !is_rematch,
            ..SavedGame::from_game(game, seats)
        };
        let unanswered = self.unconfirmed.take().filter(|_| saved == self.series.saved);
        match self.round.replace(assignment.round) {
            Some(_) if is_rematch => self.series.rematch(saved, effects),
            Some(_) => self.catch_up(&saved, effects)?,
            None => {
                self.series.saved = saved;
                self.series.take_tally(assignment.tally);
                effects.tell(Event::Started);
            }
        }
        if !self.series.is_over() || self.link.color.is_none() {
            self.series.commit(effects);
        }
        self.link.connection = Connection::Connected;
        self.link.color = Some(assignment.color);
        self.link.opponent = match assignment.opponent {
            Presence::Unknown => Presence::Here,
            known => known,
        };
        self.link.offer = assignment.offer.filter(|offer| offer.what != Offer::Unknown);
        if let Some(Sent::Move(column)) = unanswered {
            self.send_move(column, effects);
        }
        Ok(())
    }

    fn names(&self, assignment: &Assignment) -> Names {
        let title = |name: &String| {
            let level = name.parse::<Level>();
            level.map_or_else(
                |_| sentence_case(name),
                |level| level.title(self.series.saved.game.rules()),
            )
        };
        let computer = assignment.computer.as_ref().map(title);
        let opponent = assignment.opponent_name.as_ref().or(computer.as_ref());
        let mut names = Names::default();
        names.set(assignment.color, self.name.clone());
        names.set(assignment.color.opponent(), opponent.and_then(|name| Name::new(name)));
        names
    }

    /// Replays what happened while we were cut off.
    fn catch_up(&mut self, now: &SavedGame, effects: &mut Effects) -> Result<(), BrokenRules> {
        let before = &self.series.saved;
        if now == before {
            return Ok(());
        }
        let same_table = now.seats == before.seats && now.game.rules() == before.game.rules();
        if !same_table || self.series.is_over() {
            return Err(BrokenRules);
        }
        let shared = shared_moves(&now.game, &before.game);
        if shared < before.game.moves().len() {
            self.series.take_back(before.game.moves().len() - shared, effects);
        }
        for &column in &now.game.moves()[shared..] {
            self.series.drop_disc(column, None, effects)?;
        }
        self.series.saved.resigned = now.resigned;
        if self.series.is_over() {
            self.series.commit(effects);
        }
        Ok(())
    }

    fn send_move(&mut self, column: Column, effects: &mut Effects) {
        let ply = Some(self.series.saved.game.moves().len());
        effects.push(Effect::Send(ClientMessage::Move { col: column.index(), ply }));
        self.unconfirmed = Some(Sent::Move(column));
    }

    fn send_request(&mut self, message: ClientMessage, effects: &mut Effects) {
        self.unconfirmed = Some(Sent::Request);
        effects.push(Effect::Send(message));
    }

    /// The level that plays our seat, if it can move now.
    fn thinker(&self) -> Option<Level> {
        self.permit_sending().ok()?;
        self.series.seat_to_move().ok()?.level()
    }

    fn permit_sending(&self) -> Result<(), Refusal> {
        require(self.link.connection == Connection::Connected, Refusal::NotConnected)?;
        require(self.unconfirmed.is_none(), Refusal::Unconfirmed)
    }

    fn permit_offer(&self, offer: Offer) -> Result<(), Refusal> {
        self.permit_sending()?;
        require(self.link.opponent == Presence::Here, Refusal::NoOpponent)?;
        // Asking for the rematch that the opponent has asked for accepts it.
        let agreed = offer == Offer::Rematch && self.link.question() == Some(offer);
        require(self.link.offer.is_none() || agreed, Refusal::AlreadyAsked)
    }
}

impl Behavior for OnlineGame {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        let unfinished = require(!self.series.is_over(), MoveError::GameOver);
        let finished = require(self.series.is_over(), Refusal::NotUntilOver);
        match input {
            Input::Play(column) => {
                unfinished?;
                self.permit_sending()?;
                self.series.permit_move(column)
            }
            Input::Undo => {
                self.series.undo_depth()?;
                unfinished?;
                self.permit_offer(Offer::Undo)
            }
            Input::Rematch => finished.and(self.permit_offer(Offer::Rematch)),
            Input::Redo | Input::Restart => Err(Refusal::NotOnline),
            Input::Pause(_) => Err(Refusal::NothingToPause),
            Input::Hint => finished.and(unfinished),
            Input::Verdicts(true) | Input::Threats(true) | Input::Open(_) => finished,
            Input::OpenReview(_) => {
                finished?;
                require(!self.series.saved.game.moves().is_empty(), Refusal::NothingToReview)
            }
            Input::Online(OnlineInput::Resign) => {
                self.permit_sending().and(unfinished)?;
                require(self.link.opponent != Presence::Waiting, Refusal::NoOpponent)
            }
            Input::Answer(_) => {
                require(self.link.question().is_some(), Refusal::NothingToAnswer)?;
                self.permit_sending()
            }
            Input::Online(OnlineInput::Leave) | Input::Verdicts(false) | Input::Threats(false) => {
                Ok(())
            }
            _ => Err(input.out_of_place()),
        }
    }

    fn apply(&mut self, input: Input, _switches: Switches, effects: &mut Effects) -> Transition {
        let request = match input {
            Input::Undo => ClientMessage::Undo,
            Input::Rematch => ClientMessage::Rematch,
            Input::Online(OnlineInput::Resign) => ClientMessage::Resign,
            Input::Answer(true) => ClientMessage::Accept,
            Input::Answer(false) => ClientMessage::Decline,
            Input::Online(OnlineInput::Leave) => return Transition::Disconnect,
            Input::OpenReview(opening) => {
                return Transition::Review(self.series.saved.clone(), opening);
            }
            Input::Play(column) => {
                self.send_move(column, effects);
                return Transition::Stay;
            }
            _ => return Transition::Stay,
        };
        self.send_request(request, effects);
        Transition::Stay
    }

    fn show(&self, view: &mut View) {
        let game = GameView { thinking: self.thinker().is_some(), ..GameView::default() };
        *view = View {
            mode: ModeView::Game(game),
            online: Some(self.link.clone()),
            ..self.series.view()
        };
    }

    fn position(&self) -> Position {
        self.series.saved.game.position().clone()
    }

    fn kept(&self) -> Option<(GameId, SavedGame)> {
        Some((self.series.id(), self.series.saved.clone()))
    }

    fn is_busy(&self) -> bool {
        match self.link.connection {
            Connection::Connecting | Connection::Reconnecting => true,
            Connection::Connected => self.unconfirmed.is_some(),
            Connection::Closed(_) => false,
        }
    }

    fn job(&self) -> Option<Job> {
        self.thinker().map(|level| Job::Move(self.position(), level))
    }

    fn accept(&mut self, answer: Answer, effects: &mut Effects) -> Result<(), EngineError> {
        if let Answer::Move(choice) = answer {
            self.position().after(choice.column())?;
            self.send_move(choice.column(), effects);
        }
        Ok(())
    }

    /// The seat passes to the keyboard.
    fn give_up(&mut self) -> Transition {
        self.seat = Seat::Human;
        if let Some(color) = self.link.color {
            self.series.saved.seats[color] = Seat::Human;
        }
        Transition::Stay
    }
}

fn shared_moves(one: &Game, other: &Game) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(one, other)| one == other).count()
}
