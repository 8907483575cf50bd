//! The addresses to give out.

use std::net::{IpAddr, Ipv4Addr};

/// Where others reach a socket that is bound to `bound`, the likeliest first. Never empty.
pub fn reachable_at(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|found| {
        !found.is_loopback() && !found.is_link_local() && (bound.is_ipv6() || found.ip().is_ipv4())
    });
    let is_virtual = |name: &str| {
        ["docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "wg"]
            .iter()
            .any(|kind| name.starts_with(kind))
    };
    interfaces
        .sort_by_key(|found| (!found.is_oper_up(), is_virtual(&found.name), found.ip().is_ipv6()));
    let addresses: Vec<IpAddr> = interfaces.iter().map(if_addrs::Interface::ip).collect();
    if addresses.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { addresses }
}
