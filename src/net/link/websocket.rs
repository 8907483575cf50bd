//! A WebSocket: each message in is a line, and each line out is a message.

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
use super::{Link, Loss, Scratch};
use crate::limits::Meter;
use crate::net::codec::Input;
use crate::session::command::View;
use crate::view::terminal::whole_line;

/// Well past a line's limit, so that a line that is too long gets its complaint.
const MAX_MESSAGE: usize = 16 * 1024;
const READ_BUFFER: usize = 256;
/// A proxy closes a line that is silent for long: nginx after a minute.
const PING: Duration = Duration::from_secs(20);
/// A page cannot send a ping, so this message stands in for one. It is no line, and is sent back.
const HEARTBEAT: &str = r#"{"type":"heartbeat"}"#;

pub struct WebSocket<S> {
    socket: WebSocketStream<S>,
    meter: Meter,
    /// Lines that have come and have not been received, each with its line break.
    unread: BytesMut,
    /// Whether the socket's own buffer may have a ping, a pong or a heartbeat.
    has_small_talk: bool,
    is_ping_timed: bool,
    close_code: CloseCode,
}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> WebSocket<S> {
    /// After the handshake, with what has been read beyond it.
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
            has_small_talk: false,
            is_ping_timed: false,
            close_code: CloseCode::Normal,
        }
    }

    /// Takes in one message, which need not hold a line. The socket makes pongs by itself.
    async fn read(&mut self) -> Result<(), Loss> {
        match self.socket.next().await.ok_or(Loss::Closed)? {
            Ok(Message::Text(text)) if text == HEARTBEAT => self.chat(Message::text(HEARTBEAT)),
            Ok(Message::Ping(_)) => self.has_small_talk = true,
            Ok(Message::Pong(_) | Message::Frame(_)) => {}
            Ok(message @ (Message::Text(_) | Message::Binary(_))) => {
                let data = message.into_data();
                let last = data.iter().rposition(|byte| !is_line_break(byte));
                self.unread.put_slice(&data[..last.map_or(0, |last| last + 1)]);
                self.unread.put_u8(b'\n');
            }
            Ok(Message::Close(_)) => return Err(Loss::Closed),
            Err(error) => {
                self.close_code = match error {
                    Error::Capacity(_) => CloseCode::Size,
                    Error::Utf8(_) => CloseCode::Invalid,
                    _ => CloseCode::Protocol,
                };
                return Err(Loss::Closed);
            }
        }
        Ok(())
    }

    fn chat(&mut self, message: Message) {
        self.has_small_talk = true;
        self.socket.feed(message).now_or_never();
    }

    /// Comes between any two reads, so a client that pings and never reads piles up nothing.
    async fn flush(&mut self) -> Result<(), Loss> {
        if self.has_small_talk {
            let flushed = match self.socket.flush().now_or_never() {
                Some(flushed) => flushed,
                None => {
                    Box::pin(stream::unless_stalled(self.socket.flush(), 0, &self.meter)).await?
                }
            };
            flushed.or(Err(Loss::Reset))?;
            self.has_small_talk = false;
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

    async fn receive(&mut self) -> Result<Input, Loss> {
        if !std::mem::replace(&mut self.is_ping_timed, true) {
            return Ok(Input::Wait(PING));
        } else if self.unread.is_empty() && !self.has_small_talk {
            self.read().await?;
        }
        Ok(self.next_line().unwrap_or(Input::Noise))
    }

    fn has_backlog(&mut self) -> bool {
        !self.unread.is_empty()
    }

    /// Past the socket's own buffer, which would stay as large as the largest reply.
    async fn send(&mut self, mut scratch: Scratch, _ends_in_prompt: bool) -> Result<(), Loss> {
        self.flush().await?;
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        for line in scratch.text.lines() {
            header.format(line.len() as u64, &mut scratch.bytes).or(Err(Loss::Reset))?;
            scratch.bytes.extend_from_slice(line.as_bytes());
        }
        stream::write_all(self.socket.get_mut(), scratch, &self.meter).await
    }

    async fn gone(&mut self, _nudge: impl FnOnce(&mut String) + Send) {
        // A client that is far ahead is taken to be there.
        while self.unread.len() < MAX_MESSAGE {
            if self.flush().await.is_err() {
                return;
            }
            match timeout(PING, self.read()).await {
                Ok(Ok(())) => tokio::task::yield_now().await,
                Ok(Err(_)) => return,
                Err(_) => self.chat(Message::Ping(Bytes::new())),
            }
        }
        std::future::pending().await
    }

    async fn close(mut self) {
        let frame = CloseFrame { code: self.close_code, reason: "".into() };
        let farewell = async {
            // This fails if the client has closed first, and then only its answer has to go out.
            self.socket.close(Some(frame)).await.ok();
            self.socket.flush().await
        };
        timeout(LINGER, farewell).await.ok();
        stream::close(self.socket.get_mut()).await;
    }

    fn time_out(&mut self) {
        self.chat(Message::Ping(Bytes::new()));
        self.is_ping_timed = false;
    }
}

fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}
