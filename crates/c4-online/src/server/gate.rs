//! Counts the open connections, in all and by address, and holds them to their limits.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hyper::HeaderMap;
use hyper::header::HeaderName;

use super::limits::ServerLimits;
use crate::handshake::{self, Overload};

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");
/// One address may guess wrongly at a secret so often in so long.
const GUESSES: usize = 10;
const GUESSING_TIME: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub(super) struct Gate {
    limits: ServerLimits,
    trusted_proxies: Vec<IpAddr>,
    counts: Mutex<Counts>,
}

#[derive(Debug, Default)]
struct Counts {
    total: usize,
    by_network: HashMap<IpAddr, usize>,
    /// The recent wrong guesses, and whose each was.
    guesses: Vec<(IpAddr, Duration)>,
}

/// One connection's place in the counts, until it is dropped.
#[derive(Debug)]
pub(super) struct Pass {
    gate: Arc<Gate>,
    peer: IpAddr,
    /// Whom it is counted against, if anyone.
    network: Option<IpAddr>,
}

impl Gate {
    pub(super) fn new(limits: ServerLimits, trusted_proxies: &[IpAddr]) -> Arc<Self> {
        let trusted_proxies = trusted_proxies.iter().map(IpAddr::to_canonical).collect();
        Arc::new(Self { limits, trusted_proxies, counts: Mutex::default() })
    }

    /// Lets a connection from `peer` in, if there is room for it.
    pub(super) fn enter(self: &Arc<Self>, peer: IpAddr) -> Result<Pass, Overload> {
        let mut counts = self.counts();
        if counts.total >= self.limits.connections {
            return Err(Overload::Server);
        }
        counts.total += 1;
        drop(counts);

        let peer = peer.to_canonical();
        let mut pass = Pass { gate: Arc::clone(self), peer, network: None };
        // A proxy speaks for many, and on loopback that is what there will be.
        if !peer.is_loopback() && !self.trusts(peer) {
            pass.count_against(peer)?;
        }
        Ok(pass)
    }

    fn trusts(&self, ip: IpAddr) -> bool {
        self.trusted_proxies.contains(&ip.to_canonical())
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pass {
    /// Counts a trusted proxy's connection against the client that it was made for: the last in
    /// `X-Forwarded-For` that is no such proxy. Those before it are only that client's word.
    pub(super) fn count_forwarded(&mut self, headers: &HeaderMap) -> Result<(), Overload> {
        if self.network.is_some() || !self.gate.trusts(self.peer) {
            return Ok(());
        }
        // Some proxies write the port too.
        let address = |hop: &str| hop.parse().or(hop.parse().map(|it: SocketAddr| it.ip())).ok();
        let mut hops = handshake::list(headers, &FORWARDED_FOR).rev().map_while(address);
        hops.find(|&hop| !self.gate.trusts(hop)).map_or(Ok(()), |client| self.count_against(client))
    }

    pub(super) fn may_guess(&self, now: Duration) -> bool {
        let guesses = &mut self.gate.counts().guesses;
        guesses.retain(|&(_, time)| now < time + GUESSING_TIME);
        guesses.iter().filter(|&&(guesser, _)| guesser == self.client()).count() < GUESSES
    }

    pub(super) fn note_wrong_guess(&self, now: Duration) {
        self.gate.counts().guesses.push((self.client(), now));
    }

    fn client(&self) -> IpAddr {
        self.network.unwrap_or(self.peer)
    }

    fn count_against(&mut self, client: IpAddr) -> Result<(), Overload> {
        let network = network_of(client);
        let mut counts = self.gate.counts();
        let count = counts.by_network.get(&network).copied().unwrap_or(0);
        if count >= self.gate.limits.connections_per_address {
            return Err(Overload::Address);
        }
        counts.by_network.insert(network, count + 1);
        self.network = Some(network);
        Ok(())
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.gate.counts();
        counts.total -= 1;
        if let Some(network) = self.network
            && let Some(count @ 2..) = counts.by_network.remove(&network)
        {
            counts.by_network.insert(network, count - 1);
        }
    }
}

/// What one client controls: an IPv4 address, or a whole /64 of IPv6.
fn network_of(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gate(connections: usize, trusted_proxy: &str) -> Arc<Gate> {
        let limits = ServerLimits { connections, connections_per_address: 1, ..Default::default() };
        Gate::new(limits, &[trusted_proxy.parse().unwrap()])
    }

    #[test]
    fn one_address_or_one_ipv6_network_cannot_take_every_connection() {
        let gate = gate(5, "192.0.2.9");
        let mut passes = Vec::new();
        for (peer, refusal) in [
            ("192.0.2.1", None),
            ("::ffff:192.0.2.1", Some(Overload::Address)),
            ("2001:db8::1", None),
            ("2001:db8::2:2", Some(Overload::Address)),
            ("2001:db8:0:1::1", None),
            ("127.0.0.1", None),
            ("127.0.0.1", None),
            ("127.0.0.1", Some(Overload::Server)),
        ] {
            assert_eq!(
                gate.enter(peer.parse().unwrap()).map(|pass| passes.push(pass)).err(),
                refusal
            );
        }
        passes.clear();
        assert!(gate.enter("192.0.2.1".parse().unwrap()).is_ok());
    }

    #[test]
    fn wrong_guesses_stop_one_address_for_a_minute() {
        let (gate, now) = (gate(9, "192.0.2.9"), Duration::from_secs(1000));
        let [guesser, friend] =
            ["192.0.2.1", "192.0.2.2"].map(|ip| gate.enter(ip.parse().unwrap()).unwrap());
        (0..GUESSES).for_each(|_| guesser.note_wrong_guess(now));
        assert_eq!([guesser.may_guess(now), friend.may_guess(now)], [false, true]);
        assert!(guesser.may_guess(now + GUESSING_TIME));
    }

    #[test]
    fn only_a_trusted_proxy_says_whom_it_speaks_for() {
        let gate = gate(99, "192.0.2.9");
        let mut passes = Vec::new();
        for (peer, forwarded, refusal) in [
            ("192.0.2.9", "198.51.100.1", None),
            ("192.0.2.9", "198.51.100.2", None),
            ("192.0.2.9", "made up, 198.51.100.7, 198.51.100.1", Some(Overload::Address)),
            ("192.0.2.9", "198.51.100.2, 192.0.2.9", Some(Overload::Address)),
            ("192.0.2.9", "198.51.100.2:4711", Some(Overload::Address)),
            ("127.0.0.1", "198.51.100.1", None),
        ] {
            let mut pass = gate.enter(peer.parse().unwrap()).unwrap();
            let headers = HeaderMap::from_iter([(FORWARDED_FOR, forwarded.parse().unwrap())]);
            assert_eq!(pass.count_forwarded(&headers).err(), refusal, "{forwarded}");
            passes.push(pass);
        }
    }
}
