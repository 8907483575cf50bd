//! An HTTP connection's stream, which charges the memory that hyper buffers for it to the client's
//! address.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use super::assets;
use crate::limits::{Hold, Meter};

/// A browser sends less than this before it is answered.
const USUAL_REQUEST_BYTES: usize = 4 * 1024;
/// hyper's read buffer grows to this size for a larger request, and never shrinks.
const GROWN_BUFFER_BYTES: usize = 32 * 1024;

pub struct MeteredStream {
    pub stream: TcpStream,
    meter: Meter,
    read_since_last_write: usize,
    read_buffer: Option<Hold>,
    /// The size of the response that is being written. hyper keeps all of it until its last byte
    /// has gone.
    response_bytes: usize,
    write_buffer: Option<Hold>,
}

impl MeteredStream {
    pub fn new(stream: TcpStream, meter: Meter) -> Self {
        Self {
            stream,
            meter,
            read_since_last_write: 0,
            read_buffer: None,
            response_bytes: 0,
            write_buffer: None,
        }
    }
}

impl AsyncRead for MeteredStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(cx, buffer))?;
        self.read_since_last_write += buffer.filled().len() - before;
        if self.read_since_last_write > USUAL_REQUEST_BYTES && self.read_buffer.is_none() {
            self.read_buffer = self.meter.hold(GROWN_BUFFER_BYTES);
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for MeteredStream {
    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let left: usize = parts.iter().map(|part| part.len()).sum();
        self.read_since_last_write = 0;
        let written = Pin::new(&mut self.stream).poll_write_vectored(cx, parts);
        self.write_buffer = None;
        match written {
            Poll::Ready(Ok(count)) if count == left => self.response_bytes = 0,
            _ => {
                // A static file takes no memory for this client. Charging for it would cut off a
                // class that loads the page over a slow network.
                let own_parts = parts.iter().filter(|part| !assets::is_part_of_a_file(part));
                let own_bytes: usize = own_parts.map(|part| part.len()).sum();
                self.response_bytes = self.response_bytes.max(own_bytes);
                self.write_buffer = self.meter.hold(self.response_bytes);
            }
        }
        written
    }

    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
