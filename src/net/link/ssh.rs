//! The link for an SSH client that has logged in: its session's channel, with the line codec on it.

use std::pin::pin;

use bytes::BytesMut;
use futures_util::FutureExt;
use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::time::timeout;
use tokio_util::codec::{Decoder, Encoder};

use super::stream::{self, LINGER};
use super::{Link, LinkError, STALL_TIMEOUT};
use crate::command::View;
use crate::limits::Meter;
use crate::net::codec::{Abilities, Environment, Input, LineCodec};
use crate::players::SshKey;
use crate::view::terminal::{Editor, Size, TerminalState};

/// Replies are written in chunks of this size, because russh's buffer grows to the largest write
/// and never shrinks.
const MAX_WRITE: usize = 4 * 1024;
/// The most input that is buffered while the link waits for something else. Beyond it, russh's
/// queue can fill up and block our writes, and the client then counts as stalled.
const MAX_READ_AHEAD: usize = 16 * 1024;

/// A client may name any terminal type, so only this many characters of it are logged.
const MAX_LOGGED_TYPE: usize = 64;

pub struct Ssh {
    inbound: Inbound,
    writer: ChannelWriteHalf<Msg>,
    meter: Meter,
    key: Option<SshKey>,
    first_view: View,
}

/// The channel's reading half, which is separate so that it can be used during a write.
struct Inbound {
    reader: ChannelReadHalf,
    codec: LineCodec,
    unread: BytesMut,
    /// An input that has been decoded, and that `receive` has yet to return.
    peeked: Option<Input>,
    is_at_eof: bool,
    is_gone: bool,
}

impl Ssh {
    /// Waits until the client asks for a shell or runs a command. Returns the link, and the command
    /// if there is one.
    pub async fn begin(
        channel: Channel<Msg>,
        key: Option<SshKey>,
        meter: Meter,
    ) -> Option<(Self, Option<Vec<u8>>)> {
        let (mut reader, writer) = channel.split();
        let mut pty = None;
        let mut environment = Environment::default();
        let mut first_view = View::Plain;
        let line = loop {
            match reader.wait().await? {
                ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                    let size = Size::told(col_width, row_height);
                    let terminal: String = term.chars().take(MAX_LOGGED_TYPE).collect();
                    tracing::debug!(event = "terminal_type", terminal);
                    tracing::debug!(event = "terminal_size", cols = size.cols, rows = size.rows);
                    pty = Some((size, Abilities::of_type(&terminal)));
                    first_view = if term == "dumb" { View::Plain } else { View::Screen };
                }
                ChannelMsg::SetEnv { variable_name, variable_value, .. } => {
                    environment.set(&variable_name, &variable_value);
                }
                ChannelMsg::RequestShell { .. } => break None,
                ChannelMsg::Exec { command, .. } => break Some(command),
                _ => {}
            }
        };
        let codec = match pty {
            Some((size, abilities)) => LineCodec::for_pty(size, abilities.within(environment)),
            // A script gets UTF-8 whatever its locale, so that it reads the same bytes everywhere.
            None => LineCodec::for_pipe(),
        };
        let inbound = Inbound {
            reader,
            codec,
            unread: BytesMut::new(),
            peeked: None,
            is_at_eof: false,
            is_gone: false,
        };
        Some((Self { inbound, writer, meter, key, first_view }, line))
    }

    async fn exit(self, status: u32) {
        let Self { inbound, writer, meter, .. } = self;
        // While the reader exists, russh could wait for room in its queue and write nothing.
        drop(inbound);
        let farewell = async {
            writer.exit_status(status).await?;
            writer.eof().await?;
            writer.close().await
        };
        timeout(if meter.has_ended() { LINGER } else { STALL_TIMEOUT }, farewell).await.ok();
    }
}

impl Inbound {
    /// Reads one channel message, which may hold no input. This is cancel safe.
    async fn read(&mut self) {
        match self.reader.wait().await {
            Some(ChannelMsg::Data { data }) => self.unread.extend_from_slice(&data),
            Some(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                self.codec.resize(Size::told(col_width, row_height));
            }
            Some(ChannelMsg::Eof) => self.is_at_eof = true,
            Some(ChannelMsg::Close) | None => self.is_gone = true,
            Some(_) => {}
        }
    }

    /// Buffers input until the client leaves. A client that fills the buffer counts as connected.
    async fn read_ahead(&mut self) {
        while !self.is_gone {
            if self.unread.len() >= MAX_READ_AHEAD {
                return std::future::pending().await;
            }
            self.read().await;
        }
    }

    fn peek(&mut self) -> &mut Option<Input> {
        if self.peeked.is_none() {
            let decode = if self.is_at_eof { LineCodec::decode_eof } else { LineCodec::decode };
            self.peeked = decode(&mut self.codec, &mut self.unread).unwrap_or_default();
        }
        &mut self.peeked
    }
}

impl Link for Ssh {
    fn first_view(&self) -> View {
        self.first_view
    }

    fn ssh_key(&self) -> Option<SshKey> {
        self.key
    }

    async fn receive(&mut self) -> Result<Input, LinkError> {
        let inbound = &mut self.inbound;
        while !inbound.is_gone {
            if let Some(input) = inbound.peek().take() {
                return Ok(input);
            } else if inbound.is_at_eof {
                break;
            }
            inbound.read().await;
        }
        Err(LinkError::Closed)
    }

    fn has_backlog(&mut self) -> bool {
        self.inbound.peek().is_some()
    }

    async fn send(&mut self, text: String) -> Result<(), LinkError> {
        let Self { inbound, writer, meter, .. } = self;
        let mut bytes = BytesMut::new();
        inbound.codec.encode(text, &mut bytes).or(Err(LinkError::Reset))?;
        let bytes = bytes.freeze();
        for chunk in bytes.chunks(MAX_WRITE) {
            let mut write = pin!(writer.data_bytes(bytes.slice_ref(chunk)).map(Result::ok));
            // Only a write that has to wait counts against the address's buffered bytes.
            let written = match write.as_mut().now_or_never() {
                Some(written) => written,
                None => {
                    // russh writes nothing while it waits for us to read, so we read meanwhile.
                    let write = async {
                        tokio::select! {
                            written = write => written,
                            () = inbound.read_ahead() => None,
                        }
                    };
                    stream::unless_stalled(write, bytes.len(), meter).await?
                }
            };
            written.ok_or(LinkError::Reset)?;
        }
        Ok(())
    }

    async fn disconnected(&mut self, _probe: impl FnOnce(&mut String) + Send) {
        self.inbound.read_ahead().await;
    }

    async fn close(self) {
        self.exit(0).await;
    }

    async fn fail(self) {
        self.exit(1).await;
    }

    fn time_out(&mut self) {
        self.inbound.codec.time_out();
    }

    fn terminal_state(&self) -> TerminalState<'_> {
        self.inbound.codec.terminal_state()
    }

    fn editor(&mut self) -> Option<&mut Editor> {
        Some(self.inbound.codec.editor())
    }

    fn set_screen(&mut self, is_on: bool) {
        self.inbound.codec.set_screen(is_on);
    }
}
