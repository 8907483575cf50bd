//! Who is behind a request.

use std::net::SocketAddr;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};

use super::Shared;
use crate::limits::canonical;
use crate::limits::{Allowance, Meter};

/// Of a header's text, in the log.
const MAX_LOGGED: usize = 200;
const UNKNOWN_SITE: &str = "this server does not answer to that name. Use its address, or ask its \
                            host to put the name in the setting public-url\n";

pub type Foreign = (StatusCode, &'static str);

#[derive(Clone)]
pub struct Visitor {
    pub peer: SocketAddr,
    pub meter: Meter,
    pub is_https: bool,
    /// The name by which the visitor has asked for this server.
    pub site: Option<Authority>,
}

impl Visitor {
    pub fn new(shared: &Shared, (peer, meter): (SocketAddr, Meter), headers: &HeaderMap) -> Self {
        let site = headers.get(header::HOST).and_then(|host| host.as_bytes().try_into().ok());
        let peer = canonical(peer);
        let Some((peer, is_https)) = shared.front.forwarded(peer, headers) else {
            return Self { peer, meter, is_https: false, site };
        };
        Self { peer, meter: Meter::new(shared.config.hall.shares.of(peer.ip())), is_https, site }
    }

    /// A browser always names the site. A program may leave it out.
    pub fn check_site(&self, shared: &Shared, headers: &HeaderMap) -> Result<(), Foreign> {
        let is_served = self.site.as_ref().is_some_and(|site| shared.front.serves(site));
        let Some(host) = headers.get(header::HOST).filter(|host| !is_served && !host.is_empty())
        else {
            return Ok(());
        };
        if self.meter.share().spend(Allowance::Refusal) {
            let host = clip(&String::from_utf8_lossy(host.as_bytes()));
            tracing::warn!(event = "host_refused", peer = %self.peer, host);
        }
        Err((StatusCode::MISDIRECTED_REQUEST, UNKNOWN_SITE))
    }

    /// A program sends no origin. A browser always does, and a foreign page must not act here.
    pub fn check_origin(&self, shared: &Shared, headers: &HeaderMap) -> Result<(), Foreign> {
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin = String::from_utf8_lossy(origin.as_bytes());
        let Err(cause) = shared.front.check_origin(&origin, self.site.as_ref()) else {
            return Ok(());
        };
        if self.meter.share().spend(Allowance::Refusal) {
            let (origin, host) = (clip(&origin), self.site.as_ref().map(|it| clip(it.as_str())));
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
