//! Opens a TCP connection to a host's name, in a way that is safe in the packages' static binary.

use std::io;
use std::net::{IpAddr, SocketAddr};

use tokio::net::TcpStream;
use tokio::process::Command;

/// To look a name up, a glibc that is linked in loads the system's modules, such as that for `.local`.
/// It crashes on those of any other glibc version.
const HAS_STATIC_GLIBC: bool =
    cfg!(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"));

pub async fn connect(host: &str, port: u16) -> io::Result<TcpStream> {
    if HAS_STATIC_GLIBC && host.parse::<IpAddr>().is_err() {
        TcpStream::connect(&ask_getent(host, port).await?[..]).await
    } else {
        TcpStream::connect((host, port)).await
    }
}

/// `getent` comes with the system's own C library, and prints an address at the start of each line.
async fn ask_getent(host: &str, port: u16) -> io::Result<Vec<SocketAddr>> {
    let answer =
        Command::new("getent").args(["ahosts", "--", host]).kill_on_drop(true).output().await;
    let answer = answer.map_err(|error| io::Error::other(format!("cannot run getent: {error}")))?;
    let address =
        |line: &str| Some(SocketAddr::new(line.split_whitespace().next()?.parse().ok()?, port));
    let mut addresses =
        Vec::from_iter(String::from_utf8_lossy(&answer.stdout).lines().filter_map(address));
    addresses.dedup();
    if addresses.is_empty() {
        Err(io::Error::other("no such name is known"))
    } else {
        Ok(addresses)
    }
}
