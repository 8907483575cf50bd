//! Tells the host why a port cannot be opened, and what to do about it.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use super::Listen;
use super::listener::Listener;
use super::settings::DEFAULT_PORT;

/// The distance between the ports that are tried for a suggestion. It keeps their last digit.
const STEP: u16 = 10;
const TRIES: u16 = 20;

/// `flag` is the one that sets `place`, such as `--listen`.
pub fn explain(place: Listen, flag: &str, error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::AddrInUse => {
            let otherwise = match other_flags(place, flag) {
                Some(flags) => format!("start with {flags}"),
                None => format!("give {flag} another port"),
            };
            format!("another program has it, perhaps another treasured. Stop that, or {otherwise}")
        }
        ErrorKind::PermissionDenied => {
            format!("the system does not let this user open it. Give {flag} a port above 1023")
        }
        ErrorKind::AddrNotAvailable => {
            format!(
                "this computer has no such address. Give {flag} a bare port, for all of its addresses"
            )
        }
        _ => format!("{error}. {flag} sets another place"),
    };
    match place {
        Listen::Port(port) => format!("cannot listen on port {port}: {cause}"),
        Listen::Address(address) => format!("cannot listen on {address}: {cause}"),
    }
}

/// The flags for a place like `taken` whose port is free, as are those on both sides of it.
fn other_flags(taken: Listen, flag: &str) -> Option<String> {
    let at = |port: u16| match taken {
        Listen::Port(_) => Listen::Port(port),
        Listen::Address(address) => Listen::Address(SocketAddr::new(address.ip(), port)),
    };
    let is_free = |port: u16| Listener::bind(at(port)).is_ok();
    let mut ports = (1..=TRIES).filter_map(|count| taken.port().checked_add(count * STEP));
    let port = ports.find(|&port| port < u16::MAX && (port - 1..=port + 1).all(is_free))?;
    Some(match at(port) {
        Listen::Address(address) if !address.ip().is_unspecified() => format!("{flag} {address}"),
        // SSH comes unasked only with the default port, so moving that alone would switch it off.
        _ if taken == Listen::Port(DEFAULT_PORT) => format!("{flag} {port} --ssh {}", port - 1),
        _ => format!("{flag} {port}"),
    })
}
