//! A stream of bytes with the terminal codec on it: telnet, netcat or anything else.

use std::time::Duration;

use futures_util::{FutureExt, StreamExt};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::{sleep, timeout};
use tokio_util::codec::{Decoder, FramedRead};

use super::{LINGER, Link, Loss, STALL, Scratch};
use crate::terminal::{Console, Input, READ_BUFFER, SCRIPT_WINDOW, Terminal};

pub struct Telnet<S> {
    frames: FramedRead<S, Terminal>,
    /// Read while looking for something else.
    ahead: Option<Input>,
}

impl<S: AsyncRead> Telnet<S> {
    pub fn new(stream: S) -> Self {
        let frames = FramedRead::with_capacity(stream, Terminal::default(), READ_BUFFER);
        Self { frames, ahead: Some(Input::Wait(SCRIPT_WINDOW)) }
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> Link for Telnet<S> {
    async fn receive(&mut self) -> Result<Input, Loss> {
        if let Some(input) = self.ahead.take().or_else(|| self.frames.decoder_mut().pending()) {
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
        let (stream, mut rest) = (self.frames.get_mut(), &bytes[..]);
        while !rest.is_empty() {
            // Nearly every write is done at once, and needs no timer.
            let written = match stream.write(rest).now_or_never() {
                Some(written) => written,
                None => {
                    Box::pin(timeout(STALL, stream.write(rest))).await.map_err(|_| Loss::Stalled)?
                }
            };
            rest = &rest[written.ok().filter(|&count| count > 0).ok_or(Loss::Reset)?..];
        }
        Ok(())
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

    /// Closing with unread input resets the connection, and the client then loses our last words.
    async fn close(self) {
        let mut stream = self.frames.into_inner();
        let drain = async {
            stream.shutdown().await?;
            tokio::io::copy(&mut stream.take(1 << 20), &mut tokio::io::sink()).await
        };
        timeout(LINGER, drain).await.ok();
    }

    fn console(&self) -> Console<'_> {
        self.frames.decoder().console()
    }

    fn set_screen(&mut self, screen: bool) {
        self.frames.decoder_mut().set_screen(screen);
    }

    fn time_out(&mut self) {
        self.frames.decoder_mut().time_out();
    }
}
