//! `/ws`: the WebSocket handshake. After it, a player has the same `Connection` as one on TCP, with
//! the same limits and logs.

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use hyper::upgrade::{OnUpgrade, Parts};
use hyper_util::rt::TokioIo;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::AppState;
use super::metered_stream::MeteredStream;
use super::visitor::{Rejection, Visitor};
use crate::hall::Transport;
use crate::limits::Meter;
use crate::net::connection::{self, Connection};
use crate::net::link::WebSocket;

const NO_UPGRADE: &str = "this is a WebSocket. A proxy has to pass Upgrade and Connection on\n";

pub async fn upgrade(
    State(shared): State<AppState>,
    visitor: Visitor,
    request: Request,
) -> Response {
    if let Err(rejection) = visitor.check_origin(&shared, request.headers()) {
        return rejection.into_response();
    }
    match create_response_with_body(&request, Body::empty) {
        Ok(response) => {
            shared.players.spawn(admit_player(
                hyper::upgrade::on(request),
                visitor,
                shared.clone(),
            ));
            response
        }
        Err(error) => {
            if shared.config.hall.may_log("upgrade_refused", visitor.meter.share()) {
                tracing::warn!(event = "upgrade_refused", peer = %visitor.peer, cause = %error);
            }
            (StatusCode::BAD_REQUEST, NO_UPGRADE).into_response()
        }
    }
}

/// A browser does not tell a page why its WebSocket has failed, so the page asks here.
pub async fn diagnose(
    State(shared): State<AppState>,
    visitor: Visitor,
    headers: HeaderMap,
) -> Result<StatusCode, Rejection> {
    visitor.check_origin(&shared, &headers).map(|()| StatusCode::NO_CONTENT)
}

async fn admit_player(upgrade: OnUpgrade, visitor: Visitor, shared: AppState) {
    let AppState { config, players, .. } = shared;
    let Ok(upgraded) = upgrade.await else { return };
    let Ok(Parts { io, read_buf, .. }) = upgraded.downcast::<TokioIo<MeteredStream>>() else {
        return;
    };
    let meter = Meter::new(visitor.meter.share().clone());
    let link = WebSocket::new(io.into_inner().stream, read_buf.to_vec(), meter.clone()).await;
    match config.hall.admit(visitor.peer, Transport::WebSocket, meter) {
        Ok(client) => {
            // A new task is smaller than this one, which also has room for the handshake.
            players.spawn(Connection::new(link, client, config).run());
        }
        // No limit counts a refused connection, so it may not linger.
        Err(Some(refusal)) => connection::refuse(link, refusal, config.lang, false).await,
        Err(None) => {}
    }
}
