//! A WebSocket: each message in is a line, and each line out is a message.

use axum::extract::ws::{self, Message, WebSocketUpgrade};
use bytes::{Buf, BufMut, BytesMut};
use futures_util::SinkExt;
use tokio::time::timeout;

use super::{LINGER, Link, Loss, STALL, Scratch};
use crate::terminal::{Input, whole_line};

/// Well past a line's limit, so that a line that is too long gets its complaint.
const MAX_MESSAGE: usize = 16 * 1024;
const READ_BUFFER: usize = 2048;
/// A page cannot send a ping, so this message stands in for one. It is no line, and is sent back.
const HEARTBEAT: &str = r#"{"type":"heartbeat"}"#;

pub struct WebSocket {
    socket: ws::WebSocket,
    /// Lines that have come and have not been received, each with its line break.
    unread: BytesMut,
}

impl WebSocket {
    /// Sets the limits, which has to be done before the upgrade.
    pub fn limit(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
        upgrade
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            // Bounds the pongs that a client can pile up. The largest reply, a review, fits.
            .max_write_buffer_size(4 << 20)
            .max_message_size(MAX_MESSAGE)
            .max_frame_size(MAX_MESSAGE)
    }

    pub fn new(socket: ws::WebSocket) -> Self {
        Self { socket, unread: BytesMut::new() }
    }

    /// Takes in one message, which need not hold a line. The socket answers pings by itself.
    async fn read(&mut self) -> Result<(), Loss> {
        let data = match self.socket.recv().await {
            Some(Ok(Message::Text(text))) if text == HEARTBEAT => {
                // Boxed, so that every connection need not hold room for it.
                return Box::pin(self.write(HEARTBEAT)).await;
            }
            Some(Ok(message @ (Message::Text(_) | Message::Binary(_)))) => message.into_data(),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => return Ok(()),
            Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(Loss::Closed),
        };
        let end = data.iter().rposition(|byte| !is_line_break(byte)).map_or(0, |last| last + 1);
        self.unread.put_slice(&data[..end]);
        self.unread.put_u8(b'\n');
        Ok(())
    }

    async fn write(&mut self, line: &str) -> Result<(), Loss> {
        let sent = timeout(STALL, self.socket.send(Message::text(line))).await;
        sent.map_err(|_| Loss::Stalled)?.map_err(|_| Loss::Reset)
    }

    fn next_line(&mut self) -> Option<Input> {
        let line = self.unread.split_to(self.unread.iter().position(is_line_break)?);
        self.unread.advance(if self.unread.starts_with(b"\r\n") { 2 } else { 1 });
        Some(whole_line(&line).map_or_else(Input::Fault, Input::Line))
    }
}

impl Link for WebSocket {
    const ONLY_JSON: bool = true;

    async fn receive(&mut self) -> Result<Input, Loss> {
        if self.unread.is_empty() {
            self.read().await?;
        }
        Ok(self.next_line().unwrap_or(Input::Noise))
    }

    fn has_backlog(&mut self) -> bool {
        !self.unread.is_empty()
    }

    async fn send(&mut self, scratch: Scratch, _ends_in_prompt: bool) -> Result<(), Loss> {
        for line in scratch.text.lines() {
            self.write(line).await?;
        }
        Ok(())
    }

    async fn gone(&mut self, _nudge: impl FnOnce(&mut String) + Send) {
        while self.unread.len() < MAX_MESSAGE {
            if self.read().await.is_err() {
                return;
            }
        }
        // A client that is this far ahead is taken to be there.
        std::future::pending().await
    }

    /// Closing with unread input resets the connection, and the client then loses our last words.
    async fn close(mut self) {
        let drain = async {
            if self.socket.close().await.is_ok() {
                while let Some(Ok(_)) = self.socket.recv().await {}
            }
        };
        timeout(LINGER, drain).await.ok();
    }
}

fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}
