//! The addresses at which other devices on the local network can reach this server.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;

use url::Url;

/// The roots of a server that listens on `address`, likeliest first.
pub(crate) fn urls(address: SocketAddr) -> Vec<Url> {
    let candidates = if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable =
            interfaces.filter(|it| it.is_oper_up() && !it.is_link_local() && it.ip().is_ipv4());
        rank(usable.map(|interface| interface.ip()).collect(), is_in_a_container())
    } else {
        vec![address.ip()]
    };
    let reachable = candidates.into_iter().filter(|ip| !ip.is_loopback());
    reachable.filter_map(|ip| Url::parse(&root(SocketAddr::new(ip, address.port()))).ok()).collect()
}

/// Where a program on this machine finds a server that listens on `address`.
pub(crate) fn from_this_machine(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(ip) if ip.is_unspecified() => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}

pub(crate) fn root(address: SocketAddr) -> String {
    format!("http://{address}/")
}

/// Docker and Podman each leave a mark.
pub(crate) fn is_in_a_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|mark| Path::new(mark).exists())
}

/// The kinds of network, from the one that guests are likeliest to be on.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Network {
    Home,
    Office,
    Other,
    /// The ranges that Docker and Podman take. Some offices, and phones' hotspots, use them too.
    Containers,
}

fn rank(mut addresses: Vec<IpAddr>, is_in_a_container: bool) -> Vec<IpAddr> {
    let network = |address: &IpAddr| match address {
        IpAddr::V4(address) => match address.octets() {
            [172, 16..=31, ..] | [10, 88 | 89, ..] => Network::Containers,
            [192, 168, ..] => Network::Home,
            [10, ..] => Network::Office,
            _ => Network::Other,
        },
        IpAddr::V6(_) => Network::Other,
    };
    addresses.retain(|address| !is_in_a_container || network(address) != Network::Containers);
    addresses.sort_by_key(network);
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(addresses: &[&str], is_in_a_container: bool) -> Vec<String> {
        let addresses = addresses.iter().map(|address| address.parse().unwrap()).collect();
        rank(addresses, is_in_a_container).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_home_network_comes_before_a_vpn_and_dockers_bridge() {
        assert_eq!(
            ranked(&["172.17.0.1", "100.64.0.9", "10.8.0.2", "192.168.1.20"], false),
            ["192.168.1.20", "10.8.0.2", "100.64.0.9", "172.17.0.1"]
        );
    }

    #[test]
    fn a_containers_own_address_is_never_offered() {
        assert_eq!(ranked(&["172.18.0.2", "10.88.0.5", "192.168.1.20"], true), ["192.168.1.20"]);
    }

    #[test]
    fn a_server_on_one_address_offers_that_one_unless_it_is_loopback() {
        assert_eq!(urls("192.0.2.7:81".parse().unwrap())[0].as_str(), "http://192.0.2.7:81/");
        assert_eq!(urls("127.0.0.1:81".parse().unwrap()), []);
    }

    #[test]
    fn a_server_on_every_address_is_found_on_loopback() {
        let found = |address: &str| from_this_machine(address.parse().unwrap()).to_string();
        assert_eq!(
            ["0.0.0.0:81", "[::]:81", "192.0.2.7:81"].map(found),
            ["127.0.0.1:81", "[::1]:81", "192.0.2.7:81"]
        );
    }
}
