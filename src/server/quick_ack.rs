//! Spares an SSH client 40 ms at each login.
//!
//! In the key exchange, OpenSSH sends two packets in a row, and its system holds the second back until
//! the first is acknowledged. Linux would delay that acknowledgement, in the hope of an answer to send it with.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, ReadBuf};
use tokio::net::tcp::OwnedReadHalf;

/// The key exchange has begun within this many reads. Later ones are spared the system call.
const FIRST_READS: u8 = 4;

/// A socket that acknowledges its first reads at once.
pub struct QuickAck {
    socket: OwnedReadHalf,
    reads_left: u8,
}

impl QuickAck {
    pub fn new(socket: OwnedReadHalf) -> Self {
        Self { socket, reads_left: FIRST_READS }
    }
}

impl AsyncRead for QuickAck {
    fn poll_read(
        mut self: Pin<&mut Self>,
        task: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        ready!(Pin::new(&mut self.socket).poll_read(task, buffer))?;
        if self.reads_left > 0 {
            self.reads_left -= 1;
            // Linux soon forgets this option, so setting it once would not do.
            #[cfg(target_os = "linux")]
            socket2::SockRef::from(self.socket.as_ref()).set_tcp_quickack(true).ok();
        }
        Poll::Ready(Ok(()))
    }
}
