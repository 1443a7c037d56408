//! Taking a port, and the open files for its connections.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpSocket};

const BACKLOG: u32 = 1024;
/// The open files that are kept for other things than clients, such as turning one away.
const SPARE_FILES: u64 = 32;

/// A server could not listen at an address.
#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address}: {}", explain(.cause))]
pub struct ListenError {
    pub(super) address: SocketAddr,
    pub(super) cause: io::Error,
}

fn explain(cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::AddrInUse => "the port is already in use; choose another".to_owned(),
        ErrorKind::AddrNotAvailable => "that is not an address of this machine".to_owned(),
        ErrorKind::PermissionDenied => "that port is not allowed; try one above 1023".to_owned(),
        _ => cause.to_string(),
    }
}

/// As many of `wanted` connections as there can be open files for, having asked for enough.
pub(super) fn affordable(wanted: usize) -> usize {
    let needed = (wanted as u64).saturating_add(SPARE_FILES);
    let files = rlimit::increase_nofile_limit(needed).unwrap_or(needed).min(needed);
    files.saturating_sub(SPARE_FILES).max(1) as usize
}

pub(super) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this lets a restarted server have its port at once; on Windows it would steal it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
