//! `/ws`: each message in is a line, and each line out is a message. Behind this bridge runs the
//! same connection as for TCP, with the same limits and logs.

use std::net::SocketAddr;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio::time::timeout;

use super::Shared;
use crate::connection::{Connection, Transport};
use crate::view::json;

/// Well past a line's limit, so that a line that is too long gets its complaint.
const MAX_MESSAGE: usize = 16 * 1024;
const BUFFER: usize = 2048;
/// For the last messages, once the session has ended.
const LINGER: Duration = Duration::from_secs(1);

pub async fn upgrade(
    State(shared): State<Shared>,
    Extension(peer): Extension<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_own_origin(&headers) {
        return (StatusCode::FORBIDDEN, "this WebSocket is only for this server's own pages\n")
            .into_response();
    }
    let players = shared.players.clone();
    upgrade
        .read_buffer_size(BUFFER)
        .write_buffer_size(0)
        // Bounds the pongs that a client can pile up. The largest reply, a review, fits.
        .max_write_buffer_size(4 << 20)
        .max_message_size(MAX_MESSAGE)
        .max_frame_size(MAX_MESSAGE)
        .on_upgrade(move |socket| players.track_future(play(socket, peer, shared)))
}

/// A program sends no origin. A browser always does, and a foreign page must not play from here.
fn is_own_origin(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let site = origin
        .to_str()
        .ok()
        .and_then(|origin| origin.strip_prefix("http://").or(origin.strip_prefix("https://")));
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    site.zip(host).is_some_and(|(site, host)| site.eq_ignore_ascii_case(host))
}

async fn play(mut socket: WebSocket, peer: SocketAddr, Shared { terms, .. }: Shared) {
    let seat = match terms.hall.admit(peer) {
        Ok(seat) => seat,
        Err(refusal) => {
            let farewell = async {
                let mut text = String::new();
                json::refusal(refusal, terms.lang, &mut text);
                socket.send(Message::text(text.trim_end())).await?;
                socket.close().await
            };
            return drop(timeout(LINGER, farewell).await);
        }
    };
    let (ours, theirs) = tokio::io::duplex(BUFFER);
    let mut session =
        std::pin::pin!(Connection::new(theirs, Transport::WebSocket, seat, terms).run());
    let mut bridge = Box::pin(bridge(socket, ours));
    tokio::select! {
        () = &mut session => drop(timeout(LINGER, bridge).await),
        _ = &mut bridge => session.await,
    }
}

/// Ends when either side does.
async fn bridge(socket: WebSocket, session: DuplexStream) -> Option<()> {
    let (mut to_client, mut from_client) = socket.split();
    let (from_session, mut to_session) = tokio::io::split(session);
    let inward = async {
        loop {
            let message = from_client.next().await?.ok()?;
            if let Message::Text(_) | Message::Binary(_) = message {
                // As UTF-8, it can hold no telnet command.
                let text = String::from_utf8_lossy(&message.into_data())
                    .trim_end_matches(['\r', '\n'])
                    .to_owned();
                // Nor is it a keyboard, so Ctrl-C and the like become a control that does nothing.
                let text = text
                    .replace(|c: char| c.is_ascii_control() && !c.is_ascii_whitespace(), "\u{80}");
                to_session.write_all((text + "\n").as_bytes()).await.ok();
            }
        }
    };
    let outward = async {
        let mut lines = BufReader::with_capacity(BUFFER, from_session).lines();
        while let Some(line) = lines.next_line().await.ok()? {
            to_client.send(Message::text(line)).await.ok()?;
        }
        to_client.close().await.ok()
    };
    tokio::select! {
        ended = inward => ended,
        ended = outward => ended,
    }
}
