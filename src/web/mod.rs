//! The web: the page, its WebSocket, the scoreboard, the host's console, and routes for programs.

mod address;
mod api;
mod assets;
mod console;
mod gate;
mod invitation;
mod metrics;
mod scoreboard;
mod socket;
mod texts;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio_util::task::TaskTracker;

pub use address::reachable_at;

use crate::connection::Terms;
use crate::players::random_token;
use gate::Gate;

/// Also how long an idle connection is kept.
const HEADER_TIME: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 16 * 1024;
/// Ends a connection that does not read its answers. A WebSocket has the game's limits instead.
const MAX_LIFE: Duration = Duration::from_secs(60);

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// What the routes share.
#[derive(Clone)]
struct Shared {
    terms: Arc<Terms>,
    game_address: SocketAddr,
    web_address: SocketAddr,
    /// Shutdown waits for these.
    players: TaskTracker,
    /// The console's.
    pass: Arc<str>,
}

pub struct Site {
    terms: Arc<Terms>,
    routes: Router,
    gate: Gate,
}

impl Site {
    pub fn new(
        terms: Arc<Terms>,
        game_address: SocketAddr,
        web_address: SocketAddr,
        players: TaskTracker,
    ) -> Self {
        let pass = random_token().into();
        let shared = Shared { terms: terms.clone(), game_address, web_address, players, pass };
        let routes = assets::routes()
            .route("/ws", get(socket::upgrade))
            .route("/scores", scoreboard::route())
            .route("/qr.svg", get(invitation::qr_code).post(invitation::key_qr_code))
            .route("/api/invitation", get(invitation::addresses))
            .route("/api/scores", get(api::scores))
            .route("/api/texts", get(texts::all))
            .route("/healthz", get(api::health))
            .route("/metrics", get(metrics::expose))
            .layer(DefaultBodyLimit::max(invitation::MAX_KEY_BYTES))
            .nest("/host/api", console::routes(&shared))
            .layer(axum::middleware::map_response(harden))
            .with_state(shared);
        Self { gate: Gate::new(terms.hall.rules.max_per_address), terms, routes }
    }

    /// Answers one connection's requests, in a task of its own.
    pub fn serve(&self, stream: TcpStream, peer: SocketAddr) {
        let Some(pass) = self.gate.enter(peer.ip()) else { return };
        let closing = self.terms.hall.closing.clone();
        let service = TowerToHyperService::new(self.routes.clone().layer(Extension(peer)));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIME)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::spawn(async move {
            let mut connection = std::pin::pin!(connection);
            let served =
                closing.run_until_cancelled(tokio::time::timeout(MAX_LIFE, &mut connection)).await;
            if let Some(Err(_)) = served {
                connection.as_mut().graceful_shutdown();
                tokio::time::timeout(HEADER_TIME, connection).await.ok();
            }
            drop(pass);
        });
    }
}

/// A program sends no origin. A browser always does, and a foreign page must not act here.
fn is_own_origin(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let site = origin
        .to_str()
        .ok()
        .and_then(|origin| origin.strip_prefix("http://").or(origin.strip_prefix("https://")));
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    site.zip(host).is_some_and(|(site, host)| site.eq_ignore_ascii_case(host))
}

async fn harden(mut response: Response) -> Response {
    response.headers_mut().extend([
        (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (header::REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
    ]);
    response
        .headers_mut()
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-cache"));
    response
}
