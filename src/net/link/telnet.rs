//! The link for the game's TCP port: a byte stream with the line codec on it. The client may be
//! telnet, netcat or a script.

use std::time::Duration;

use bytes::BytesMut;
use futures_util::StreamExt;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::{sleep, timeout};
use tokio_util::codec::{Decoder, Encoder, FramedRead};

use super::{Link, LinkError, stream};
use crate::limits::Meter;
use crate::net::codec::{Input, LineCodec, LocalTerminal, READ_BUFFER, SCRIPT_WINDOW, is_http};
use crate::view::terminal::{Editor, TerminalState};

/// The greeting waits this long for an HTTP request. A browser sends one at once, and would not
/// show an answer that came after our greeting.
const BROWSER_WINDOW: Duration = Duration::from_millis(20);

pub struct Telnet<S> {
    frames: FramedRead<S, LineCodec>,
    meter: Meter,
    /// An input that has been decoded, and that `receive` has yet to return.
    peeked: Option<Input>,
}

impl<S: AsyncRead> Telnet<S> {
    pub fn new(stream: S, meter: Meter) -> Self {
        let frames = FramedRead::with_capacity(stream, LineCodec::default(), READ_BUFFER);
        Self { frames, meter, peeked: Some(Input::Wait(SCRIPT_WINDOW)) }
    }

    pub fn for_local(stream: S, terminal: LocalTerminal, meter: Meter) -> Self {
        Self {
            frames: FramedRead::new(stream, LineCodec::for_local(terminal)),
            meter,
            peeked: None,
        }
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> Link for Telnet<S> {
    async fn is_browser(&mut self) -> bool {
        let mut first = std::mem::take(self.frames.read_buffer_mut());
        timeout(BROWSER_WINDOW, self.frames.get_mut().read_buf(&mut first)).await.ok();
        let is_browser = is_http(&String::from_utf8_lossy(&first));
        *self.frames.read_buffer_mut() = first;
        is_browser
    }

    async fn receive(&mut self) -> Result<Input, LinkError> {
        if self.has_backlog()
            && let Some(input) = self.peeked.take()
        {
            return Ok(input);
        }
        self.frames.next().await.ok_or(LinkError::Closed)?.map_err(|_| LinkError::Reset)
    }

    fn has_backlog(&mut self) -> bool {
        if self.peeked.is_none() {
            self.peeked = self.frames.decoder_mut().pending();
        }
        // Buffered bytes have to be decoded to tell, since some make no input, such as a paste's
        // end.
        if self.peeked.is_none() && !self.frames.read_buffer().is_empty() {
            let mut bytes = std::mem::take(self.frames.read_buffer_mut());
            self.peeked = self.frames.decoder_mut().decode(&mut bytes).unwrap_or_default();
            *self.frames.read_buffer_mut() = bytes;
        }
        self.peeked.is_some()
    }

    async fn send(&mut self, text: String) -> Result<(), LinkError> {
        // Each reply gets a new buffer. A `FramedWrite` would keep one of 8 KiB or more, and a
        // player has 6 KiB of memory in all.
        let mut bytes = BytesMut::new();
        self.frames.decoder_mut().encode(text, &mut bytes).or(Err(LinkError::Reset))?;
        stream::write_all(self.frames.get_mut(), bytes, &self.meter).await
    }

    async fn disconnected(&mut self, probe: impl FnOnce(&mut String) + Send) {
        // A client that has typed ahead counts as still connected.
        if !self.has_backlog() {
            self.peeked = self.receive().await.ok();
            if self.peeked.is_none() {
                // A client that has only stopped sending looks like one that has left, until we
                // write.
                let mut text = String::new();
                probe(&mut text);
                self.send(text).await.ok();
            }
        }
        // An empty write sends nothing, but fails once the connection has been reset.
        while self.frames.get_mut().write(&[]).await.is_ok() {
            sleep(Duration::from_millis(50)).await;
        }
    }

    async fn close(self) {
        stream::close(self.frames.into_inner()).await;
    }

    fn terminal_state(&self) -> TerminalState<'_> {
        self.frames.decoder().terminal_state()
    }

    fn editor(&mut self) -> Option<&mut Editor> {
        Some(self.frames.decoder_mut().editor())
    }

    fn set_screen(&mut self, is_on: bool) {
        self.frames.decoder_mut().set_screen(is_on);
    }

    fn time_out(&mut self) {
        self.frames.decoder_mut().time_out();
    }
}
