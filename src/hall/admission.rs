//! Letting a connection in, or turning it away.

use std::net::SocketAddr;
use std::sync::Arc;

use super::recorder::count;
use super::{Client, FeedEvent, Hall, Refusal};
use crate::ids::ConnectionId;
use crate::limits::{Allowance, Meter, canonical};
use crate::players::Who;

impl Hall {
    /// The error is `None` for an address that has been refused too often to be told why.
    pub fn admit(&self, peer: SocketAddr, meter: Meter) -> Result<Arc<Client>, Option<Refusal>> {
        let peer = canonical(peer);
        let make = || Client::new(ConnectionId(self.next_id()), peer, meter.clone());
        let client = self
            .roster
            .add(&meter, make)
            .map_err(|refusal| self.turn_away(peer, &meter, refusal))?;
        let who = Who::guest(client.id.guest_id(), client.id, peer);
        count(&self.recorder.counters.connections);
        tracing::info!(parent: &who.span(), event = "connected");
        self.note(&who, FeedEvent::Connected);
        Ok(client)
    }

    /// Returns `None` for an address that has been turned away too often to be told, or logged.
    pub fn turn_away(&self, peer: SocketAddr, meter: &Meter, refusal: Refusal) -> Option<Refusal> {
        self.count_refusal();
        if !meter.share().spend(Allowance::Refusal) {
            return None;
        }
        let id = ConnectionId(self.next_id());
        let who = Who::guest(id.guest_id(), id, canonical(peer));
        tracing::warn!(parent: &who.span(), event = "refused", reason = refusal.as_str());
        Some(refusal)
    }

    pub fn count_refusal(&self) {
        count(&self.recorder.counters.refused);
    }
}
