//! The server: one thread, a task for each connection, and rooms that never wait for anyone.

mod connection;
mod limits;
mod lobby;
mod referee;
mod request;
mod room;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use c4_core::Rules;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{interval, sleep, timeout};

pub use limits::ServerLimits;

use crate::background::{JoinOnDrop, runtime};
use limits::ConnectionCounts;
use lobby::Lobby;

/// How often rooms are checked for their age.
const SWEEP: Duration = Duration::from_secs(1);
/// How long the clients have to hear their last messages when the server stops.
const LAST_CALL: Duration = Duration::from_millis(500);
const BACKLOG: u32 = 1024;

/// A server could not listen at an address.
#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address}: {}", explain(.cause))]
pub struct ListenError {
    address: SocketAddr,
    cause: io::Error,
}

fn explain(cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::AddrInUse => "the port is already in use; choose another".to_owned(),
        ErrorKind::AddrNotAvailable => "that is not an address of this machine".to_owned(),
        ErrorKind::PermissionDenied => "that port is not allowed; try one above 1023".to_owned(),
        _ => cause.to_string(),
    }
}

/// A server that has its port, and is ready to run.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    runtime: Runtime,
    address: SocketAddr,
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
    pub fn bind(address: SocketAddr, limits: ServerLimits) -> Result<Self, ListenError> {
        let bind = || {
            // The usual allowance of 1,024 open files is too small. With fewer, callers wait.
            rlimit::increase_nofile_limit((limits.connections as u64).saturating_add(64)).ok();
            let runtime = runtime()?;
            let listener = runtime.block_on(async { listen(address) })?;
            let shared = Shared { limits, lobby: Mutex::new(Lobby::new(limits)) };
            Ok(Self { address: listener.local_addr()?, listener, runtime, shared })
        };
        bind().map_err(|cause| ListenError { address, cause })
    }

    /// Where it listens.
    pub const fn address(&self) -> SocketAddr {
        self.address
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
        let Self { listener, runtime, shared, .. } = self;
        let shared = Arc::new(shared);
        runtime.block_on(async {
            let mut tasks = JoinSet::new();
            tokio::select! {
                () = stop => {}
                () = accept(listener, &shared, &mut tasks) => {}
            }
            shared.lobby().close();
            timeout(LAST_CALL, async { while tasks.join_next().await.is_some() {} }).await.ok();
        });
    }
}

/// What the connections have in common.
#[derive(Debug)]
struct Shared {
    limits: ServerLimits,
    lobby: Mutex<Lobby>,
}

impl Shared {
    fn lobby(&self) -> MutexGuard<'_, Lobby> {
        self.lobby.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this lets a restarted server have its port at once; on Windows it would steal it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn accept(
    listener: TcpListener,
    shared: &Arc<Shared>,
    tasks: &mut JoinSet<std::net::IpAddr>,
) {
    let (mut counts, mut sweep) = (ConnectionCounts::default(), interval(SWEEP));
    for id in 0.. {
        tokio::select! {
            biased;
            Some(Ok(ip)) = tasks.join_next() => counts.exit(ip),
            _ = sweep.tick() => shared.lobby().sweep(Instant::now()),
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) if counts.enter(&shared.limits, peer.ip()) => {
                    let serve = connection::serve(id, stream, Arc::clone(shared));
                    tasks.spawn(async move {
                        serve.await;
                        peer.ip()
                    });
                }
                Ok((stream, _)) => turn_away(stream),
                // Most likely there are no file descriptors left, until someone hangs up.
                Err(_) => sleep(Duration::from_millis(50)).await,
            },
        }
    }
}

/// Says that the server is full, if that can be done without waiting.
fn turn_away(stream: TcpStream) {
    let full =
        b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
    stream.into_std().and_then(|mut stream| stream.write_all(full)).ok();
}
