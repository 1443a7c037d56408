//! The server: one thread, a task for each connection, and rooms that never wait for a client.
//!
//! Whatever the connections have changed is stored in one write, and only then told. While the disk
//! is busy their messages gather, so the more there are, the fewer writes each one costs.

mod archive;
mod config;
mod connection;
mod dismissal;
mod front_page;
mod gate;
mod http;
mod limits;
mod listen;
mod lobby;
mod opponent;
mod record;
mod referee;
mod request;
mod room;
mod seat;
mod shared;
#[cfg(test)]
mod tests;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use c4_core::{Color, Game};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{interval, sleep, timeout};

pub use archive::Archive;
pub use config::ServerConfig;
pub use limits::ServerLimits;
pub use listen::ListenError;

use crate::address::random_name;
use crate::background::{JoinOnDrop, runtime};
use crate::terms::Terms;
use gate::Gate;
use listen::{affordable, listen};
use opponent::Computer;
use shared::Shared;

/// How often rooms are checked for their clocks and their age.
const SWEEP: Duration = Duration::from_millis(250);
/// The least time between two warnings that the rooms cannot be saved.
const WARNING_GAP: Duration = Duration::from_mins(1);
/// The letters of a host's secret. Its 30 bits can be typed, and take centuries to guess.
const SECRET_LETTERS: usize = 6;
/// How long the clients have to hear their last messages when the server stops.
const LAST_CALL: Duration = Duration::from_millis(500);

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
            let shared = Shared::new(ServerConfig { limits, ..config.clone() });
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
        self.shared.config.limits.connections
    }

    /// Takes up the rooms of `archive`, and keeps every room there from now on.
    ///
    /// # Errors
    ///
    /// If they cannot be read.
    pub fn restore(&self, archive: impl Archive + 'static) -> io::Result<()> {
        self.shared.change(|lobby, now| lobby.restore(Box::new(archive), now))
    }

    /// Makes it a server of one room, whose name is a secret, and gives that.
    pub fn make_private(&self) -> &str {
        self.shared.secret.get_or_init(|| random_name(SECRET_LETTERS))
    }

    /// Opens the host's room with `game`, which starts from the empty board, and keeps `color` for
    /// them however quick a guest is. Gives the token of that seat.
    ///
    /// # Errors
    ///
    /// If the system has no random numbers to make a token from.
    pub fn reserve(&self, game: Game, terms: Terms, color: Color) -> Result<String, ListenError> {
        let room = self.shared.secret.get().map_or("", String::as_str);
        let token = self.shared.change(|lobby, now| lobby.reserve(room, (game, terms), color, now));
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
                () = keep_house(&shared) => {}
            }
            shared.lobby().close(shared.now());
            timeout(LAST_CALL, async { while tasks.join_next().await.is_some() {} }).await.ok();
        });
    }
}

/// Flushes the lobby whenever it has changed, and sweeps it.
async fn keep_house(shared: &Arc<Shared>) {
    // Even a server that offers no computer may have restored a game against it.
    let computer = Computer::spawn(Arc::clone(shared));
    let (mut sweep, mut next_warning) = (interval(SWEEP), Duration::ZERO);
    loop {
        tokio::select! {
            () = shared.bell.notified() => {}
            _ = sweep.tick() => shared.lobby().sweep(shared.now()),
        }
        // The connections that have something to say say it first, and share the write.
        tokio::task::yield_now().await;
        let (turns, stored) = shared.lobby().flush(shared.now());
        turns.iter().for_each(|room| computer.think_about(room));
        if let Err(cause) = stored
            && shared.now() >= next_warning
        {
            next_warning = shared.now() + WARNING_GAP;
            shared.warn(&format!("moves are refused while the rooms cannot be saved: {cause}"));
        }
    }
}

async fn accept(
    listener: TcpListener,
    gate: &Arc<Gate>,
    shared: &Arc<Shared>,
    tasks: &mut JoinSet<()>,
) {
    for id in 0.. {
        tokio::select! {
            biased;
            Some(_) = tasks.join_next() => {}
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
