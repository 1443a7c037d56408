//! `c4 serve`: the online server.

mod database;

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, Result};
use c4_online::{Address, DEFAULT_PORT, Server, ServerConfig, ServerLimits, invitations};
use c4_play::Store;
use c4_play::flags::{ip_address, within};
use c4_play::store::NO_HOME;

use crate::output;
use database::Database;

const EXAMPLES: &str = "\
Examples:
  c4 serve                              For this machine only, or behind a proxy
  c4 serve --bind 0.0.0.0 --port 9000   For the network
  c4 --join localhost/den               Then two players join the same room, or open
                                        http://localhost:8080/den in a browser";

/// Run a server for online games, in any number of rooms
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The address to listen on; 0.0.0.0 is all of this machine's
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1", value_parser = ip_address)]
    bind: IpAddr,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Where to keep the rooms [default: serve/PORT in c4's folder; with port 0, nowhere]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Let a copy of the site at this origin play here, such as `https://c4.test`; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    allow_origin: Vec<String>,
    /// The most rooms at once
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000))]
    #[arg(default_value_t = ServerLimits::default().rooms)]
    max_rooms: usize,
    /// The most connections at once
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000))]
    #[arg(default_value_t = ServerLimits::default().connections)]
    max_connections: usize,
    /// The most connections from one address, or one IPv6 /64
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000))]
    #[arg(default_value_t = ServerLimits::default().connections_per_address)]
    max_per_address: usize,
    /// Count the clients of the proxy at this address by its X-Forwarded-For; may be repeated
    #[arg(long, value_name = "ADDR", value_parser = ip_address)]
    trusted_proxy: Vec<IpAddr>,
    /// Offer no games against the computer
    #[arg(long)]
    no_computer: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let folder = self.folder()?;
        let limits = ServerLimits {
            rooms: self.max_rooms,
            connections: self.max_connections,
            connections_per_address: self.max_per_address,
            ..ServerLimits::default()
        };
        let config = ServerConfig {
            limits,
            trusted_proxies: self.trusted_proxy,
            allowed_origins: self.allow_origin,
            no_computer: self.no_computer,
            site: Some(c4_web::site::file),
            warn: Some(|message| output::warning(message)),
        };
        let server = Server::bind(SocketAddr::new(self.bind, self.port), &config)?;
        if let Some(folder) = &folder {
            Database::open(folder, limits.rooms)
                .and_then(|database| Ok(server.restore(database)?))
                .with_context(|| format!("cannot open the rooms in {}", folder.display()))?;
        }
        if server.connection_limit() < limits.connections {
            output::warning(format_args!(
                "the limit on open files allows only {} connections at once, not {}; `ulimit -Hn` shows it",
                server.connection_limit(),
                limits.connections
            ));
        }
        let mut banner = format!("Listening on ws://{}\n", server.address());
        for address in invitations(server.address()) {
            banner += &format!("Players open {} in a browser\n", address.link());
            banner += &format!("  or run: c4 --join {address}/ROOM\n");
        }
        banner += &match folder {
            Some(folder) => format!("Rooms are kept in {}\n", folder.display()),
            None => "Rooms end with this server; --data keeps them\n".to_owned(),
        };
        // In one write, so that a script that reads only the first line does not end the server.
        io::stdout().write_all(banner.as_bytes())?;
        server.run();
        Ok(())
    }

    /// Where the rooms are kept. No client could find them again on a port that is left to chance.
    fn folder(&self) -> Result<Option<PathBuf>> {
        if self.data.is_some() || self.port == 0 {
            return Ok(self.data.clone());
        }
        let store = Store::locate().context(NO_HOME)?;
        Ok(Some(store.home().join("serve").join(self.port.to_string())))
    }
}

/// The origin of the page at `link`, as a browser writes it.
fn origin(link: &str) -> Result<String, &'static str> {
    let address =
        link.parse::<Address>().ok().filter(|_| link.contains("://") && !link.contains('*'));
    address
        .map(|it| it.page_origin())
        .ok_or("an origin is https://HOST or http://HOST, with any :PORT")
}
