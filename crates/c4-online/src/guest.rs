//! What any client is given, and what it reports.

use crate::address::Address;
use crate::close::CloseReason;
use crate::protocol::ServerMessage;

/// What a client reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientEvent {
    /// The server said this.
    Message(ServerMessage),
    /// The connection was cut. An `assign` follows if it can be mended.
    Dropped,
    /// It is over for good.
    Closed(CloseReason),
}

/// Who asks for a seat.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    /// What the opponent is to call them.
    pub name: Option<String>,
    /// What gets their seat back, if they have one.
    pub token: Option<String>,
    /// Whether they watch if the room is full.
    pub may_watch: bool,
}

impl Identity {
    /// The URL at which they ask for a seat at `address`.
    pub fn url(&self, address: &Address) -> String {
        let named = self.name.iter().fold(address.clone(), |address, name| address.with_name(name));
        if self.may_watch { named.or_to_watch() } else { named }.url().to_owned()
    }
}
