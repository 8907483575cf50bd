//! The client behind a request, even through a proxy, and the checks of its `Host` and `Origin`.

use std::net::SocketAddr;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};

use super::AppState;
use super::proxy::Forwarded;
use crate::limits::{Meter, canonical};

/// The log has at most this many characters of a header's value.
const MAX_LOGGED: usize = 200;
const UNKNOWN_SITE: &str = "this server does not answer to that name. Use its address, or ask its \
                            host to put the name in the setting public-url\n";

/// The response to a request that is meant for another site, or comes from another site's page.
pub type Rejection = (StatusCode, &'static str);

/// The other end of a TCP connection, which may be a proxy.
#[derive(Clone)]
pub struct Peer {
    pub address: SocketAddr,
    pub meter: Meter,
}

/// The client that has sent a request. A handler can take it as an argument.
#[derive(Clone)]
pub struct Visitor {
    pub peer: SocketAddr,
    pub meter: Meter,
    pub is_https: bool,
    /// The name by which the visitor has asked for this server.
    pub site: Option<Authority>,
}

impl Visitor {
    pub fn new(shared: &AppState, peer: Peer, headers: &HeaderMap) -> Self {
        let site = headers.get(header::HOST).and_then(|host| host.as_bytes().try_into().ok());
        let address = canonical(peer.address);
        match shared.proxy.forwarded(address, headers) {
            Some(Forwarded { client, is_https }) => {
                let meter = Meter::new(shared.config.hall.shares.of(client.ip()));
                Self { peer: client, meter, is_https, site }
            }
            None => Self { peer: address, meter: peer.meter, is_https: false, site },
        }
    }

    /// Refuses a `Host` that is not a name of this server. A program may leave the header out,
    /// which a browser never does.
    pub fn check_site(&self, shared: &AppState, headers: &HeaderMap) -> Result<(), Rejection> {
        let Some(host) = headers.get(header::HOST) else { return Ok(()) };
        if host.is_empty() || self.site.as_ref().is_some_and(|site| shared.proxy.serves(site)) {
            return Ok(());
        }
        if shared.config.hall.may_log("host_refused", self.meter.share()) {
            let host = clip(&String::from_utf8_lossy(host.as_bytes()));
            tracing::warn!(event = "host_refused", peer = %self.peer, host);
        }
        Err((StatusCode::MISDIRECTED_REQUEST, UNKNOWN_SITE))
    }

    /// Refuses a request from another site's page. A program sends no `Origin`, and is let in.
    pub fn check_origin(&self, shared: &AppState, headers: &HeaderMap) -> Result<(), Rejection> {
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin = String::from_utf8_lossy(origin.as_bytes());
        let Err(cause) = shared.proxy.check_origin(&origin, self.site.as_ref()) else {
            return Ok(());
        };
        if shared.config.hall.may_log("origin_refused", self.meter.share()) {
            let origin = clip(&origin);
            let host = self.site.as_ref().map(|site| clip(site.as_str()));
            tracing::warn!(event = "origin_refused", peer = %self.peer, origin, host, cause);
        }
        Err((StatusCode::FORBIDDEN, "this is only for this server's own pages\n"))
    }
}

fn clip(text: &str) -> String {
    text.chars().take(MAX_LOGGED).collect()
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, StatusCode> {
        parts.extensions.get().cloned().ok_or(StatusCode::INTERNAL_SERVER_ERROR)
    }
}
