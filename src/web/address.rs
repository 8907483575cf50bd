//! Finds the addresses at which other machines reach this one, for the banner and invitations.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// The interfaces of containers, virtual machines and VPNs have names that begin like this.
#[rustfmt::skip]
const VIRTUAL_PREFIXES: &[&str] = &[
    "docker", "br-", "veth", "podman", "cni", "flannel", "lxcbr", "lxdbr", "incusbr",
    "virbr", "vmnet", "vmware", "vbox", "virtualbox", "bridge1",
    "tun", "utun", "tap", "wg", "tailscale", "zt", "nordlynx", "ham",
];

/// One of this machine's addresses.
pub struct Address {
    pub ip: IpAddr,
    pub reach: Reach,
    /// The interface's name, which is empty if the host has named the address.
    pub interface: String,
}

/// Who can reach an address. The variants are in the order in which they are given out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// The machines on a LAN can.
    Lan,
    /// The machines on one switch can, which make up such addresses when there is no router.
    Link,
    /// Only a VPN's members or this machine's containers can, and the players in the room are neither.
    Virtual,
    /// No other machine can.
    Loopback,
}

/// Where others reach a socket that is bound to `bound`, the likeliest first. The list is never
/// empty.
pub fn reachable_at(bound: IpAddr) -> Vec<Address> {
    let unnamed = |ip: IpAddr| vec![Address::new(ip, String::new(), false)];
    if !bound.is_unspecified() {
        return unnamed(bound);
    }
    // An IPv6 link-local address is of no use without its zone, which differs for each player.
    let is_usable = |it: &if_addrs::Interface| {
        let has_usable_version = it.ip().is_ipv4() || (bound.is_ipv6() && !it.is_link_local());
        has_usable_version && !it.is_loopback() && it.is_oper_up()
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(is_usable);
    let mut addresses =
        Vec::from_iter(interfaces.map(|it| Address::new(it.ip(), it.name.clone(), it.is_p2p())));
    sort(&mut addresses, default_route_address());
    if addresses.is_empty() { unnamed(Ipv4Addr::LOCALHOST.into()) } else { addresses }
}

impl Address {
    /// A point-to-point interface is a tunnel, whatever it is called.
    fn new(ip: IpAddr, interface: String, is_point_to_point: bool) -> Self {
        let name = interface.to_lowercase();
        let has_virtual_name =
            name.contains("vpn") || VIRTUAL_PREFIXES.iter().any(|it| name.starts_with(it));
        let reach = match ip.to_canonical() {
            ip if ip.is_loopback() => Reach::Loopback,
            _ if is_point_to_point || has_virtual_name => Reach::Virtual,
            IpAddr::V4(ip) if ip.is_link_local() => Reach::Link,
            _ => Reach::Lan,
        };
        Self { ip, reach, interface }
    }
}

/// Among addresses of one reach, that of the default route comes first, and IPv4 is easier to type.
fn sort(addresses: &mut [Address], routed: Option<IpAddr>) {
    addresses.sort_by_key(|it| (it.reach, Some(it.ip) != routed, it.ip.is_ipv6()));
}

/// Connecting a UDP socket only picks its route. Nothing is sent.
fn default_route_address() -> Option<IpAddr> {
    const FOR_DOCUMENTATION: Ipv4Addr = Ipv4Addr::new(198, 51, 100, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((FOR_DOCUMENTATION, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(name: &str, ip: &str) -> Address {
        Address::new(ip.parse().unwrap(), name.into(), false)
    }

    fn order(mut addresses: Vec<Address>, routed: &str) -> Vec<String> {
        sort(&mut addresses, routed.parse().ok());
        addresses.into_iter().map(|it| it.interface).collect()
    }

    #[test]
    fn a_lan_comes_before_any_vpn_or_bridge_even_if_that_has_the_default_route() {
        let named = ["docker0", "podman1", "lxdbr0", "tun0", "vEthernet (WSL)", "OpenVPN Wintun"];
        let tunnel = Address::new("192.0.2.1".parse().unwrap(), "office".into(), true);
        for other in named.map(|name| address(name, "192.0.2.1")).into_iter().chain([tunnel]) {
            assert_eq!(order(vec![other, address("Wi-Fi", "192.0.2.2")], "192.0.2.1")[0], "Wi-Fi");
        }
    }

    #[test]
    fn the_default_route_comes_first_and_a_bare_switch_before_a_bridge() {
        let addresses = vec![
            address("docker0", "198.51.100.1"),
            address("switch", "169.254.0.7"),
            address("six", "2001:db8::7"),
            address("cable", "192.0.2.1"),
            address("radio", "192.0.2.2"),
        ];
        assert_eq!(order(addresses, "192.0.2.2"), ["radio", "cable", "six", "switch", "docker0"]);
    }
}
