//! Where a server is, as a user writes it.

use std::fmt;
use std::net::Ipv6Addr;
use std::str::FromStr;

use crate::server::DEFAULT_PORT;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub host: String,
    pub port: u16,
}

impl FromStr for Address {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let form = || {
            format!(
                "give a name or an address, and any port after a colon, like 192.0.2.7:{DEFAULT_PORT}"
            )
        };
        let is_bare = typed.ends_with(']') || typed.parse::<Ipv6Addr>().is_ok();
        let (host, port) = match typed.rsplit_once(':').filter(|_| !is_bare) {
            Some((host, port)) => (host, port.parse().map_err(|_| form())?),
            None => (typed, DEFAULT_PORT),
        };
        let host = host.trim_matches(['[', ']']).to_lowercase();
        if host.is_empty() || host.contains(['/', ' ']) {
            Err(form())
        } else {
            Ok(Self { host, port })
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}, port {}", self.host, self.port)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_port_is_optional_also_after_an_ipv6_address() {
        let read = |typed: &str| typed.parse().ok().map(|Address { host, port }| (host, port));
        assert_eq!(read("Lab-PC"), Some(("lab-pc".into(), 2323)));
        assert_eq!(read("192.0.2.7:23"), Some(("192.0.2.7".into(), 23)));
        assert_eq!([read("::1"), read("[::1]")], [(); 2].map(|()| Some(("::1".into(), 2323))));
        assert_eq!(read("[::1]:23"), Some(("::1".into(), 23)));
        assert_eq!(
            ["http://lab:2324/", "http://lab:2324", "lab:x", ":23"].map(read),
            [None, None, None, None]
        );
    }
}
