//! Play over WebSockets: the messages, a client and a server. It is internal: the supported
//! libraries are `c4-core` and `c4-ai`.

mod address;
mod background;
mod client;
mod close;
mod invitation;
mod protocol;
mod server;
mod socket;

pub use address::{Address, AddressError, DEFAULT_PORT};
pub use client::{Client, ClientEvent};
pub use close::{CloseReason, ConnectError};
pub use invitation::invitations;
pub use protocol::{
    Assignment, ClientMessage, Ending, ErrorCause, Offer, Presence, Proposal, ServerMessage,
};
pub use server::{ListenError, RunningServer, Server, ServerLimits};
