//! The line with which a client names itself. russh tells it only once the client has logged in.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use parking_lot::Mutex;
use tokio::io::{AsyncRead, ReadBuf};

/// The program's name and version come first, and fit in this.
const KEPT: usize = 64;

#[derive(Clone, Default)]
pub struct Greeting(Arc<Mutex<Vec<u8>>>);

impl Greeting {
    pub fn listen_to<R>(&self, reader: R) -> Overheard<R> {
        Overheard { reader, greeting: self.clone() }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.0.lock()).lines().next().unwrap_or_default().into()
    }

    pub fn is_openssh(&self) -> bool {
        self.0.lock().starts_with(b"SSH-2.0-OpenSSH")
    }
}

pub struct Overheard<R> {
    reader: R,
    greeting: Greeting,
}

impl<R: AsyncRead + Unpin> AsyncRead for Overheard<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        task: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(task, buffer))?;
        let kept = &mut *self.greeting.0.lock();
        kept.extend(buffer.filled()[before..].iter().take(KEPT - kept.len()));
        Poll::Ready(Ok(()))
    }
}
