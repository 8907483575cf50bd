//! Refuses a huge packet. russh makes room for what a client announces, and asks for it in one read.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, ReadBuf};

/// What RFC 4253 has every server take. russh would take 256 KiB, and keep the room.
const MAX_PACKET: usize = 35_000;

pub struct Capped<R>(pub R);

impl<R: AsyncRead + Unpin> AsyncRead for Capped<R> {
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
