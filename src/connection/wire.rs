//! A stream with the terminal codec on it, and the deadlines of writing to it.

use std::time::Duration;

use futures_util::{FutureExt, StreamExt};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::{sleep, timeout};
use tokio_util::codec::FramedRead;

use super::End;
use super::scratch::Scratch;
use crate::terminal::{Input, READ_BUFFER, Terminal};

/// A client that takes no byte for this long is closed.
pub const STALL: Duration = Duration::from_secs(30);
const LINGER: Duration = Duration::from_millis(500);

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}
impl<S: AsyncRead + AsyncWrite + Unpin + Send> Stream for S {}

pub struct Wire<S> {
    frames: FramedRead<S, Terminal>,
    /// Read while looking for something else.
    ahead: Option<Input>,
}

impl<S: Stream> Wire<S> {
    pub fn new(stream: S, terminal: Terminal) -> Self {
        Self { frames: FramedRead::with_capacity(stream, terminal, READ_BUFFER), ahead: None }
    }

    pub fn terminal(&self) -> &Terminal {
        self.frames.decoder()
    }

    pub fn terminal_mut(&mut self) -> &mut Terminal {
        self.frames.decoder_mut()
    }

    /// Whether there is more to handle without reading.
    pub fn has_backlog(&mut self) -> bool {
        if self.ahead.is_none() {
            self.ahead = self.frames.decoder_mut().pending();
        }
        self.ahead.is_some() || !self.frames.read_buffer().is_empty()
    }

    /// Safe to cancel.
    pub async fn receive(&mut self) -> Result<Input, End> {
        if let Some(input) = self.ahead.take().or_else(|| self.terminal_mut().pending()) {
            return Ok(input);
        }
        self.frames.next().await.ok_or(End::Closed)?.map_err(|_| End::Reset)
    }

    /// Sends the scratch's text, and any telnet bytes that are due, in one write.
    pub async fn send(&mut self, mut scratch: Scratch, ends_in_prompt: bool) -> Result<(), End> {
        let Scratch { text, bytes } = &mut scratch;
        self.frames.decoder_mut().encode(text, ends_in_prompt, bytes);
        let (stream, mut rest) = (self.frames.get_mut(), &bytes[..]);
        while !rest.is_empty() {
            // Nearly every write is done at once, and needs no timer.
            let written = match stream.write(rest).now_or_never() {
                Some(written) => written,
                None => {
                    Box::pin(timeout(STALL, stream.write(rest))).await.map_err(|_| End::Stalled)?
                }
            };
            rest = &rest[written.ok().filter(|&count| count > 0).ok_or(End::Reset)?..];
        }
        Ok(())
    }

    /// Returns when the client has stopped sending. One that types ahead is taken to be there.
    pub async fn input_ended(&mut self) {
        if !self.has_backlog() {
            match self.receive().await {
                Ok(input) => self.ahead = Some(input),
                Err(_) => return,
            }
        }
        self.broken().await;
    }

    /// Returns when the client has reset the connection, which an empty write reveals.
    pub async fn broken(&mut self) {
        while self.frames.get_mut().write(&[]).await.is_ok() {
            sleep(Duration::from_millis(50)).await;
        }
    }

    pub async fn close(self) {
        close(self.frames.into_inner()).await;
    }
}

/// Closing with unread input resets the connection, and the client then loses our last words.
pub async fn close(mut stream: impl Stream) {
    let drain = async {
        stream.shutdown().await?;
        tokio::io::copy(&mut stream.take(1 << 20), &mut tokio::io::sink()).await
    };
    timeout(LINGER, drain).await.ok();
}
