//! Why a client's connection is over for good.

use http::StatusCode;

use crate::address::Address;
use crate::handshake::Overload;
use crate::protocol::ErrorCause;

/// Why a connection is over for good. Its text is for the player, and may quote the server.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum CloseReason {
    #[error("cannot use the network: {0}")]
    NoNetwork(String),
    #[error("cannot connect to {0}: {1}")]
    CannotConnect(Box<Address>, ConnectError),
    #[error("{0} gave us no seat")]
    NoSeat(Box<Address>),
    #[error("the connection to {0} was lost")]
    Lost(Box<Address>),
    #[error("{0} does not speak c4's protocol")]
    NotOurProtocol(Box<Address>),
    #[error("the server sends too much")]
    Flood,
    #[error("the server broke the rules of the game")]
    BrokenRules,
    /// The server sent us away.
    #[error("{message}")]
    Dismissed { message: String, cause: Option<ErrorCause> },
}

/// Why a server could not be reached.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ConnectError {
    #[error("it does not answer")]
    TimedOut,
    #[error("no server is listening there")]
    Refused,
    #[error("it hung up")]
    HungUp,
    #[error("its certificate is untrusted, out of date or for another name")]
    Certificate,
    #[error(
        "its certificate is marked as an authority's, as plain `openssl req -x509` makes it, and \
        cannot be a server's own; make it with `-addext basicConstraints=CA:FALSE -addext \
        subjectAltName=DNS:HOST`"
    )]
    AuthorityCertificate,
    #[error("no secure connection could be made ({0})")]
    Tls(String),
    #[error(transparent)]
    Overloaded(Overload),
    #[error("it is unavailable (HTTP {0}): the server may be full, or down behind its proxy")]
    Unavailable(StatusCode),
    #[error("it is not a c4 server (HTTP {0})")]
    Http(StatusCode),
    #[error("it is not a c4 server")]
    NotWebSocket,
    #[error("{0}")]
    Other(String),
}
