//! What happens around the routes: finding the visitor, applying limits and bans, and adding the
//! headers that every response has.

use std::pin::pin;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::visitor::{Peer, Visitor};
use super::{AppState, assets, console};
use crate::limits::Slot;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Finds out who sends a request, and answers it within the share of their address.
pub async fn identify_and_limit(
    State(shared): State<AppState>,
    mut request: Request,
    next: Next,
) -> Response {
    let peer: Peer = request.extensions_mut().remove().expect("each connection adds its peer");
    let is_host = console::has_pass(&shared, request.headers());
    let is_proxied = shared.proxy.trusts(peer.address.ip());
    let visitor = Visitor::new(&shared, peer, request.headers());
    if let Err(rejection) = visitor.check_site(&shared, request.headers()) {
        visitor.meter.let_others_go_first().await;
        return rejection.into_response();
    }
    let meter = visitor.meter.clone();
    request.extensions_mut().insert(visitor);
    if is_host {
        meter.mark_as_host();
        return next.run(request).await;
    }
    // A proxy's connection counts against no address, so each request takes a socket's slot.
    let slot = if is_proxied { meter.share().try_take(Slot::Socket) } else { None };
    if is_proxied && slot.is_none() {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    }
    // A static file is cheap. It does not wait for time that others at the address have used up.
    if assets::is_file(request.uri().path()) {
        meter.let_others_go_first().await;
        return next.run(request).await;
    }
    let answer = pin!(async {
        // Without this yield, pipelined requests would all be answered in one poll.
        tokio::task::yield_now().await;
        next.run(request).await
    });
    let response = meter.unless_ended(meter.run(answer)).await;
    response.unwrap_or_else(|| StatusCode::SERVICE_UNAVAILABLE.into_response())
}

pub async fn refuse_banned(
    State(shared): State<AppState>,
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Response {
    if shared.config.hall.roster.is_banned(visitor.meter.share().address) {
        return (StatusCode::FORBIDDEN, "this address is banned\n").into_response();
    }
    next.run(request).await
}

/// Adds the security headers, and has a browser revalidate whatever does not say otherwise.
pub async fn add_default_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.extend([
        (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (header::REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
    ]);
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    response
}
