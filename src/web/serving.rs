//! HTTP connections and requests, within their addresses' shares.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::counted::Counted;
use super::visitor::Visitor;
use super::{Shared, assets, console, routes};
use crate::limits::{Meter, Slot};

const MAX_CONNECTIONS: usize = 8192;
/// Also how long an idle connection is kept.
const HEADER_TIME: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 16 * 1024;
/// Ends a connection that does not read its answers. A WebSocket has the game's limits instead.
const MAX_LIFE: Duration = Duration::from_secs(60);

pub struct Site {
    shared: Shared,
    routes: Router,
    open: Arc<Semaphore>,
}

/// The other end of a connection, which may be a proxy.
#[derive(Clone)]
struct Peer(SocketAddr, Meter);

impl Site {
    pub fn new(shared: Shared) -> Self {
        Self { routes: routes(&shared), shared, open: Arc::new(Semaphore::new(MAX_CONNECTIONS)) }
    }

    /// Answers one connection's requests, in a task of its own.
    pub fn serve(&self, stream: TcpStream, peer: SocketAddr) {
        let hall = &self.shared.config.hall;
        let meter = match self.shared.front.trusts(peer.ip()) {
            true => Meter::unlimited(),
            false => Meter::new(hall.shares.of(peer.ip())),
        };
        let Some(own) = meter.share().try_take(Slot::Socket) else { return };
        let Ok(any) = self.open.clone().try_acquire_owned() else { return };
        let (closing, routes) = (hall.closing.clone(), self.routes.clone());
        tokio::spawn(async move {
            let served = meter.unless_ended(converse(stream, Peer(peer, meter.clone()), routes));
            closing.run_until_cancelled(served).await;
            drop((own, any));
        });
    }
}

async fn converse(stream: TcpStream, peer: Peer, routes: Router) {
    let stream = Counted::new(stream, peer.1.clone());
    let routes = TowerToHyperService::new(routes);
    let answer = move |mut request: Request<_>| {
        request.extensions_mut().insert(peer.clone());
        routes.call(request)
    };
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIME)
        .max_buf_size(MAX_HEADER_BYTES)
        .half_close(true)
        .serve_connection(TokioIo::new(stream), service_fn(answer));
    let mut connection = Box::pin(connection.with_upgrades());
    if timeout(MAX_LIFE, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        timeout(HEADER_TIME, connection).await.ok();
    }
}

/// Around every route. Learns who asks, and answers in their turn.
pub async fn in_turn(State(shared): State<Shared>, mut request: Request, next: Next) -> Response {
    let Peer(peer, direct) = request.extensions_mut().remove().expect("each connection adds it");
    let is_host = console::has_pass(&shared, request.headers());
    let is_proxied = shared.front.trusts(peer.ip());
    let visitor = Visitor::new(&shared, (peer, direct), request.headers());
    if let Err(foreign) = visitor.check_site(&shared, request.headers()) {
        visitor.meter.let_others_go_first().await;
        return foreign.into_response();
    }
    let meter = visitor.meter.clone();
    request.extensions_mut().insert(visitor);
    if is_host {
        meter.give_to_the_host();
        return next.run(request).await;
    }
    // A proxy's connection is nobody's, so each request counts as one.
    let socket = is_proxied.then(|| meter.share().try_take(Slot::Socket));
    if let Some(None) = socket {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    }
    // The page has dozens, so it would take long to open if each waited for a neighbour's debt.
    if assets::is_file(request.uri().path()) {
        meter.let_others_go_first().await;
        return next.run(request).await;
    }
    let answer = pin!(async {
        // Or requests that were sent ahead would be answered in one step.
        tokio::task::yield_now().await;
        next.run(request).await
    });
    let response = meter.unless_ended(meter.run(answer)).await;
    response.unwrap_or_else(|| StatusCode::SERVICE_UNAVAILABLE.into_response())
}

/// Around the routes that a banned address has no use for.
pub async fn unless_banned(
    State(shared): State<Shared>,
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Response {
    match shared.config.hall.roster.is_banned(visitor.meter.share().address) {
        true => (StatusCode::FORBIDDEN, "this address is banned\n").into_response(),
        false => next.run(request).await,
    }
}

/// Makes a costly answer off the runtime's thread.
pub async fn render(
    meter: &Meter,
    make: impl FnOnce() -> Option<String> + Send + 'static,
) -> Result<String, StatusCode> {
    let made = meter.aside(Slot::Page, async { tokio::task::spawn_blocking(make).await.ok()? });
    made.await.flatten().ok_or(StatusCode::INTERNAL_SERVER_ERROR)
}

pub async fn render_json(
    meter: &Meter,
    make: impl FnOnce() -> serde_json::Result<String> + Send + 'static,
) -> Response {
    let json = render(meter, || make().ok()).await;
    json.map(|json| ([(header::CONTENT_TYPE, "application/json")], json)).into_response()
}
