//! Letting a connection in, or turning it away.

use std::net::SocketAddr;
use std::sync::Arc;

use super::{Client, FeedEvent, Hall, Refusal, Transport};
use crate::ids::ConnectionId;
use crate::limits::{Meter, canonical};
use crate::players::Who;

impl Hall {
    /// The error is `None` for an address that has been refused too often to be told why.
    pub fn admit(
        &self,
        peer: SocketAddr,
        transport: Transport,
        meter: Meter,
    ) -> Result<Arc<Client>, Option<Refusal>> {
        let peer = canonical(peer);
        let make = || Client::new(ConnectionId(self.next_id()), peer, transport, meter.clone());
        let client = self
            .roster
            .add(&meter, make)
            .map_err(|refusal| self.turn_away(peer, &meter, refusal))?;
        let who = Who::guest(client.id.guest_id(), client.id, peer);
        self.metrics().connections.inc();
        tracing::info!(parent: &who.span(), event = "connected", transport = <&str>::from(transport));
        self.note(&who, FeedEvent::Connected);
        Ok(client)
    }

    /// Returns `None` for an address that has been turned away too often to be told, or logged.
    pub fn turn_away(&self, peer: SocketAddr, meter: &Meter, refusal: Refusal) -> Option<Refusal> {
        self.metrics().turned_away.inc();
        if !self.may_log("refused", meter.share()) {
            return None;
        }
        let id = ConnectionId(self.next_id());
        let who = Who::guest(id.guest_id(), id, canonical(peer));
        tracing::warn!(parent: &who.span(), event = "refused", reason = refusal.as_str());
        Some(refusal)
    }
}
