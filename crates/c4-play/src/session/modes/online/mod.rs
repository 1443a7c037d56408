//! The client's side of an online game.
//!
//! The server owns the game, so the board changes only on its word: even our own disc drops when
//! the server confirms it. That way two messages that cross can never leave the boards different.

mod hearing;

use std::time::Duration;

use c4_ai::Level;
use c4_core::{Column, MoveError, Position};
use c4_online::computer::Decision;
use c4_online::{Address, ClientMessage, CloseReason, Ending, GameEnd, Offer, Presence};

use super::{Behavior, Transition};
use crate::names::Name;
use crate::saved::SavedGame;
use crate::seat::{Seat, Seats};
use crate::session::effect::{Effect, Effects, GameId};
use crate::session::input::{Input, OnlineInput, Refusal, require};
use crate::session::series::{Series, next_second, whole_seconds};
use crate::session::view::{Connection, GameView, ModeView, OnlineView, Switches, View};
use crate::session::work::{Answer, EngineError, Job};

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
    /// While the opponent is absent, how long until the game may be claimed.
    claim_in: Option<Duration>,
    /// How long a server that has restarted still holds the clock.
    clock_waits: Duration,
    /// With one message under way at a time, an `error` can only be about that one.
    unconfirmed: Option<Sent>,
}

/// A message of ours that the server has yet to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sent {
    Move(Column),
    Request,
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
            is_watching: false,
            watchers: 0,
            claim_in: None,
        };
        let (round, claim_in, unconfirmed) = (None, None, None);
        Self { series, seat, name, link, round, claim_in, clock_waits: Duration::ZERO, unconfirmed }
    }

    /// Disconnects, and gives the series as it can go on at this keyboard.
    pub(in crate::session) fn leave(&self, effects: &mut Effects) -> Series {
        effects.push(Effect::Disconnect);
        // A watcher does not take a game that is still being played to the coach.
        if self.link.is_watching && !self.series.is_over() {
            return Series::begin(SavedGame::new(self.position().rules(), Seats::HUMANS), effects);
        }
        let mut series = self.series.clone();
        series.set_clock(None);
        series.saved.seats = series.saved.seats.local();
        series.saved.counts = false;
        series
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

    /// The wait until the game may be claimed, if it is under way and the opponent absent.
    fn countdown(&self) -> Option<Duration> {
        let is_connected = self.link.connection == Connection::Connected;
        let has_referee = is_connected || self.has_host_left();
        self.claim_in.filter(|_| has_referee && self.series.is_under_way())
    }

    /// Whether the server is known to keep the time. It waits for a seat to be filled.
    fn is_timed(&self) -> bool {
        self.link.connection == Connection::Connected && self.link.opponent != Presence::Waiting
    }

    /// Whether the opponent has left and taken the server with them. A claim is settled here then.
    fn has_host_left(&self) -> bool {
        self.link.opponent == Presence::Left
            && matches!(
                self.link.connection,
                Connection::Closed(CloseReason::Dismissed { cause: None, .. })
            )
    }

    fn permit_sending(&self) -> Result<(), Refusal> {
        require(!self.link.is_watching, Refusal::Watching)?;
        require(self.link.connection == Connection::Connected, Refusal::NotConnected)?;
        require(self.unconfirmed.is_none(), Refusal::Unconfirmed)
    }

    fn permit_offer(&self, offer: Offer) -> Result<(), Refusal> {
        self.permit_sending()?;
        require(self.link.opponent == Presence::Here, Refusal::NoOpponent)?;
        // Asking for the rematch or the draw that the opponent has asked for accepts it.
        let agreed = offer != Offer::Undo && self.link.question() == Some(offer);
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
            Input::TakeRed => self.permit_sending().and(self.series.permit_taking_red()),
            Input::Online(ending @ (OnlineInput::Resign | OnlineInput::Abort)) => {
                self.permit_sending().and(unfinished)?;
                require(self.link.opponent != Presence::Waiting, Refusal::NoOpponent)?;
                require(
                    ending == OnlineInput::Resign || !self.series.is_under_way(),
                    Refusal::Begun,
                )
            }
            Input::Online(OnlineInput::OfferDraw) => {
                unfinished.and(self.permit_offer(Offer::Draw))?;
                require(self.series.is_under_way(), Refusal::NotBegun)
            }
            Input::Online(OnlineInput::Withdraw) => {
                require(self.link.request().is_some(), Refusal::NothingToWithdraw)?;
                self.permit_sending()
            }
            Input::Online(OnlineInput::Claim { .. }) => {
                require(self.unconfirmed.is_none(), Refusal::Unconfirmed).and(unfinished)?;
                require(self.countdown() == Some(Duration::ZERO), Refusal::TooSoon)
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
            Input::Online(OnlineInput::Abort) => ClientMessage::Abort,
            Input::Online(OnlineInput::OfferDraw) => ClientMessage::Draw,
            Input::Online(OnlineInput::Withdraw) => ClientMessage::Withdraw,
            Input::Online(OnlineInput::Claim { draw }) if self.has_host_left() => {
                let winner = self.link.color.filter(|_| !draw);
                self.series.end_early(GameEnd { winner, reason: Ending::Abandonment }, effects);
                return Transition::Stay;
            }
            Input::Online(OnlineInput::Claim { draw }) => ClientMessage::Claim { draw },
            Input::TakeRed => ClientMessage::Swap,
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
        let online =
            OnlineView { claim_in: self.countdown().map(whole_seconds), ..self.link.clone() };
        *view = View { mode: ModeView::Game(game), online: Some(online), ..self.series.view() };
    }

    /// Only the server ends a game on time.
    fn elapse(&mut self, time: Duration, effects: &mut Effects) {
        self.claim_in = self.claim_in.map(|left| left.saturating_sub(time));
        if self.is_timed() {
            self.series.spend(time.saturating_sub(self.clock_waits), effects);
            self.clock_waits = self.clock_waits.saturating_sub(time);
        }
    }

    fn due(&self) -> Option<Duration> {
        let clock = self.series.due().filter(|_| self.is_timed()).map(|due| due + self.clock_waits);
        clock.into_iter().chain(self.countdown().and_then(next_second)).min()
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
        self.thinker()
            .map(|level| Job::Move(self.position(), level.into(), self.series.saved.terms))
    }

    fn accept(&mut self, answer: Answer, effects: &mut Effects) -> Result<(), EngineError> {
        if let Some(column) = answer.column() {
            self.position().after(column)?;
            self.send_move(column, effects);
        } else if answer == Answer::Decision(Decision::TakeRed) {
            self.send_request(ClientMessage::Swap, effects);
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
