//! The terms of a game, and play over WebSockets: the messages, a client and a server. It is internal: the supported
//! libraries are `c4-core` and `c4-ai`.
#![cfg_attr(not(feature = "sockets"), expect(dead_code, reason = "only the sockets use it"))]

mod address;
#[cfg(feature = "sockets")]
mod background;
#[cfg(feature = "sockets")]
mod client;
mod clock;
mod close;
pub mod computer;
mod guest;
mod handshake;
#[cfg(feature = "sockets")]
mod invitation;
mod name;
mod protocol;
#[cfg(feature = "sockets")]
mod server;
mod site;
#[cfg(feature = "sockets")]
mod socket;
mod terms;

pub use address::{Address, AddressError, Audience, DEFAULT_PORT, room_at};
#[cfg(feature = "sockets")]
pub use client::Client;
pub use clock::{Clock, ParseClockError, TimeControl};
pub use close::{CloseReason, ConnectError};
pub use guest::{ClientEvent, Identity};
pub use handshake::{Overload, subprotocols_for};
#[cfg(feature = "sockets")]
pub use invitation::invitations;
pub use name::{LONGEST_NAME, clean_name, steers_text};
pub use protocol::{
    Assignment, ClientMessage, ErrorCause, GameResult, Milliseconds, Offer, Presence, Proposal,
    ROOM_LIFE, RoomTally, ServerMessage,
};
#[cfg(feature = "sockets")]
pub use server::{Archive, ListenError, RunningServer, Server, ServerConfig, ServerLimits};
pub use site::{Challenge, Lobby, Site, SiteFile, WaitingPlayer};
pub use terms::{Ending, FairOpening, GameEnd, ParseOpeningError, Rematch, Terms};
