//! The server: one thread, a task for each connection, and rooms that never wait for anyone.

mod computer;
mod connection;
mod dismissal;
mod front_page;
mod gate;
mod http;
mod limits;
mod listen;
mod lobby;
mod referee;
mod request;
mod room;
mod shared;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use c4_core::Rules;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{interval, sleep, timeout};

pub use limits::ServerLimits;
pub use listen::ListenError;

use crate::background::{JoinOnDrop, runtime};
use crate::site::Site;
use gate::Gate;
use listen::{affordable, listen};
use shared::Shared;

/// How often rooms are checked for their age.
const SWEEP: Duration = Duration::from_secs(1);
/// How long the clients have to hear their last messages when the server stops.
const LAST_CALL: Duration = Duration::from_millis(500);

/// How a server is set up.
#[derive(Clone, Debug, Default)]
pub struct ServerConfig {
    /// What it allows its clients.
    pub limits: ServerLimits,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// Whether it refuses to play against its clients.
    pub no_computer: bool,
    /// What it shows a browser.
    pub site: Option<Site>,
    /// Is told of what goes wrong while it runs, such as a failure of the engine.
    pub warn: Option<fn(&str)>,
}

/// A server that has its port, and is ready to run.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    runtime: Runtime,
    address: SocketAddr,
    gate: Arc<Gate>,
    shared: Shared,
}

/// A server on a thread of its own. Dropping it sends its clients away and frees the port.
#[derive(Debug)]
pub struct RunningServer {
    address: SocketAddr,
    _stop: oneshot::Sender<()>,
    _thread: JoinOnDrop,
}

impl RunningServer {
    /// Where it listens.
    pub const fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Server {
    /// Takes the port. Port 0 stands for any that is free.
    ///
    /// # Errors
    ///
    /// If the port is busy, or the address is not this machine's.
    pub fn bind(address: SocketAddr, config: &ServerConfig) -> Result<Self, ListenError> {
        let bind = || {
            let connections = affordable(config.limits.connections);
            let limits = ServerLimits { connections, ..config.limits };
            let runtime = runtime()?;
            let listener = runtime.block_on(async { listen(address) })?;
            let gate = Gate::new(limits, &config.trusted_proxies);
            let shared = Shared::new(
                limits,
                !config.no_computer,
                config.site,
                config.warn.unwrap_or(|_| {}),
            );
            Ok(Self { address: listener.local_addr()?, listener, runtime, gate, shared })
        };
        bind().map_err(|cause| ListenError { address, cause })
    }

    /// Where it listens.
    pub const fn address(&self) -> SocketAddr {
        self.address
    }

    /// The most connections at once. It is less than was asked for if the system allows too few
    /// open files.
    pub const fn connection_limit(&self) -> usize {
        self.shared.limits.connections
    }

    /// Keeps red in the default room for the host, however quick a guest is. Gives its token.
    ///
    /// # Errors
    ///
    /// If the system has no random numbers to make a token from.
    pub fn reserve(&self, rules: Rules) -> Result<String, ListenError> {
        let token = self.shared.lobby().reserve(rules, Instant::now());
        token.map_err(|error| ListenError { address: self.address, cause: io::Error::other(error) })
    }

    /// Serves on this thread, for as long as the program runs.
    pub fn run(self) {
        self.run_until(std::future::pending());
    }

    /// Serves on another thread.
    pub fn spawn(self) -> RunningServer {
        let address = self.address;
        let (stop, stopped) = oneshot::channel();
        let thread = JoinOnDrop::spawn(|| self.run_until(async { stopped.await.unwrap_or(()) }));
        RunningServer { address, _stop: stop, _thread: thread }
    }

    fn run_until(self, stop: impl Future<Output = ()>) {
        let Self { listener, runtime, gate, shared, .. } = self;
        let shared = Arc::new(shared);
        runtime.block_on(async {
            let mut tasks = JoinSet::new();
            tokio::select! {
                () = stop => {}
                () = accept(listener, &gate, &shared, &mut tasks) => {}
            }
            shared.lobby().close();
            timeout(LAST_CALL, async { while tasks.join_next().await.is_some() {} }).await.ok();
        });
    }
}

async fn accept(
    listener: TcpListener,
    gate: &Arc<Gate>,
    shared: &Arc<Shared>,
    tasks: &mut JoinSet<()>,
) {
    let mut sweep = interval(SWEEP);
    for id in 0.. {
        tokio::select! {
            biased;
            Some(_) = tasks.join_next() => {}
            _ = sweep.tick() => shared.lobby().sweep(Instant::now()),
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => match gate.enter(peer.ip()) {
                    Ok(pass) => _ = tasks.spawn(connection::serve(id, stream, pass, Arc::clone(shared))),
                    Err(overload) => http::turn_away(stream, overload),
                },
                // The whole system is short of something. That passes when someone hangs up.
                Err(_) => sleep(Duration::from_millis(50)).await,
            },
        }
    }
}
