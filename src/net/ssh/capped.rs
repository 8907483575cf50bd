//! A reader that refuses huge SSH packets.
//!
//! russh makes room for the size that a client announces, and asks for all of it in one read. So a
//! read into a huge buffer means a huge packet.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, ReadBuf};

/// RFC 4253 requires a server to accept this size. russh would accept 256 KiB, and keep the buffer.
const MAX_PACKET: usize = 35_000;

pub struct CappedReader<R>(pub R);

impl<R: AsyncRead + Unpin> AsyncRead for CappedReader<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        task: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if buffer.remaining() > MAX_PACKET {
            return Poll::Ready(Err(io::ErrorKind::InvalidData.into()));
        }
        Pin::new(&mut self.0).poll_read(task, buffer)
    }
}
