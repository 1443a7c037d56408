//! How a server is set up.

use std::net::IpAddr;

use super::limits::ServerLimits;
use crate::site::Site;

/// How a server is set up.
#[derive(Clone, Debug, Default)]
pub struct ServerConfig {
    /// What it allows its clients.
    pub limits: ServerLimits,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// The origins other than its own whose pages may play on it, such as `https://c4.test`.
    pub allowed_origins: Vec<String>,
    /// Whether it refuses to play against its clients.
    pub no_computer: bool,
    /// What it shows a browser.
    pub site: Option<Site>,
    /// Is told of what goes wrong while it runs, such as a failure of the engine or the disk.
    pub warn: Option<fn(&str)>,
}
