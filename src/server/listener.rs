//! Listening sockets, and an accept loop that never gives up.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use socket2::{Domain, SockRef, Socket, TcpKeepalive, Type};
use tokio::net::{TcpListener, TcpStream};

use super::Listen;

/// Thousands may connect at once. The system caps this at its own limit.
const BACKLOG: i32 = 16_384;
/// Bounds what the system holds for a client that does not read.
const SEND_BUFFER: usize = 64 * 1024;
/// The accept loop yields after this many connections, so that a flood does not starve the players.
const YIELD_EVERY: u8 = 8;
const RETRY: Duration = Duration::from_millis(100);
/// A connection that has died in silence is probed, and closed within a minute.
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new()
    .with_time(Duration::from_secs(30))
    .with_interval(Duration::from_secs(10))
    .with_retries(3);

pub struct Listener {
    socket: TcpListener,
    pub address: SocketAddr,
    since_yield: u8,
}

impl Listener {
    pub fn bind(listen: Listen) -> io::Result<Self> {
        let socket = match listen {
            Listen::Address(address) => bind(address)?,
            Listen::Port(port) => match bind((Ipv6Addr::UNSPECIFIED, port).into()) {
                Err(error) if error.kind() != io::ErrorKind::AddrInUse => {
                    bind((Ipv4Addr::UNSPECIFIED, port).into())?
                }
                bound => bound?,
            },
        };
        Ok(Self { address: socket.local_addr()?, socket, since_yield: 0 })
    }

    /// With no file descriptor left, clients wait in the backlog until one is freed.
    pub async fn accept(&mut self) -> (TcpStream, SocketAddr) {
        self.since_yield = (self.since_yield + 1) % YIELD_EVERY;
        if self.since_yield == 0 {
            tokio::task::yield_now().await;
        }
        let mut has_complained = false;
        loop {
            match self.socket.accept().await {
                Ok((stream, peer)) => {
                    // A client that has already gone makes this fail, which the first read will report.
                    tune(&SockRef::from(&stream)).ok();
                    return (stream, peer);
                }
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    if !std::mem::replace(&mut has_complained, true) {
                        tracing::warn!(event = "accept_failed", error = %error);
                    }
                    tokio::time::sleep(RETRY).await;
                }
            }
        }
    }
}

fn tune(socket: &Socket) -> io::Result<()> {
    socket.set_tcp_nodelay(true)?;
    socket.set_out_of_band_inline(true)?;
    // Keepalive sends no probes while data is unacknowledged, so that case needs its own timeout.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(Duration::from_secs(60)))?;
    socket.set_tcp_keepalive(&KEEPALIVE)
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows this would let a second server share the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_silent_line_is_asked_after() {
        let mut listener =
            Listener::bind(Listen::Address((Ipv4Addr::LOCALHOST, 0).into())).unwrap();
        let _client = TcpStream::connect(listener.address).await.unwrap();
        let (stream, _) = listener.accept().await;
        assert!(SockRef::from(&stream).keepalive().unwrap());
    }
}
