//! Taking a port, and the open files for its connections.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use socket2::SockRef;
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
    // Windows and macOS would let it listen on every address beside a program that has the port on
    // loopback, and that program would get the host's own connection.
    if address.ip().is_unspecified() && address.port() != 0 {
        let is_busy = |ip: IpAddr| {
            listen((ip, address.port()).into()).is_err_and(|it| it.kind() == ErrorKind::AddrInUse)
        };
        if is_busy(Ipv4Addr::LOCALHOST.into())
            || (address.is_ipv6() && is_busy(Ipv6Addr::LOCALHOST.into()))
        {
            return Err(ErrorKind::AddrInUse.into());
        }
    }
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this lets a restarted server have its port at once; on Windows it would steal it.
    socket.set_reuseaddr(cfg!(unix))?;
    if address.is_ipv6() {
        // On Windows, `::` would leave IPv4 out.
        SockRef::from(&socket).set_only_v6(false)?;
    }
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
