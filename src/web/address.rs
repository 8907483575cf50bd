//! The addresses to give out.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// How the names of containers', virtual machines' and VPNs' interfaces begin.
const VIRTUAL: [&str; 13] = [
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

/// Where others reach a socket that is bound to `bound`, the likeliest first. Never empty.
pub fn reachable_at(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|found| {
        !found.is_loopback() && !found.is_link_local() && (bound.is_ipv6() || found.ip().is_ipv4())
    });
    let routed = on_the_default_route();
    interfaces.sort_by_key(|it| (!it.is_oper_up(), unlikeliness(&it.name, it.ip(), routed)));
    let addresses: Vec<IpAddr> = interfaces.iter().map(if_addrs::Interface::ip).collect();
    if addresses.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { addresses }
}

/// A VPN may have the default route, and the room is not behind it.
fn unlikeliness(name: &str, ip: IpAddr, routed: Option<IpAddr>) -> impl Ord + use<> {
    let is_virtual = VIRTUAL.iter().any(|kind| name.to_lowercase().starts_with(kind));
    (is_virtual, Some(ip) != routed, ip.is_ipv6())
}

/// Connecting a UDP socket only picks its route. Nothing is sent.
fn on_the_default_route() -> Option<IpAddr> {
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
            (0..4)
                .min_by_key(|&it| unlikeliness(names[it], ip(it), routed.map(ip)))
                .map(|it| names[it])
        };
        assert_eq!(
            [Some(2), Some(3), None].map(first),
            ["Wi-Fi", "Ethernet 3", "Ethernet 3"].map(Some)
        );
    }
}
