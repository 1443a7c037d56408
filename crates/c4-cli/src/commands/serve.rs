//! `c4 serve`: the online server.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};

use anyhow::Result;
use c4_online::{DEFAULT_PORT, Server, ServerConfig, ServerLimits, invitations};
use c4_play::flags::{ip_address, within};

use crate::output;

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
        let limits = ServerLimits {
            rooms: self.max_rooms,
            connections: self.max_connections,
            connections_per_address: self.max_per_address,
            ..ServerLimits::default()
        };
        let config = ServerConfig {
            limits,
            trusted_proxies: self.trusted_proxy,
            no_computer: self.no_computer,
            site: Some(c4_web::site::file),
            warn: Some(|message| output::warning(message)),
        };
        let server = Server::bind(SocketAddr::new(self.bind, self.port), &config)?;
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
        // In one write, so that a script that reads only the first line does not end the server.
        io::stdout().write_all(banner.as_bytes())?;
        server.run();
        Ok(())
    }
}
