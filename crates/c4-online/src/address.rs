//! Where a server is, as typed by someone who joins.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use c4_core::Rules;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use url::{ParseError, Position, Url};

use crate::terms::Terms;

/// The port of a server for which none is given.
pub const DEFAULT_PORT: u16 = 8080;

/// A room on a server: `host`, `host:port`, either with `/room`, a `ws://` or `wss://` URL, or the
/// link to its page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(Url);

/// Whom a room with a random name is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    /// Whoever is given its link.
    Friend,
    /// Whoever sees it on the server's front page.
    Anyone,
}

impl Audience {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Friend => "friend",
            Self::Anyone => "anyone",
        }
    }
}

/// Why a text is not an [`Address`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum AddressError {
    #[error("an address is HOST, HOST:PORT, a link, or a ws:// or wss:// URL")]
    Form,
    #[error("a server's URL starts with http://, https://, ws:// or wss://")]
    Scheme,
    #[error("a port is a number from 1 to 65535")]
    Port,
    #[error("a room's name has no control characters")]
    Room,
}

impl From<ParseError> for AddressError {
    fn from(error: ParseError) -> Self {
        if error == ParseError::InvalidPort { Self::Port } else { Self::Form }
    }
}

impl Address {
    /// The default room of a server that listens at `bound` on this machine.
    pub fn of_server(bound: SocketAddr) -> Self {
        let ip = match bound.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        let url = format!("ws://{}", SocketAddr::new(ip, bound.port()));
        Self(url.parse().expect("an IP address and a port make a URL"))
    }

    /// This address, asking for `rules` should the room be new.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        self.with_query("cols", rules.cols())
            .with_query("rows", rules.rows())
            .with_query("connect", rules.connect())
    }

    /// The same for `terms`.
    #[must_use]
    pub fn with_terms(self, terms: Terms) -> Self {
        let clock = terms.clock.map(|clock| ("clock", clock.control().to_string()));
        let opening = terms.opening.map(|opening| ("opening", opening.to_string()));
        clock
            .into_iter()
            .chain(opening)
            .fold(self, |address, (key, it)| address.with_query(key, it))
    }

    /// A new room under this path, whose name has 60 random bits.
    #[must_use]
    pub fn new_room(self, audience: Audience) -> Self {
        self.in_room(&random_name(12)).with_query("for", audience.name())
    }

    /// This address, for someone who wants no seat.
    #[must_use]
    pub fn to_watch(self) -> Self {
        let is_so = self.0.query_pairs().any(|(key, value)| key == "watch" && value == "only");
        if is_so { self } else { self.with_query("watch", "only") }
    }

    /// This address, for someone who would rather watch than be turned away.
    pub(crate) fn or_to_watch(self) -> Self {
        if self.0.query_pairs().any(|(key, _)| key == "watch") {
            self
        } else {
            self.with_query("watch", "full")
        }
    }

    /// The room of this name, under this path.
    #[must_use]
    pub fn in_room(mut self, name: &str) -> Self {
        self.0.path_segments_mut().expect("it has a host").pop_if_empty().push(name);
        self
    }

    /// This address, for a player who gives `name`.
    pub(crate) fn with_name(self, name: &str) -> Self {
        self.with_query("name", name)
    }

    /// The whole URL, with its query.
    pub fn url(&self) -> &str {
        self.0.as_str()
    }

    /// The room's page, for a browser. It has no query.
    pub fn link(&self) -> String {
        let scheme = if self.0.scheme() == "wss" { "https" } else { "http" };
        format!("{scheme}://{}", &self.0[Position::BeforeHost..Position::AfterPath])
    }

    /// Its scheme, host and port, for a WebSocket.
    pub fn origin(&self) -> String {
        self.0[..Position::BeforePath].to_owned()
    }

    /// The same for a page.
    pub fn page_origin(&self) -> String {
        self.origin().replacen("ws", "http", 1)
    }

    fn with_query(mut self, name: &str, value: impl ToString) -> Self {
        self.0.query_pairs_mut().append_pair(name, &value.to_string());
        self
    }
}

/// The room that a `path` names. A link picks up slashes, and the end of its sentence.
pub fn room_at(path: &str) -> &str {
    path.trim_start_matches('/').trim_end_matches(['/', '.', ',', '!', ')'])
}

/// So many random letters and digits, of thirty-two that are hard to take for each other.
pub(crate) fn random_name(length: usize) -> String {
    const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
    let mut random = vec![0; length];
    getrandom::fill(&mut random).expect("the system has random numbers");
    random.into_iter().map(|byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()])).collect()
}

/// The shortest form that reads back as the same room. It has no query, which may hold a secret.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(url) = self;
        let scheme = if url.scheme() == "wss" { "wss://" } else { "" };
        let host = url.host_str().unwrap_or_default();
        let port = url.port_or_known_default().unwrap_or(DEFAULT_PORT);
        let room = if url.path() == "/" { String::new() } else { readable(url.path()) };
        write!(f, "{scheme}{host}:{port}{room}")
    }
}

/// `path` with the letters of every script spelled out. What could be misread stays encoded.
fn readable(path: &str) -> String {
    let show = |character: char| {
        let is_plain = character.is_ascii_graphic() && !"%?#/\\".contains(character);
        if is_plain || character.is_alphanumeric() {
            character.to_string()
        } else {
            utf8_percent_encode(&character.to_string(), NON_ALPHANUMERIC).to_string()
        }
    };
    let segments = path.split('/').map(|segment| {
        percent_decode_str(segment).decode_utf8_lossy().chars().map(show).collect::<String>()
    });
    segments.collect::<Vec<_>>().join("/")
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if let Ok(ip) = text.parse::<Ipv6Addr>() {
            return Ok(Self::of_server((ip, DEFAULT_PORT).into()));
        }
        let mut url = if text.contains("://") { Url::parse(text)? } else { without_scheme(text)? };
        let scheme = match url.scheme() {
            "ws" | "http" => "ws",
            "wss" | "https" => "wss",
            _ => return Err(AddressError::Scheme),
        };
        url.set_scheme(scheme).or(Err(AddressError::Scheme))?;
        if text.contains(char::is_control) {
            return Err(AddressError::Room);
        } else if !url.username().is_empty() || url.password().is_some() {
            return Err(AddressError::Form);
        } else if url.port() == Some(0) {
            return Err(AddressError::Port);
        }
        url.set_fragment(None);
        Ok(Self(url))
    }
}

/// The `ws://` URL of an address with no scheme, whose usual port is ours and not 80.
fn without_scheme(text: &str) -> Result<Url, AddressError> {
    // A scheme that has no usual port tells `host:80` from `host`.
    let given = Url::parse(&format!("c4://{text}"))?;
    let mut url = Url::parse(&format!("ws://{text}"))?;
    if !given.has_host() {
        return Err(AddressError::Form);
    }
    url.set_port(given.port().or(Some(DEFAULT_PORT))).or(Err(AddressError::Form))?;
    Ok(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_address_gives_its_url_and_is_shown_without_its_query() {
        for (text, url, shown) in [
            ("example.org", "ws://example.org:8080/", "example.org:8080"),
            ("example.org:80", "ws://example.org/", "example.org:80"),
            (" 192.0.2.7:9000 ", "ws://192.0.2.7:9000/", "192.0.2.7:9000"),
            ("example.org/den", "ws://example.org:8080/den", "example.org:8080/den"),
            ("http://192.0.2.7:9/#play", "ws://192.0.2.7:9/", "192.0.2.7:9"),
            ("https://c4.test/den", "wss://c4.test/den", "wss://c4.test:443/den"),
            ("c4.test/le café", "ws://c4.test:8080/le%20caf%C3%A9", "c4.test:8080/le%20café"),
            ("c4.test/%1B%2F%3F%25", "ws://c4.test:8080/%1B%2F%3F%25", "c4.test:8080/%1B%2F%3F%25"),
            ("::1", "ws://[::1]:8080/", "[::1]:8080"),
            ("[::1]:9/den", "ws://[::1]:9/den", "[::1]:9/den"),
            ("ws://example.org:80/", "ws://example.org/", "example.org:80"),
            ("WSS://c4.test/a/den?cols=9", "wss://c4.test/a/den?cols=9", "wss://c4.test:443/a/den"),
        ] {
            let address: Address = text.parse().unwrap();
            assert_eq!((address.url(), address.to_string().as_str()), (url, shown));
            assert_eq!(url.parse(), Ok(address));
            assert_eq!(shown.parse::<Address>().unwrap().to_string(), shown);
        }
    }

    #[test]
    fn a_link_is_the_same_room_for_a_browser_without_the_query() {
        for (text, link) in [
            ("192.0.2.7", "http://192.0.2.7:8080/"),
            ("wss://c4.test/a/den?token=secret", "https://c4.test/a/den"),
        ] {
            assert_eq!(text.parse::<Address>().unwrap().link(), link);
        }
    }

    #[test]
    fn a_name_cannot_add_to_the_query() {
        let address = "example.org?cols=9".parse::<Address>().unwrap().with_name("a&cols=3");
        assert_eq!(address.url(), "ws://example.org:8080/?cols=9&name=a%26cols%3D3");
    }

    #[test]
    fn a_wrong_address_is_refused_with_the_cause() {
        for (text, error) in [
            ("", AddressError::Form),
            ("/den", AddressError::Form),
            (":80", AddressError::Form),
            ("two words", AddressError::Form),
            ("me@example.org", AddressError::Form),
            ("example.org/\u{9b}", AddressError::Room),
            ("ftp://example.org", AddressError::Scheme),
            ("example.org:0", AddressError::Port),
            ("example.org:70000", AddressError::Port),
        ] {
            assert_eq!(text.parse::<Address>(), Err(error), "{text}");
        }
    }
}
