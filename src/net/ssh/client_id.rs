//! The first line that an SSH client sends, such as `SSH-2.0-OpenSSH_9.6`.
//!
//! The login needs it, but russh tells it only afterwards. So it is copied as russh reads it.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use parking_lot::Mutex;
use tokio::io::{AsyncRead, ReadBuf};

/// The program's name and version come first, and fit in this many bytes.
const MAX_KEPT: usize = 64;

#[derive(Clone, Default)]
pub struct ClientId(Arc<Mutex<Vec<u8>>>);

impl ClientId {
    /// Wraps `reader`, so that the first bytes that are read from it end up here.
    pub fn record_from<R>(&self, reader: R) -> RecordingReader<R> {
        RecordingReader { reader, client_id: self.clone() }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.0.lock()).lines().next().unwrap_or_default().into()
    }

    pub fn is_openssh(&self) -> bool {
        self.0.lock().starts_with(b"SSH-2.0-OpenSSH")
    }
}

pub struct RecordingReader<R> {
    reader: R,
    client_id: ClientId,
}

impl<R: AsyncRead + Unpin> AsyncRead for RecordingReader<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        task: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(task, buffer))?;
        let kept = &mut *self.client_id.0.lock();
        kept.extend(buffer.filled()[before..].iter().take(MAX_KEPT - kept.len()));
        Poll::Ready(Ok(()))
    }
}
