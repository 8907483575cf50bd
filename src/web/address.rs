//! Finds the addresses at which other machines reach this one, for the banner and invitations.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// The interfaces of containers, virtual machines and VPNs have names that begin like this.
const VIRTUAL_PREFIXES: [&str; 13] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
    "zt",
];

/// Where others reach a socket that is bound to `bound`, the likeliest first. The list is never
/// empty.
pub fn reachable_at(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|found| {
        !found.is_loopback() && !found.is_link_local() && (bound.is_ipv6() || found.ip().is_ipv4())
    });
    let routed = default_route_address();
    interfaces.sort_by_key(|it| (!it.is_oper_up(), sort_key(&it.name, it.ip(), routed)));
    let addresses: Vec<IpAddr> = interfaces.iter().map(if_addrs::Interface::ip).collect();
    if addresses.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { addresses }
}

/// Likelier addresses sort first. A virtual interface comes last even if it has the default route,
/// since the players in the room are not behind the host's VPN.
fn sort_key(name: &str, ip: IpAddr, routed: Option<IpAddr>) -> impl Ord + use<> {
    let is_virtual = VIRTUAL_PREFIXES.iter().any(|kind| name.to_lowercase().starts_with(kind));
    (is_virtual, Some(ip) != routed, ip.is_ipv6())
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

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_tunnel() {
        let names = ["vEthernet (WSL)", "Ethernet 3", "Wi-Fi", "tun0"];
        let ip = |index: usize| IpAddr::from([192, 0, 2, index as u8]);
        let first = |routed: Option<usize>| {
            (0..4).min_by_key(|&it| sort_key(names[it], ip(it), routed.map(ip))).map(|it| names[it])
        };
        assert_eq!(
            [Some(2), Some(3), None].map(first),
            ["Wi-Fi", "Ethernet 3", "Ethernet 3"].map(Some)
        );
    }
}
