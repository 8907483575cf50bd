//! An HTTP connection's stream, which counts what hyper has to buffer for it against the address.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use crate::limits::{Hold, Meter};

/// More than a browser sends before it is answered.
const USUAL_REQUEST: usize = 4 * 1024;
/// What the buffer for a larger one grows to. It never shrinks.
const GROWN_BUFFER: usize = 32 * 1024;

pub struct Counted {
    pub stream: TcpStream,
    meter: Meter,
    unanswered: usize,
    input: Option<Hold>,
    /// The answer that is being written is kept whole until its last byte has gone.
    answer: usize,
    output: Option<Hold>,
}

impl Counted {
    pub fn new(stream: TcpStream, meter: Meter) -> Self {
        Self { stream, meter, unanswered: 0, input: None, answer: 0, output: None }
    }
}

impl AsyncRead for Counted {
    fn poll_read(
        mut self: Pin<&mut Self>,
        task: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(task, buffer))?;
        self.unanswered += buffer.filled().len() - before;
        if self.unanswered > USUAL_REQUEST && self.input.is_none() {
            self.input = self.meter.hold(GROWN_BUFFER);
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Counted {
    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        task: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let left: usize = parts.iter().map(|part| part.len()).sum();
        (self.unanswered, self.answer) = (0, self.answer.max(left));
        let written = Pin::new(&mut self.stream).poll_write_vectored(task, parts);
        self.output = None;
        match written {
            Poll::Ready(Ok(count)) if count == left => self.answer = 0,
            _ => self.output = self.meter.hold(self.answer),
        }
        written
    }

    fn poll_write(
        self: Pin<&mut Self>,
        task: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(task, &[IoSlice::new(bytes)])
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(task)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(task)
    }
}
