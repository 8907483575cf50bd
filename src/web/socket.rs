//! `/ws`: who may open it. It then has the same connection as TCP, with the same limits and logs.

use std::net::SocketAddr;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::WebSocketUpgrade;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use super::{Shared, is_own_origin};
use crate::connection::{self, Connection};
use crate::link::WebSocket;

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
    WebSocket::limit(upgrade)
        .on_upgrade(move |socket| players.track_future(play(WebSocket::new(socket), peer, shared)))
}

async fn play(link: WebSocket, peer: SocketAddr, Shared { terms, .. }: Shared) {
    match terms.hall.admit(peer) {
        Ok(seat) => Connection::new(link, seat, terms).run().await,
        // Nothing counts these callers, so they may not linger.
        Err(refusal) => Box::pin(connection::refuse(link, refusal, terms.lang, false)).await,
    }
}
