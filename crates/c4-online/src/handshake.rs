//! What both ends know of the HTTP exchange that opens a connection.

use http::{HeaderMap, HeaderName, header};

/// The WebSocket subprotocol that a client offers along with its token.
pub(crate) const SUBPROTOCOL: &str = "c4";
/// How the subprotocol that carries a token begins. Unlike a URL, it reaches no access log.
const TOKEN_PREFIX: &str = "c4.token.";

/// The header of a 503 that says which [`Overload`] it is, and that it is not a proxy's.
pub(crate) const OVERLOAD: HeaderName = HeaderName::from_static("c4-overload");

/// The subprotocols that ask for the seat of `token`.
pub fn subprotocols_for(token: &str) -> [String; 2] {
    [SUBPROTOCOL.to_owned(), format!("{TOKEN_PREFIX}{token}")]
}

/// The subprotocols that a request offers.
pub(crate) fn subprotocols(headers: &HeaderMap) -> impl Iterator<Item = &str> {
    list(headers, &header::SEC_WEBSOCKET_PROTOCOL)
}

/// The token among those, if there is one.
pub(crate) fn token(headers: &HeaderMap) -> Option<&str> {
    subprotocols(headers).find_map(|offer| offer.strip_prefix(TOKEN_PREFIX))
}

/// The items of a header that is a list, which may be split over several lines.
pub(crate) fn list<'a>(
    headers: &'a HeaderMap,
    name: &HeaderName,
) -> impl DoubleEndedIterator<Item = &'a str> + use<'a> {
    let lines = headers.get_all(name).into_iter().map(|line| line.to_str().unwrap_or_default());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

/// Why a server takes no more connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Overload {
    #[error("the server is full")]
    Server,
    #[error("it has too many connections from your address")]
    Address,
}

impl Overload {
    /// Its value in the [`OVERLOAD`] header.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Server => "server",
            Self::Address => "address",
        }
    }

    pub(crate) fn of(headers: &HeaderMap) -> Option<Self> {
        let name = headers.get(OVERLOAD)?;
        [Self::Server, Self::Address].into_iter().find(|overload| name == overload.name())
    }
}
