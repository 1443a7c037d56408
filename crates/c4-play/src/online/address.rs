//! Where a server is: as typed by someone who joins, and as shown by someone who hosts.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use c4_core::Rules;
use serde::{Deserialize, Serialize};
use tokio_tungstenite::tungstenite::http::Uri;

/// The port of a server for which none is given.
pub const DEFAULT_PORT: u16 = 8080;

/// A room on a server: `host`, `host:port`, either with `/room`, or a `ws://` or `wss://` URL.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Address {
    secure: bool,
    host: String,
    port: u16,
    /// Without its leading slash.
    room: String,
    query: Vec<String>,
}

/// Why a text is not an [`Address`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum AddressError {
    #[error("an address is HOST, HOST:PORT, or a ws:// or wss:// URL")]
    Form,
    #[error("a server's URL starts with ws:// or wss://")]
    Scheme,
    #[error("a port is a number from 1 to 65535")]
    Port,
    #[error("a room's name is made of ASCII letters, digits and punctuation, with no spaces")]
    Room,
}

impl Address {
    /// The default room of a server that listens at `bound` on this machine.
    pub fn of_server(bound: SocketAddr) -> Self {
        let host = match bound.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.to_string(),
            IpAddr::V6(ip) if ip.is_unspecified() => format!("[{}]", Ipv6Addr::LOCALHOST),
            IpAddr::V4(ip) => ip.to_string(),
            IpAddr::V6(ip) => format!("[{ip}]"),
        };
        Self { secure: false, host, port: bound.port(), room: String::new(), query: Vec::new() }
    }

    /// This address, asking for `rules` should the room be new.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Self {
        let (cols, rows, connect) = (rules.cols(), rules.rows(), rules.connect());
        self.query.push(format!("cols={cols}&rows={rows}&connect={connect}"));
        self
    }

    /// The URL to open, with the token of a seat to take back.
    pub(super) fn url(&self, token: Option<&str>) -> String {
        let scheme = if self.secure { "wss" } else { "ws" };
        let token = token.map(|token| format!("token={token}"));
        let query = self.query.iter().cloned().chain(token).collect::<Vec<_>>().join("&");
        let mark = if query.is_empty() { "" } else { "?" };
        format!("{scheme}://{}:{}/{}{mark}{query}", self.host, self.port, self.room)
    }
}

/// The shortest form that reads back as the same room. It has no query, which may hold a secret.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.secure { "wss://" } else { "" };
        let slash = if self.room.is_empty() { "" } else { "/" };
        write!(f, "{scheme}{}:{}{slash}{}", self.host, self.port, self.room)
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if let Ok(ip) = text.parse::<Ipv6Addr>() {
            return Ok(Self::of_server((ip, DEFAULT_PORT).into()));
        }
        let (secure, usual_port, rest) = match text.split_once("://") {
            None => (false, DEFAULT_PORT, text),
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("ws") => (false, 80, rest),
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("wss") => (true, 443, rest),
            Some(_) => return Err(AddressError::Scheme),
        };
        if rest
            .split_once('/')
            .is_some_and(|(_, room)| !room.bytes().all(|it| it.is_ascii_graphic()))
        {
            return Err(AddressError::Room);
        }
        let uri: Uri = format!("ws://{rest}").parse().map_err(|_| AddressError::Form)?;
        let authority = uri.authority().filter(|_| rest.is_ascii()).ok_or(AddressError::Form)?;
        let host = authority.host();
        let port = match authority.as_str().strip_prefix(host) {
            Some(_) if host.is_empty() => return Err(AddressError::Form),
            Some("") => usual_port,
            Some(port) => (port.strip_prefix(':').and_then(|port| port.parse().ok()))
                .filter(|&port| port > 0)
                .ok_or(AddressError::Port)?,
            None => return Err(AddressError::Form),
        };
        let room = uri.path().strip_prefix('/').unwrap_or_default().to_owned();
        let query = uri.query().filter(|query| !query.is_empty()).map(str::to_owned);
        Ok(Self { secure, host: host.to_owned(), port, room, query: query.into_iter().collect() })
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.url(None)
    }
}

impl TryFrom<String> for Address {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// The addresses at which a friend may reach a server that listens at `bound`, the likeliest first.
///
/// They come from this machine's list of interfaces; nothing is sent to find them.
pub fn invitations(bound: SocketAddr) -> Vec<String> {
    let interfaces = bound.ip().is_unspecified().then(if_addrs::get_if_addrs);
    let interfaces = interfaces.into_iter().flatten().flatten();
    invitations_among(bound, interfaces.filter(|each| each.is_oper_up()).map(|each| each.ip()))
}

fn invitations_among(bound: SocketAddr, interfaces: impl Iterator<Item = IpAddr>) -> Vec<String> {
    let reachable = |ip: &IpAddr| match ip {
        IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => bound.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
    };
    let mut ips: Vec<_> = interfaces.filter(reachable).collect();
    // A home network is most often 192.168; 172.16 to 172.31 is most often a container's bridge.
    ips.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(ip) if ip.octets()[0] == 172 && ip.is_private() => 2,
        IpAddr::V4(_) => 1,
        IpAddr::V6(_) => 3,
    });
    if ips.is_empty() {
        return vec![Address::of_server(bound).to_string()];
    }
    ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port()).to_string()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_address_gives_its_url_and_reads_back() {
        for (text, url) in [
            ("example.org", "ws://example.org:8080/"),
            (" 192.0.2.7:9000 ", "ws://192.0.2.7:9000/"),
            ("example.org/den", "ws://example.org:8080/den"),
            ("::1", "ws://[::1]:8080/"),
            ("[::1]:9/den", "ws://[::1]:9/den"),
            ("ws://example.org", "ws://example.org:80/"),
            ("WSS://example.org/c4/den?cols=9", "wss://example.org:443/c4/den?cols=9"),
        ] {
            let address: Address = text.parse().unwrap();
            assert_eq!(address.url(None), url);
            assert_eq!(url.parse(), Ok(address.clone()));
            assert_eq!(address.to_string().parse(), Ok(Address { query: Vec::new(), ..address }));
        }
    }

    #[test]
    fn a_wrong_address_is_refused_with_the_cause() {
        for (text, error) in [
            ("", AddressError::Form),
            (":80", AddressError::Form),
            ("two words", AddressError::Form),
            ("me@example.org", AddressError::Form),
            ("example.org/\u{9b}", AddressError::Room),
            ("example.org/my room", AddressError::Room),
            ("https://example.org", AddressError::Scheme),
            ("example.org:0", AddressError::Port),
            ("example.org:70000", AddressError::Port),
        ] {
            assert_eq!(text.parse::<Address>(), Err(error), "{text}");
        }
    }

    #[test]
    fn a_friend_is_given_the_home_network_first_and_loopback_only_as_a_last_resort() {
        let shown = |ips: &[&str]| {
            invitations_among(([0; 4], 80).into(), ips.iter().map(|ip| ip.parse().unwrap()))
        };
        let all = ["127.0.0.1", "172.17.0.1", "fe80::1", "10.0.0.2", "192.168.1.5"];
        assert_eq!(shown(&all), ["192.168.1.5:80", "10.0.0.2:80", "172.17.0.1:80"]);
        assert_eq!(shown(&["127.0.0.1"]), ["127.0.0.1:80"]);
    }
}
