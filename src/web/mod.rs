//! The web: the page, its WebSocket, the scoreboard, the host's console, and routes for programs.

mod address;
mod api;
mod assets;
mod console;
mod counted;
mod front;
mod invitation;
mod metrics;
mod scoreboard;
mod serving;
mod socket;
mod texts;
mod visitor;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use tokio_util::task::TaskTracker;

pub use address::reachable_at;
pub use front::Front;
pub use serving::Site;

use crate::net::connection::ConnectionConfig;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// What the routes share.
#[derive(Clone)]
pub struct Shared {
    pub config: Arc<ConnectionConfig>,
    pub front: Arc<Front>,
    pub game_address: SocketAddr,
    pub ssh_address: Option<SocketAddr>,
    pub web_address: SocketAddr,
    /// Shutdown waits for these.
    pub players: TaskTracker,
}

fn routes(shared: &Shared) -> Router {
    let public = Router::new()
        .route("/scores", scoreboard::route())
        .route("/qr.svg", get(invitation::qr_code).post(invitation::key_qr_code))
        .route("/api/invitation", get(invitation::addresses))
        .route("/api/scores", get(api::scores))
        .route("/metrics", get(metrics::expose))
        .route_layer(from_fn_with_state(shared.clone(), serving::unless_banned));
    // With the rest, the page tells a player of a ban, and the host can undo one on their own address.
    let routes = assets::routes()
        .merge(public)
        .route("/ws", get(socket::upgrade).post(socket::diagnose))
        .route("/api/texts", get(texts::all))
        // Not the pages themselves, since their links are relative.
        .route("/host/", get(Redirect::temporary("../host")))
        .route("/scores/", get(Redirect::temporary("../scores")))
        .route("/healthz", get(api::health))
        .layer(DefaultBodyLimit::max(invitation::MAX_KEY_BYTES))
        .nest("/host/api", console::routes(shared))
        .with_state(shared.clone());
    under(shared.front.url.as_ref().map_or("/", |url| &url.path), routes)
        .layer(from_fn_with_state(shared.clone(), serving::in_turn))
        .layer(map_response(harden))
}

/// Serves `routes` both in `folder` and at the root, so a proxy may take the folder off or leave it on.
fn under(folder: &str, routes: Router) -> Router {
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
