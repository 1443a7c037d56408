//! The driver's platform. It only notes what is wanted: the worker thinks when it has no message to
//! take, and the page has the socket.

use std::time::Duration;

use c4_online::{Address, ClientMessage, Identity, subprotocols_for};
use c4_play::store::TimeZone;
use c4_play::{Job, Platform, Ticket};
use jiff::Timestamp;
use jiff::civil::Date;

use super::frame::Order;

#[derive(Debug)]
pub(super) struct Browser {
    pub(super) job: Option<(Ticket, Job)>,
    pub(super) orders: Vec<Order>,
    /// The number of the connection, by which news of an earlier one is told from its own.
    pub(super) connection: u32,
    /// The time of the last tick, after which the engine begins.
    pub(super) now: Duration,
    /// When the session wants the next.
    pub(super) alarm: Option<Duration>,
    zone: TimeZone,
}

impl Browser {
    pub(super) const fn new(zone: TimeZone) -> Self {
        Self {
            job: None,
            orders: Vec::new(),
            connection: 0,
            now: Duration::ZERO,
            alarm: None,
            zone,
        }
    }
}

impl Platform for Browser {
    fn work(&mut self, ticket: Ticket, job: Job) {
        self.job = Some((ticket, job));
    }

    fn cancel(&mut self) {
        self.job = None;
    }

    fn connect(&mut self, address: &Address, identity: Identity) {
        // Going back to a seat is not leaving one.
        self.orders.pop_if(|order| *order == Order::Leave && identity.token.is_some());
        self.connection += 1;
        let protocols = identity.token.as_deref().map(subprotocols_for).map(Vec::from);
        let (number, url) = (self.connection, identity.url(address));
        self.orders.push(Order::Connect { number, url, protocols: protocols.unwrap_or_default() });
    }

    fn send(&mut self, message: ClientMessage) {
        self.orders.push(Order::Send { message });
    }

    fn disconnect(&mut self) {
        self.connection += 1;
        self.orders.push(Order::Leave);
    }

    fn today(&self) -> Date {
        self.zone.to_datetime(Timestamp::now()).date()
    }

    fn now(&self) -> Duration {
        self.now
    }

    fn wake_in(&mut self, time: Duration) {
        self.alarm = Some(self.now + time);
    }
}
