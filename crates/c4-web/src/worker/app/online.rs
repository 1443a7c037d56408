//! Taking a seat, keeping it over a reload, and hearing from the server.

use c4_online::{Address, ClientEvent, CloseReason, ConnectError, ErrorCause};
use c4_play::store::Tag;
use c4_play::{Connection, OnlineInput};

use super::App;
use crate::worker::action::{Dialog, Form, key_of_room};
use crate::worker::memo::{HeldSeat, Memo};
use crate::worker::message::SocketNews;
use crate::worker::route::Page;

impl App {
    /// Opens a room whose name nobody could guess.
    pub(super) fn invite(&mut self, form: Form) {
        self.sit_down("", |app, server| {
            let room = server.new_room(form.audience).with_terms(form.terms());
            app.driver.join(room, Some(form.rules), None);
        });
    }

    /// Takes up a challenge of the front page.
    pub(super) fn accept(&mut self, key: u64) {
        match self.lobby.challenges.iter().find(|it| key_of_room(&it.room) == key) {
            Some(challenge) => self.enter(&challenge.room.clone()),
            None => self.news.refuse("that challenge has just gone"),
        }
    }

    /// Takes the free seat of `room`.
    pub(super) fn join(&mut self, room: &str) {
        self.sit_down(room, |app, address| app.driver.join(address, None, None));
    }

    /// Goes back to this browser's seat in `room`, or else takes a free one.
    pub(super) fn enter(&mut self, room: &str) {
        self.sit_down(room, Self::connect);
    }

    /// The same for the room that is on the screen. It also gives the server a new name.
    pub(super) fn reconnect(&mut self) {
        if let Some(online) = &self.view.online {
            self.connect(online.address.clone());
        }
        self.dialog = None;
    }

    pub(super) fn leave(&mut self) {
        if let Some(online) =
            self.view.online.as_ref().filter(|it| it.connection == Connection::Connected)
        {
            Memo::update(&self.files, |memo| memo.release(&online.address.link()));
        }
        self.send(OnlineInput::Leave.into());
        // The front page takes the room's place, so that Back does not lead into it again.
        self.route = None;
        self.turn_to(Page::Front);
    }

    /// Asks whether to leave the online game, if another game would cut one short.
    pub(super) fn asks_to_leave(&mut self) -> bool {
        let is_under_way = self.driver.view().can.resign;
        if is_under_way {
            (self.page, self.dialog) = (None, Some(Dialog::Leave));
        }
        is_under_way
    }

    /// The name of the room at `address`, if that is on the page's server.
    pub(super) fn room_of(&self, address: &Address) -> Option<String> {
        Some(address.link().strip_prefix(self.server.as_ref()?.as_str())?.to_owned())
    }

    /// The room in which this browser has a seat, and last played the game of `tag`.
    pub(super) fn room_held_for(&self, tag: Option<Tag>) -> Option<String> {
        self.room_of(&Memo::read(&self.files).seat_for(tag)?.link.parse().ok()?)
    }

    pub(super) fn hear(&mut self, number: u32, news: SocketNews) {
        let is_current = number == self.driver.platform.connection;
        let Some(online) = self.view.online.as_ref().filter(|_| is_current) else { return };
        let (link, server) = (online.address.link(), Box::new(online.address.clone()));
        let closed = ClientEvent::Closed;
        self.driver.hear(match news {
            SocketNews::Said(text) => serde_json::from_str(&text)
                .map_or(closed(CloseReason::NotOurProtocol(server)), ClientEvent::Message),
            SocketNews::Cut => ClientEvent::Dropped,
            SocketNews::Unreachable => {
                closed(CloseReason::CannotConnect(server, ConnectError::TimedOut))
            }
            SocketNews::Dismissed { reason, cause } => {
                if cause == Some(ErrorCause::NoSuchSeat) {
                    Memo::update(&self.files, |memo| memo.release(&link));
                }
                closed(CloseReason::Dismissed { message: reason, cause })
            }
        });
        if let Some((token, tag)) = self.driver.token().zip(self.driver.tag())
            && self.driver.view().is_at_game()
        {
            Memo::update(&self.files, |memo| {
                memo.hold(HeldSeat { link, token: token.into(), tag });
            });
        }
    }

    fn sit_down(&mut self, room: &str, connect: impl FnOnce(&mut Self, Address)) {
        let Some(server) = &self.server else {
            return self.news.refuse("this copy of the site has no server for online games");
        };
        match format!("{server}{room}").parse() {
            Ok(_) if self.asks_to_leave() => {}
            Ok(address) => {
                connect(self, address);
                (self.page, self.dialog) = (None, None);
            }
            Err(error) => self.news.refuse(error),
        }
    }

    fn connect(&mut self, address: Address) {
        match Memo::read(&self.files).seat(&address.link()).cloned() {
            Some(HeldSeat { tag, token, .. }) => {
                self.driver.rejoin(self.store().find(tag).as_ref(), address, token);
            }
            None => self.driver.join(address, None, None),
        }
    }
}
