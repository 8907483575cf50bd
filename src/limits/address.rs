//! What counts as one address.

use std::net::{IpAddr, SocketAddr};
use std::ops::RangeInclusive;
use std::sync::Arc;

use ipnet::{IpNet, Ipv6Net};

/// An IPv4 address, or all the IPv6 addresses that one machine can pick from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpNet);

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
pub struct Neighbourhood(Arc<[IpNet]>);

impl Neighbourhood {
    pub fn around(own: impl IntoIterator<Item = IpAddr>) -> Self {
        Self(own.into_iter().filter_map(public_network).collect())
    }

    /// A /64 elsewhere may be one laptop's. The server's own, or a private one, is a whole room's.
    pub fn address_of(&self, ip: IpAddr) -> Address {
        let ip = ip.to_canonical();
        Address(public_network(ip).filter(|network| !self.0.contains(network)).unwrap_or(ip.into()))
    }
}

fn public_network(ip: IpAddr) -> Option<IpNet> {
    let IpAddr::V6(ip) = ip else { return None };
    let is_global_unicast = (0x2000..0x4000).contains(&ip.segments()[0]);
    is_global_unicast.then(|| Ipv6Net::new_assert(ip, 64).trunc().into())
}

/// A dual-stack socket tells an IPv4 peer in the form of IPv6.
pub fn canonical(peer: SocketAddr) -> SocketAddr {
    SocketAddr::new(peer.ip().to_canonical(), peer.port())
}
