//! The link for the page and other WebSocket clients. Each incoming message holds one or more
//! lines, and each outgoing line is a message.

use std::time::Duration;

use bytes::{Buf, BufMut, Bytes, BytesMut};
use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::stream::{self, LINGER};
use super::{Link, LinkError};
use crate::command::View;
use crate::limits::Meter;
use crate::net::codec::Input;
use crate::view::terminal::whole_line;

/// This is well above a line's limit, so that a long line gets an error and not a disconnection.
const MAX_MESSAGE: usize = 16 * 1024;
/// Each player has one, and nearly every command fits.
const READ_BUFFER: usize = 64;
/// Pings keep a proxy from closing a silent connection, as nginx does after a minute.
const PING_INTERVAL: Duration = Duration::from_secs(20);
/// A page cannot send pings, so it sends this message. The link echoes it, and the session never
/// sees it.
const HEARTBEAT: &str = r#"{"type":"heartbeat"}"#;

pub struct WebSocket<S> {
    socket: WebSocketStream<S>,
    meter: Meter,
    /// The lines that `receive` has yet to return, each with its line break.
    unread: BytesMut,
    /// Whether tungstenite's write buffer may hold a ping, a pong or a heartbeat.
    needs_flush: bool,
    /// Whether the connection has been asked to wait for the next ping's time.
    is_ping_scheduled: bool,
    close_code: CloseCode,
}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> WebSocket<S> {
    /// Takes a stream whose handshake is done, and the bytes that were read past the handshake.
    pub async fn new(stream: S, read_ahead: Vec<u8>, meter: Meter) -> Self {
        let limits = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_message_size(Some(MAX_MESSAGE))
            .max_frame_size(Some(MAX_MESSAGE));
        let socket =
            WebSocketStream::from_partially_read(stream, read_ahead, Role::Server, Some(limits));
        Self {
            socket: socket.await,
            meter,
            unread: BytesMut::new(),
            needs_flush: false,
            is_ping_scheduled: false,
            close_code: CloseCode::Normal,
        }
    }

    /// Reads one message, which may hold no line. tungstenite queues the pong for a ping by itself.
    async fn read(&mut self) -> Result<(), LinkError> {
        match self.socket.next().await.ok_or(LinkError::Closed)? {
            Ok(Message::Text(text)) if text == HEARTBEAT => self.queue(Message::text(HEARTBEAT)),
            Ok(Message::Ping(_)) => self.needs_flush = true,
            Ok(Message::Pong(_) | Message::Frame(_)) => {}
            Ok(message @ (Message::Text(_) | Message::Binary(_))) => {
                let data = message.into_data();
                let final_breaks = data.iter().rev().take_while(|byte| is_line_break(byte)).count();
                self.unread.put_slice(&data[..data.len() - final_breaks]);
                self.unread.put_u8(b'\n');
            }
            Ok(Message::Close(_)) => return Err(LinkError::Closed),
            Err(error) => {
                self.close_code = match error {
                    Error::Capacity(_) => CloseCode::Size,
                    Error::Utf8(_) => CloseCode::Invalid,
                    _ => CloseCode::Protocol,
                };
                return Err(LinkError::Closed);
            }
        }
        Ok(())
    }

    /// Queues a ping or a heartbeat for the next [`flush`](Self::flush).
    fn queue(&mut self, message: Message) {
        self.needs_flush = true;
        self.socket.feed(message).now_or_never();
    }

    /// Writes what is queued. A flush comes between any two reads, so a client that pings and never
    /// reads cannot make the queue grow.
    async fn flush(&mut self) -> Result<(), LinkError> {
        if self.needs_flush {
            let flushed = match self.socket.flush().now_or_never() {
                Some(flushed) => flushed,
                None => stream::unless_stalled(self.socket.flush(), 0, &self.meter).await?,
            };
            flushed.or(Err(LinkError::Reset))?;
            self.needs_flush = false;
        }
        Ok(())
    }

    fn next_line(&mut self) -> Option<Input> {
        let line = self.unread.split_to(self.unread.iter().position(is_line_break)?);
        self.unread.advance(if self.unread.starts_with(b"\r\n") { 2 } else { 1 });
        Some(whole_line(&line).map_or_else(Input::Fault, Input::Line))
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> Link for WebSocket<S> {
    fn first_view(&self) -> View {
        View::Json
    }

    async fn receive(&mut self) -> Result<Input, LinkError> {
        if !self.is_ping_scheduled {
            self.is_ping_scheduled = true;
            return Ok(Input::Wait(PING_INTERVAL));
        }
        if self.unread.is_empty() && !self.needs_flush {
            self.read().await?;
        }
        Ok(self.next_line().unwrap_or(Input::Noise))
    }

    fn has_backlog(&mut self) -> bool {
        !self.unread.is_empty()
    }

    async fn send(&mut self, text: String) -> Result<(), LinkError> {
        self.flush().await?;
        // The frames bypass tungstenite's write buffer, which would stay as large as the largest
        // reply. A player's 6 KiB of memory have no room for that.
        let frames = text_frames(text)?;
        stream::write_all(self.socket.get_mut(), frames, &self.meter).await
    }

    async fn disconnected(&mut self, _probe: impl FnOnce(&mut String) + Send) {
        // A client that has filled the buffer counts as still connected.
        while self.unread.len() < MAX_MESSAGE {
            if self.flush().await.is_err() {
                return;
            }
            match timeout(PING_INTERVAL, self.read()).await {
                Ok(Ok(())) => tokio::task::yield_now().await,
                Ok(Err(_)) => return,
                Err(_) => self.queue(Message::Ping(Bytes::new())),
            }
        }
        std::future::pending().await
    }

    async fn close(mut self) {
        let frame = CloseFrame { code: self.close_code, reason: "".into() };
        let farewell = async {
            // This fails if the client has closed first. The flush then sends our answer to that.
            self.socket.close(Some(frame)).await.ok();
            self.socket.flush().await
        };
        timeout(LINGER, farewell).await.ok();
        stream::close(self.socket.get_mut()).await;
    }

    fn time_out(&mut self) {
        self.queue(Message::Ping(Bytes::new()));
        self.is_ping_scheduled = false;
    }
}

/// Makes a WebSocket message of each line.
fn text_frames(text: String) -> Result<BytesMut, LinkError> {
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
    let mut frames = BytesMut::new();
    for line in text.lines() {
        let length = line.len() as u64;
        frames.reserve(header.len(length) + line.len());
        header.format(length, &mut (&mut frames).writer()).or(Err(LinkError::Reset))?;
        frames.put_slice(line.as_bytes());
    }
    Ok(frames)
}

fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}
