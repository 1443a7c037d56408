//! The connection of an online game, and when hosting the server at its other end.

use std::net::SocketAddr;

use c4_core::Rules;
use c4_online::{
    Address, Client, ClientEvent, ClientMessage, Identity, ListenError, RunningServer, Server,
    ServerConfig, ServerMessage,
};

use crate::names::Name;
use crate::store::Rejoin;

/// Where a seat is to be had.
#[derive(Debug)]
pub(super) struct Destination {
    pub(super) address: Address,
    /// The secret of a seat that is ours already.
    token: Option<String>,
    server: Option<RunningServer>,
}

impl Destination {
    pub(super) const fn guest(address: Address, token: Option<String>) -> Self {
        Self { address, token, server: None }
    }

    /// Starts a server, and keeps red in its default room.
    pub(super) fn host(
        bind: SocketAddr,
        rules: Rules,
        no_computer: bool,
    ) -> Result<Self, ListenError> {
        let server = Server::bind(bind, &ServerConfig { no_computer, ..ServerConfig::default() })?;
        let address = Address::of_server(server.address());
        let token = server.reserve(rules)?;
        Ok(Self { address, token: Some(token), server: Some(server.spawn()) })
    }

    /// When hosting, the addresses to give a friend.
    pub(super) fn invitations(&self) -> Vec<Address> {
        let server = self.server.as_ref();
        server.map(|server| c4_online::invitations(server.address())).unwrap_or_default()
    }
}

#[derive(Debug)]
pub(super) struct Network {
    // The client is dropped first, so that it takes its leave of a server that still runs.
    client: Client,
    destination: Destination,
}

impl Network {
    pub(super) fn connect(
        destination: Destination,
        name: Option<&Name>,
        report: impl Fn(ClientEvent) + Send + 'static,
    ) -> Self {
        let name = name.map(|name| name.as_str().to_owned());
        let identity = Identity { name, token: destination.token.clone() };
        let client = Client::spawn(destination.address.clone(), identity, report);
        Self { client, destination }
    }

    pub(super) fn send(&self, message: ClientMessage) {
        self.client.send(message);
    }

    pub(super) const fn is_hosting(&self) -> bool {
        self.destination.server.is_some()
    }

    /// Keeps the token that `event` gives, if it gives one.
    pub(super) fn note_token(&mut self, event: &ClientEvent) {
        if let ClientEvent::Message(ServerMessage::Assign(assignment)) = event {
            self.destination.token = Some(assignment.token.clone());
        }
    }

    /// How to get the seat back in a later run. A server of our own will be gone by then.
    pub(super) fn rejoin(&self) -> Option<Rejoin> {
        let token = self.destination.token.clone().filter(|_| !self.is_hosting())?;
        Some(Rejoin { address: self.destination.address.url().to_owned(), token })
    }
}
