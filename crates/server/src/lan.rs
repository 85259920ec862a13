//! The addresses at which other devices on the local network can reach this server.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::path::Path;

use url::Url;

/// No network uses this address, which is kept for documentation, so it takes the default route.
const FAR_AWAY: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);

/// How Linux, macOS and Windows begin the names of networks for virtual machines and containers.
const VIRTUAL_NAMES: [&str; 9] =
    ["virbr", "vboxnet", "vmnet", "docker", "br-", "bridge1", "vEthernet", "VirtualBox", "VMware"];

/// The roots of a server that listens on `address`, likeliest first.
pub(crate) fn urls(address: SocketAddr) -> Vec<Url> {
    let candidates = if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable =
            interfaces.filter(|it| it.is_oper_up() && !it.is_link_local() && it.ip().is_ipv4());
        let adapters =
            usable.map(|it| Adapter { ip: it.ip(), is_tunnel: it.is_p2p(), name: it.name });
        rank(adapters.collect(), source_towards(FAR_AWAY), is_in_a_container())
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

/// The address that this machine would send from. Connecting a UDP socket sends nothing.
fn source_towards(destination: Ipv4Addr) -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((destination, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

struct Adapter {
    name: String,
    ip: IpAddr,
    is_tunnel: bool,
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

/// The default route comes first, unless a VPN has taken it.
fn rank(
    mut adapters: Vec<Adapter>,
    default_route: Option<IpAddr>,
    is_in_a_container: bool,
) -> Vec<IpAddr> {
    let network = |address: &IpAddr| match address {
        IpAddr::V4(address) => match address.octets() {
            [172, 16..=31, ..] | [10, 88 | 89, ..] => Network::Containers,
            [192, 168, ..] => Network::Home,
            [10, ..] => Network::Office,
            _ => Network::Other,
        },
        IpAddr::V6(_) => Network::Other,
    };
    adapters.retain(|adapter| !is_in_a_container || network(&adapter.ip) != Network::Containers);
    adapters.sort_by_key(|Adapter { name, ip, is_tunnel }| {
        let is_default = Some(*ip) == default_route && !is_tunnel;
        let is_virtual = VIRTUAL_NAMES.iter().any(|start| name.starts_with(start));
        (!is_default, is_virtual, *is_tunnel, network(ip))
    });
    adapters.into_iter().map(|adapter| adapter.ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(addresses: &[&str], is_in_a_container: bool) -> Vec<String> {
        let adapters = addresses.iter().map(|address| adapter("eth0", address)).collect();
        rank(adapters, None, is_in_a_container).iter().map(IpAddr::to_string).collect()
    }

    fn adapter(name: &str, address: &str) -> Adapter {
        Adapter { name: name.into(), ip: address.parse().unwrap(), is_tunnel: name == "tun0" }
    }

    /// The default route leaves by the last of the adapters.
    fn first_of(adapters: &[(&str, &str)]) -> String {
        let adapters: Vec<_> = adapters.iter().map(|(name, ip)| adapter(name, ip)).collect();
        let default_route = adapters.last().map(|adapter| adapter.ip);
        rank(adapters, default_route, false)[0].to_string()
    }

    #[test]
    fn the_default_route_comes_before_any_other_adapter() {
        assert_eq!(first_of(&[("Ethernet 2", "192.168.56.1"), ("Wi-Fi", "10.0.0.7")]), "10.0.0.7");
        assert_eq!(first_of(&[("en5", "192.168.64.1"), ("en0", "172.20.10.2")]), "172.20.10.2");
        // Hyper-V can put the real network behind a virtual switch.
        assert_eq!(first_of(&[("Wi-Fi", "192.168.1.9"), ("vEthernet", "10.0.0.7")]), "10.0.0.7");
    }

    #[test]
    fn when_a_vpn_has_the_default_route_a_real_adapter_comes_first() {
        let adapters = [("virbr0", "192.168.122.1"), ("wlan0", "10.0.0.7"), ("tun0", "10.8.0.2")];
        assert_eq!(first_of(&adapters), "10.0.0.7");
    }

    #[test]
    fn the_system_says_which_address_a_route_leaves_from() {
        assert_eq!(source_towards(Ipv4Addr::LOCALHOST), Some(Ipv4Addr::LOCALHOST.into()));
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
