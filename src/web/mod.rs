//! The web port: the players' page and its WebSocket, the wall, the host's console, and the routes
//! for programs. `http` serves the connections, `middleware` limits each request, and this file
//! maps paths to handlers.

mod address;
mod api;
mod assets;
mod bundle;
mod console;
mod headers;
mod http;
mod invitation;
mod metered_stream;
mod metrics;
mod middleware;
mod proxy;
mod scoreboard;
mod serving;
mod socket;
mod texts;
mod visitor;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::StatusCode;
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::{Html, IntoResponse, Redirect};
use axum::routing::get;
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use tokio_util::task::TaskTracker;

pub use address::{Address, Reach, reachable_at};
pub use http::HttpServer;
pub use invitation::Listeners;
pub use proxy::ProxyConfig;

use crate::net::connection::ConnectionConfig;

/// The state that every handler is given.
#[derive(Clone)]
pub struct AppState {
    pub config: Arc<ConnectionConfig>,
    pub proxy: Arc<ProxyConfig>,
    pub listeners: Listeners,
    /// The tasks of the players' WebSockets, for which a shutdown waits.
    pub players: TaskTracker,
}

fn routes(shared: &AppState) -> Router {
    let closed_to_banned = Router::new()
        .route("/scores", get(scoreboard::page))
        .route("/qr.svg", get(invitation::qr_code).post(invitation::key_qr_code))
        .route("/api/invitation", get(invitation::json))
        .route("/api/scores", get(api::scores))
        .route("/metrics", get(metrics::expose))
        .route_layer(from_fn_with_state(shared.clone(), middleware::refuse_banned));
    // A banned address keeps the other routes, so that the page can tell a player of the ban, and
    // the host can lift a ban on their own address.
    let routes = assets::routes()
        .merge(closed_to_banned)
        .route("/ws", get(socket::upgrade).post(socket::diagnose))
        // These redirect, because the pages' relative links would break under the extra slash.
        .route("/host/", get(Redirect::temporary("../host")))
        .route("/scores/", get(Redirect::temporary("../scores")))
        .route("/healthz", get(api::health))
        .layer(DefaultBodyLimit::max(invitation::MAX_KEY_BYTES))
        .nest("/host/api", console::routes(shared))
        .with_state(shared.clone());
    let folder = shared.proxy.url.as_ref().map_or("/", |url| &url.path);
    also_under(folder, routes)
        .layer(from_fn_with_state(shared.clone(), middleware::identify_and_limit))
        .layer(map_response(middleware::add_default_headers))
}

/// Serves `routes` both in `folder` and at the root, so that a proxy may strip the folder from
/// a path or leave it on.
fn also_under(folder: &str, routes: Router) -> Router {
    let link = format!(r#"Nothing is buried here. <a href="{folder}">Play</a>"#);
    let not_found = (StatusCode::NOT_FOUND, Html(link));
    let inside = TowerToHyperService::new(routes.clone().fallback(not_found.clone()));
    let folder = folder.to_owned();
    routes.fallback(async move |mut request: Request| {
        let target = request.uri().path_and_query().map_or("", |target| target.as_str());
        match target.strip_prefix(folder.trim_end_matches('/')) {
            Some(query) if query.is_empty() || query.starts_with('?') => {
                Redirect::temporary(&format!("{folder}{query}")).into_response()
            }
            Some(rest) if rest.starts_with('/') => {
                *request.uri_mut() = rest.parse().unwrap_or_default();
                inside.call(request).await.into_response()
            }
            _ => not_found.into_response(),
        }
    })
}
