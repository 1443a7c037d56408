//! The client's side of an online game.
//!
//! The server owns the game, so the board changes only on its word: even our own disc drops when
//! the server confirms it. That way two messages that cross can never leave the boards different.
//! Everything that the server says is checked against the rules.

use c4_core::{Color, Column, Game, Status};

use super::{Connection, Effect, Event, OnlineView, Session, Tally};
use crate::online::{
    Assignment, ClientMessage, Ending, News, Offer, Presence, Proposal, ServerMessage,
};
use crate::text::printable;
use crate::{SavedGame, Seat, Seats, sentence_case};

/// The session's record of an online game.
#[derive(Debug)]
pub(super) struct Link {
    pub(super) view: OnlineView,
    /// Our move, sent and not yet confirmed.
    pub(super) unconfirmed: Option<Column>,
    /// Which game of the room this is, once we are seated.
    round: Option<u32>,
    /// A server that knows only `assign` and `move` gives no token, and confirms nothing.
    confirms: bool,
    /// Whether a request of ours has yet to be acknowledged.
    asking: bool,
}

impl Link {
    pub(super) fn is_busy(&self) -> bool {
        match self.view.connection {
            Connection::Connecting | Connection::Reconnecting => true,
            Connection::Connected => self.unconfirmed.is_some() || self.asking,
            Connection::Closed(_) => false,
        }
    }
}

/// The server said something that the rules do not allow.
struct Breach;

impl Session {
    /// Begins an online series. `saved` is shown until the server gives the game.
    pub fn join(
        &mut self,
        saved: SavedGame,
        address: String,
        invitations: Vec<String>,
    ) -> Vec<Effect> {
        self.disconnect();
        self.begin(saved, Tally::default());
        let view = OnlineView {
            address,
            invitations,
            connection: Connection::Connecting,
            color: None,
            opponent: Presence::Waiting,
            offer: None,
        };
        self.link =
            Some(Link { view, unconfirmed: None, round: None, confirms: false, asking: false });
        self.conclude()
    }

    /// Takes in news from the connection.
    pub fn hear(&mut self, news: News) -> Vec<Effect> {
        if let Some(mut link) = self.link.take() {
            let before = link.view.clone();
            if !matches!(before.connection, Connection::Closed(_)) {
                self.follow(&mut link, news);
            }
            if let Some(notice) = notice(&before, &link.view) {
                self.tell(Event::Notice(notice));
            }
            self.link = Some(link);
        }
        self.conclude()
    }

    fn follow(&mut self, link: &mut Link, news: News) {
        let reason = match news {
            News::Dropped => return link.view.connection = Connection::Reconnecting,
            News::Closed(reason) => printable(&reason),
            News::Message(message) => match self.obey(link, message) {
                Ok(()) => return,
                Err(Breach) => "the server broke the rules of the game".to_owned(),
            },
        };
        (link.view.connection, link.view.offer) = (Connection::Closed(reason), None);
        self.effects.push(Effect::Disconnect);
    }

    fn obey(&mut self, link: &mut Link, message: ServerMessage) -> Result<(), Breach> {
        match message {
            ServerMessage::Assign(assignment) => self.take_seat(link, &assignment)?,
            ServerMessage::Move { col } => self.server_move(link, col, Seat::Remote)?,
            ServerMessage::Played { col } => {
                link.unconfirmed.take().filter(|column| column.index() == col).ok_or(Breach)?;
                self.server_move(link, col, Seat::Human)?;
            }
            ServerMessage::Opponent { presence } => link.view.opponent = presence,
            ServerMessage::Offer(Proposal { what, by }) => {
                link.view.offer = Some((what, by));
                link.asking &= Some(by) != link.view.color;
            }
            ServerMessage::Declined => {
                if link.view.offer.take().is_some_and(|(_, by)| Some(by) == link.view.color) {
                    self.tell(Event::Notice("Your opponent declined".to_owned()));
                }
                link.asking = false;
            }
            ServerMessage::Undone { ply } => {
                link.view.offer.take().filter(|&(what, _)| what == Offer::Undo).ok_or(Breach)?;
                self.take_back(self.saved.game.moves().len().checked_sub(ply).ok_or(Breach)?);
                link.asking = false;
                self.game_changed();
            }
            ServerMessage::Over { winner, reason } => self.end(link, winner, reason)?,
            ServerMessage::Error { message } => {
                (link.unconfirmed, link.asking) = (None, false);
                // Before we are seated an error is followed by a close that repeats it.
                if link.view.connection == Connection::Connected {
                    self.tell(Event::Notice(sentence_case(printable(&message))));
                }
            }
            ServerMessage::Unknown => {}
        }
        Ok(())
    }

    fn server_move(&mut self, link: &mut Link, col: usize, by: Seat) -> Result<(), Breach> {
        if link.round.is_none() || self.seat_to_move() != Some(by) {
            return Err(Breach);
        }
        self.drop_disc(Column::from_index(col).ok_or(Breach)?, None).map_err(|_| Breach)?;
        link.view.offer = None;
        self.game_changed();
        Ok(())
    }

    fn end(&mut self, link: &mut Link, winner: Option<Color>, why: Ending) -> Result<(), Breach> {
        match (why, winner, self.saved.status()) {
            (Ending::Resignation, Some(winner), Status::Playing(_)) => {
                self.saved.resigned = Some(winner.opponent());
                (link.view.offer, link.asking) = (None, false);
                self.game_changed();
                Ok(())
            }
            (_, _, status) if status.is_over() && status.winner() == winner => Ok(()),
            _ => Err(Breach),
        }
    }

    /// Follows an `assign`: the first, one for a rematch, or one after a reconnection.
    fn take_seat(&mut self, link: &mut Link, assignment: &Assignment) -> Result<(), Breach> {
        let game = assignment.game().ok_or(Breach)?;
        let seats = Seats::human_as(assignment.color, Seat::Remote);
        let saved = SavedGame { game, seats, resigned: assignment.resigned, counts: true };
        let unconfirmed = link.unconfirmed.take().filter(|_| saved == self.saved);
        match link.round.replace(assignment.round) {
            Some(round) if round == assignment.round => self.catch_up(saved)?,
            Some(_) => self.begin(saved, self.standing().swapped()),
            None => {
                self.saved = saved;
                self.tell(Event::Started);
            }
        }
        if !self.saved.status().is_over() || link.view.color.is_none() {
            self.game_changed();
        }
        (link.confirms, link.asking) = (assignment.token.is_some(), false);
        link.view.connection = Connection::Connected;
        link.view.color = Some(assignment.color);
        link.view.opponent = assignment.opponent;
        link.view.offer = assignment.offer.map(|Proposal { what, by }| (what, by));
        if let Some(column) = unconfirmed {
            self.submit(link, column);
        }
        Ok(())
    }

    /// Replays what happened while we were cut off.
    fn catch_up(&mut self, now: SavedGame) -> Result<(), Breach> {
        if now == self.saved {
            return Ok(());
        }
        let same_table =
            now.seats == self.saved.seats && now.game.rules() == self.saved.game.rules();
        if !same_table || self.saved.status().is_over() {
            return Err(Breach);
        }
        let shared = shared_moves(&now.game, &self.saved.game);
        if shared < self.saved.game.moves().len() {
            self.take_back(self.saved.game.moves().len() - shared);
        }
        for &column in &now.game.moves()[shared..] {
            self.drop_disc(column, None).map_err(|_| Breach)?;
        }
        self.saved.resigned = now.resigned;
        if self.saved.status().is_over() {
            self.game_changed();
        }
        Ok(())
    }

    pub(super) fn send_move(&mut self, column: Column) {
        if let Some(mut link) = self.link.take() {
            self.submit(&mut link, column);
            self.link = Some(link);
        }
    }

    fn submit(&mut self, link: &mut Link, column: Column) {
        let ply = link.confirms.then_some(self.saved.game.moves().len());
        self.effects.push(Effect::Send(ClientMessage::Move { col: column.index(), ply }));
        if link.confirms {
            link.unconfirmed = Some(column);
        } else if self.drop_disc(column, None).is_ok() {
            self.game_changed();
        }
    }

    pub(super) fn send(&mut self, message: ClientMessage) {
        if let Some(link) = &mut self.link {
            link.asking = link.confirms;
            self.effects.push(Effect::Send(message));
        }
    }

    pub(super) fn disconnect(&mut self) {
        if self.link.take().is_some() {
            (self.saved.seats, self.saved.counts) = (self.saved.seats.local(), false);
            self.effects.push(Effect::Disconnect);
        }
    }
}

fn shared_moves(a: &Game, b: &Game) -> usize {
    a.moves().iter().zip(b.moves()).take_while(|(a, b)| a == b).count()
}

/// Good news, which [`OnlineView::summary`] would show only by falling silent.
fn notice(before: &OnlineView, after: &OnlineView) -> Option<String> {
    let text = match (&before.connection, &after.connection, before.opponent, after.opponent) {
        (Connection::Reconnecting, Connection::Connected, ..) => "Reconnected",
        (Connection::Connected, _, Presence::Waiting, Presence::Here) => "Your opponent has joined",
        (Connection::Connected, _, Presence::Away | Presence::Left, Presence::Here) => {
            "Your opponent is back"
        }
        _ => return None,
    };
    Some(text.to_owned())
}
