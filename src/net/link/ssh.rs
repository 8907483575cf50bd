//! An SSH session's channel, with the terminal codec on it.

use std::pin::pin;

use bytes::{Bytes, BytesMut};
use futures_util::FutureExt;
use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::time::timeout;
use tokio_util::codec::Decoder;

use super::stream::{self, LINGER};
use super::{Link, Loss, STALL, Scratch};
use crate::limits::Meter;
use crate::net::codec::{Input, Terminal};
use crate::players::SshKey;
use crate::session::command::View;
use crate::view::terminal::{Size, TerminalState};

/// russh's buffer grows to the largest write that it is given, and never shrinks.
const PIECE: usize = 8 * 1024;
/// The most that is read ahead while something else is waited for. Beyond it, a line that comes
/// after megabytes of unread answers can find russh's queue full, and the client then counts as stalled.
const MAX_AHEAD: usize = 16 * 1024;

pub struct Ssh {
    inbound: Inbound,
    writer: ChannelWriteHalf<Msg>,
    meter: Meter,
    key: Option<SshKey>,
    first_view: View,
}

struct Inbound {
    reader: ChannelReadHalf,
    terminal: Terminal,
    unread: BytesMut,
    /// Decoded while looking for something else.
    ahead: Option<Input>,
    is_at_eof: bool,
    is_gone: bool,
}

impl Ssh {
    /// Waits until the client asks for the game, or for the answer to the one line that is returned.
    pub async fn begin(
        channel: Channel<Msg>,
        key: Option<SshKey>,
        meter: Meter,
    ) -> Option<(Self, Option<Vec<u8>>)> {
        let (mut reader, writer) = channel.split();
        let (mut terminal, mut first_view) = (Terminal::on_a_pipe(), View::Plain);
        let line = loop {
            match reader.wait().await? {
                ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                    terminal = Terminal::on_a_pty(Size::told(col_width, row_height));
                    first_view = if term == "dumb" { View::Plain } else { View::Screen };
                }
                ChannelMsg::RequestShell { .. } => break None,
                ChannelMsg::Exec { command, .. } => break Some(command),
                _ => {}
            }
        };
        let (unread, ahead, is_at_eof, is_gone) = Default::default();
        let inbound = Inbound { reader, terminal, unread, ahead, is_at_eof, is_gone };
        Some((Self { inbound, writer, meter, key, first_view }, line))
    }

    async fn exit(self, status: u32) {
        let Self { inbound, writer, meter, .. } = self;
        // Or russh might wait for room in its queue.
        drop(inbound);
        let farewell = async {
            writer.exit_status(status).await?;
            writer.eof().await?;
            writer.close().await
        };
        timeout(if meter.has_ended() { LINGER } else { STALL }, farewell).await.ok();
    }
}

impl Inbound {
    /// Takes in one message, which need not hold any input. Safe to cancel.
    async fn read(&mut self) {
        match self.reader.wait().await {
            Some(ChannelMsg::Data { data }) => self.unread.extend_from_slice(&data),
            Some(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                self.terminal.resize(Size::told(col_width, row_height));
            }
            Some(ChannelMsg::Eof) => self.is_at_eof = true,
            Some(ChannelMsg::Close) | None => self.is_gone = true,
            Some(_) => {}
        }
    }

    /// Returns when the client has gone. One that is far ahead is taken to be there.
    async fn read_ahead(&mut self) {
        while !self.is_gone {
            if self.unread.len() >= MAX_AHEAD {
                return std::future::pending().await;
            }
            self.read().await;
        }
    }

    fn peek(&mut self) -> &mut Option<Input> {
        if self.ahead.is_none() {
            let decode = if self.is_at_eof { Terminal::decode_eof } else { Terminal::decode };
            self.ahead = decode(&mut self.terminal, &mut self.unread).unwrap_or_default();
        }
        &mut self.ahead
    }
}

impl Link for Ssh {
    fn first_view(&self) -> View {
        self.first_view
    }

    fn ssh_key(&self) -> Option<SshKey> {
        self.key
    }

    async fn receive(&mut self) -> Result<Input, Loss> {
        let inbound = &mut self.inbound;
        while !inbound.is_gone {
            if let Some(input) = inbound.peek().take() {
                return Ok(input);
            } else if inbound.is_at_eof {
                break;
            }
            inbound.read().await;
        }
        Err(Loss::Closed)
    }

    fn has_backlog(&mut self) -> bool {
        self.inbound.peek().is_some()
    }

    async fn send(&mut self, mut scratch: Scratch, _ends_in_prompt: bool) -> Result<(), Loss> {
        let Self { inbound, writer, meter, .. } = self;
        inbound.terminal.encode(&scratch.text, false, &mut scratch.bytes);
        let bytes = Bytes::copy_from_slice(&scratch.bytes);
        drop(scratch);
        for piece in bytes.chunks(PIECE) {
            let mut write = pin!(writer.data_bytes(bytes.slice_ref(piece)).map(Result::ok));
            // Nearly every write is done at once, and needs no timer.
            let written = match write.as_mut().now_or_never() {
                Some(written) => written,
                None => {
                    // russh writes nothing while it waits for us to read.
                    let write = async {
                        tokio::select! { done = write => done, () = inbound.read_ahead() => None }
                    };
                    Box::pin(stream::unless_stalled(write, bytes.len(), meter)).await?
                }
            };
            written.ok_or(Loss::Reset)?;
        }
        Ok(())
    }

    async fn gone(&mut self, _nudge: impl FnOnce(&mut String) + Send) {
        self.inbound.read_ahead().await;
    }

    async fn close(self) {
        self.exit(0).await;
    }

    async fn fail(self) {
        self.exit(1).await;
    }

    fn time_out(&mut self) {
        self.inbound.terminal.time_out();
    }

    fn console(&self) -> TerminalState<'_> {
        self.inbound.terminal.console()
    }

    fn set_screen(&mut self, screen: bool) {
        self.inbound.terminal.set_screen(screen);
    }
}
