//! Decides which IP addresses count as one client machine, and so get one share.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::ops::RangeInclusive;
use std::sync::Arc;

use ipnet::{IpNet, Ipv6Net};

/// An IPv4 address, or all the IPv6 addresses that one machine can pick from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(IpNet);

/// A single address is written without its prefix length.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(network) = self;
        if network.prefix_len() == network.max_prefix_len() {
            network.addr().fmt(f)
        } else {
            network.fmt(f)
        }
    }
}

impl Address {
    pub fn has(self, ip: IpAddr) -> bool {
        self.0.contains(&ip.to_canonical())
    }

    pub fn range(self) -> RangeInclusive<IpAddr> {
        self.0.network()..=self.0.broadcast()
    }
}

/// The IPv6 networks that the server itself is on.
#[derive(Clone, Default)]
pub struct LocalNetworks(Arc<[IpNet]>);

impl LocalNetworks {
    /// Finds the networks from the server's `own` addresses.
    pub fn around(own: impl IntoIterator<Item = IpAddr>) -> Self {
        Self(own.into_iter().filter_map(public_network).collect())
    }

    /// The address that `ip` counts as. One laptop may own a whole public /64, so that counts as
    /// one address. But the server's own /64, or a private one, is shared by a whole room of
    /// machines.
    pub fn address_of(&self, ip: IpAddr) -> Address {
        let ip = ip.to_canonical();
        match public_network(ip) {
            Some(network) if !self.0.contains(&network) => Address(network),
            _ => Address(ip.into()),
        }
    }
}

/// The /64 of a public IPv6 address.
fn public_network(ip: IpAddr) -> Option<IpNet> {
    let IpAddr::V6(ip) = ip else { return None };
    let is_global_unicast = (0x2000..0x4000).contains(&ip.segments()[0]);
    is_global_unicast.then(|| Ipv6Net::new_assert(ip, 64).trunc().into())
}

/// Gives an IPv4 peer its IPv4 address back. A dual-stack socket reports it mapped into IPv6.
pub fn canonical(peer: SocketAddr) -> SocketAddr {
    SocketAddr::new(peer.ip().to_canonical(), peer.port())
}
