//! Serves HTTP connections, within the limits of the server and of each client's address.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::metered_stream::MeteredStream;
use super::visitor::Peer;
use super::{AppState, routes};
use crate::limits::{Meter, Slot};

const MAX_CONNECTIONS: usize = 8192;
/// How long a request's headers may take. An idle connection is closed after this time too.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 16 * 1024;
/// This ends a connection that never reads its responses. A WebSocket has the game's limits
/// instead.
const MAX_CONNECTION_AGE: Duration = Duration::from_secs(60);

/// The HTTP server. It is handed each connection that the web port accepts.
pub struct HttpServer {
    shared: AppState,
    routes: Router,
    connections: Arc<Semaphore>,
}

impl HttpServer {
    pub fn new(shared: AppState) -> Self {
        let connections = Arc::new(Semaphore::new(MAX_CONNECTIONS));
        Self { routes: routes(&shared), shared, connections }
    }

    /// Answers one connection's requests in a task of its own, or drops it if it is over a limit.
    pub fn serve(&self, stream: TcpStream, address: SocketAddr) {
        let hall = &self.shared.config.hall;
        // A proxy speaks for many clients, so its requests are limited one by one instead.
        let meter = if self.shared.proxy.trusts(address.ip()) {
            Meter::unlimited()
        } else {
            Meter::new(hall.shares.of(address.ip()))
        };
        let Some(address_slot) = meter.share().try_take(Slot::Socket) else { return };
        let Ok(server_slot) = self.connections.clone().try_acquire_owned() else { return };
        let closing = hall.closing().clone();
        let routes = self.routes.clone();
        tokio::spawn(async move {
            let peer = Peer { address, meter: meter.clone() };
            let served = meter.unless_ended(answer_requests(stream, peer, routes));
            closing.run_until_cancelled(served).await;
            drop((address_slot, server_slot));
        });
    }
}

async fn answer_requests(stream: TcpStream, peer: Peer, routes: Router) {
    let stream = MeteredStream::new(stream, peer.meter.clone());
    let routes = TowerToHyperService::new(routes);
    let answer = move |mut request: Request<_>| {
        request.extensions_mut().insert(peer.clone());
        routes.call(request)
    };
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES)
        .half_close(true)
        .serve_connection(TokioIo::new(stream), service_fn(answer));
    let mut connection = Box::pin(connection.with_upgrades());
    if timeout(MAX_CONNECTION_AGE, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        timeout(HEADER_TIMEOUT, connection).await.ok();
    }
}
