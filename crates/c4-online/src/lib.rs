//! Play over WebSockets: the messages, a client and a server. It is internal: the supported
//! libraries are `c4-core` and `c4-ai`.

mod address;
mod background;
mod client;
mod close;
mod handshake;
mod invitation;
mod name;
mod protocol;
mod server;
mod socket;

pub use address::{Address, AddressError, DEFAULT_PORT};
pub use client::{Client, ClientEvent, Identity};
pub use close::{CloseReason, ConnectError};
pub use handshake::Overload;
pub use invitation::invitations;
pub use name::{LONGEST_NAME, clean_name, steers_text};
pub use protocol::{
    Assignment, ClientMessage, Ending, ErrorCause, GameResult, Offer, Presence, Proposal,
    RoomTally, ServerMessage,
};
pub use server::{ListenError, RunningServer, Server, ServerConfig, ServerLimits};
