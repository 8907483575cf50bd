//! A stream of bytes with the terminal codec on it: telnet, netcat or anything else.

use std::time::Duration;

use futures_util::StreamExt;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::{sleep, timeout};
use tokio_util::codec::{Decoder, FramedRead};

use super::{Link, Loss, Scratch, stream};
use crate::limits::Meter;
use crate::net::codec::{Input, READ_BUFFER, SCRIPT_WINDOW, Terminal, is_http};
use crate::view::terminal::TerminalState;

/// A browser's request comes at once, and it shows no answer that our greeting has gone before.
const HUSH: Duration = Duration::from_millis(20);

pub struct Telnet<S> {
    frames: FramedRead<S, Terminal>,
    meter: Meter,
    /// Read while looking for something else.
    ahead: Option<Input>,
}

impl<S: AsyncRead> Telnet<S> {
    pub fn new(stream: S, meter: Meter) -> Self {
        let frames = FramedRead::with_capacity(stream, Terminal::default(), READ_BUFFER);
        Self { frames, meter, ahead: Some(Input::Wait(SCRIPT_WINDOW)) }
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> Link for Telnet<S> {
    async fn is_browser(&mut self) -> bool {
        let mut first = std::mem::take(self.frames.read_buffer_mut());
        timeout(HUSH, self.frames.get_mut().read_buf(&mut first)).await.ok();
        let is_browser = is_http(&String::from_utf8_lossy(&first));
        *self.frames.read_buffer_mut() = first;
        is_browser
    }

    async fn receive(&mut self) -> Result<Input, Loss> {
        if self.has_backlog()
            && let Some(input) = self.ahead.take()
        {
            return Ok(input);
        }
        self.frames.next().await.ok_or(Loss::Closed)?.map_err(|_| Loss::Reset)
    }

    fn has_backlog(&mut self) -> bool {
        if self.ahead.is_none() {
            self.ahead = self.frames.decoder_mut().pending();
        }
        // Bytes alone are no backlog: those that end a paste, for one, make no input.
        if self.ahead.is_none() && !self.frames.read_buffer().is_empty() {
            let mut bytes = std::mem::take(self.frames.read_buffer_mut());
            self.ahead = self.frames.decoder_mut().decode(&mut bytes).unwrap_or_default();
            *self.frames.read_buffer_mut() = bytes;
        }
        self.ahead.is_some()
    }

    /// Any telnet bytes that are due go in the same write.
    async fn send(&mut self, mut scratch: Scratch, ends_in_prompt: bool) -> Result<(), Loss> {
        let Scratch { text, bytes } = &mut scratch;
        self.frames.decoder_mut().encode(text, ends_in_prompt, bytes);
        stream::write_all(self.frames.get_mut(), scratch, &self.meter).await
    }

    async fn gone(&mut self, nudge: impl FnOnce(&mut String) + Send) {
        // A client that types ahead is taken to be there.
        if !self.has_backlog() {
            self.ahead = self.receive().await.ok();
            if self.ahead.is_none() {
                // A half-close looks like a close, until something is written.
                let mut scratch = Scratch::borrow();
                nudge(&mut scratch.text);
                self.send(scratch, false).await.ok();
            }
        }
        // An empty write reveals a reset.
        while self.frames.get_mut().write(&[]).await.is_ok() {
            sleep(Duration::from_millis(50)).await;
        }
    }

    async fn close(self) {
        stream::close(self.frames.into_inner()).await;
    }

    fn console(&self) -> TerminalState<'_> {
        self.frames.decoder().console()
    }

    fn set_screen(&mut self, screen: bool) {
        self.frames.decoder_mut().set_screen(screen);
    }

    fn time_out(&mut self) {
        self.frames.decoder_mut().time_out();
    }
}
