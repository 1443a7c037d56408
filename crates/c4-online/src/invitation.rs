//! The addresses that someone who hosts can give a friend.

use std::net::{IpAddr, SocketAddr};

use crate::address::Address;

/// The addresses at which a friend may reach a server that listens at `bound`, the likeliest first.
///
/// They come from this machine's list of interfaces; nothing is sent to find them.
pub fn invitations(bound: SocketAddr) -> Vec<Address> {
    let interfaces = bound.ip().is_unspecified().then(if_addrs::get_if_addrs);
    let interfaces = interfaces.into_iter().flatten().flatten();
    invitations_among(
        bound,
        interfaces.filter(|interface| interface.is_oper_up()).map(|interface| interface.ip()),
    )
}

fn invitations_among(bound: SocketAddr, interfaces: impl Iterator<Item = IpAddr>) -> Vec<Address> {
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
        return vec![Address::of_server(bound)];
    }
    ips.into_iter().map(|ip| Address::of_server(SocketAddr::new(ip, bound.port()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_friend_is_given_the_home_network_first_and_loopback_only_as_a_last_resort() {
        let shown = |ips: &[&str]| {
            let ips = ips.iter().map(|ip| ip.parse().unwrap());
            let addresses = invitations_among(([0; 4], 80).into(), ips);
            addresses.iter().map(Address::to_string).collect::<Vec<_>>()
        };
        let all = ["127.0.0.1", "172.17.0.1", "fe80::1", "10.0.0.2", "192.168.1.5"];
        assert_eq!(shown(&all), ["192.168.1.5:80", "10.0.0.2:80", "172.17.0.1:80"]);
        assert_eq!(shown(&["127.0.0.1"]), ["127.0.0.1:80"]);
    }
}
