//! Play over WebSockets: the messages, a client and a server.

mod address;
mod client;
mod protocol;
mod server;

use std::thread::{self, JoinHandle};
use std::time::Duration;

pub use address::{Address, AddressError, DEFAULT_PORT, invitations};
pub(crate) use client::Client;
pub use client::News;
pub use protocol::{Assignment, ClientMessage, Ending, Offer, Presence, Proposal, ServerMessage};
pub use server::{ListenError, Server, ServerLimits, Serving};

/// The reason that a third arrival is given.
pub const ROOM_FULL: &str = "the room is full";

/// How often each end pings the other.
const HEARTBEAT: Duration = Duration::from_secs(2);

fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

/// A thread that is waited for when this is dropped. Whoever holds it tells it to end first.
#[derive(Debug)]
struct Joined(Option<JoinHandle<()>>);

impl Joined {
    fn spawn(work: impl FnOnce() + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }
}

impl Drop for Joined {
    fn drop(&mut self) {
        // A panic there has been reported already.
        drop(self.0.take().map(JoinHandle::join));
    }
}
