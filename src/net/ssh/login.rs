//! Decides which ways of logging in a client is offered, and which of its keys identifies it.
//!
//! A key is "tied" if it stands for a registered player. Any other client gets in as a guest.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use russh::keys::{HashAlg, PublicKey};
use russh::server::Auth;
use russh::{MethodKind, MethodSet};

use super::client_id::ClientId;
use crate::hall::Hall;
use crate::limits::{Meter, Slot};
use crate::players::SshKey;
use crate::store::Database;

/// This user name gets in with no credentials, which `ssh -o BatchMode=yes` needs if it has no key.
const GUEST: &str = "guest";
/// After this many untied keys, the next key is accepted whatever it is.
const MAX_DEFERRED: usize = 32;

pub struct Login {
    hall: Arc<Hall>,
    meter: Meter,
    client_id: ClientId,
    /// The untied keys that the client has offered so far.
    deferred: Vec<SshKey>,
    /// The key that the client has proved to own.
    pub key: Option<SshKey>,
    pub is_logged_in: Arc<AtomicBool>,
}

/// The methods that are offered. OpenSSH is not offered passwords, since it might prompt for one.
pub fn methods(is_openssh: bool) -> MethodSet {
    let all = [MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password];
    MethodSet::from(if is_openssh { &all[..2] } else { &all[..] })
}

impl Login {
    pub fn new(hall: Arc<Hall>, meter: Meter, client_id: ClientId) -> Self {
        Self {
            hall,
            meter,
            client_id,
            deferred: Vec::new(),
            key: None,
            is_logged_in: Arc::default(),
        }
    }

    /// Answers the method "none". Most clients try it first, and would show no keys if it
    /// succeeded.
    pub fn without_credentials(&self, user: &str) -> Auth {
        if user == GUEST { Auth::Accept } else { self.ask_for_more(false) }
    }

    /// Answers the offer of a key. An untied key is deferred, in case a tied one follows.
    ///
    /// After a partial success, OpenSSH goes on with its other keys and then offers the first
    /// again. Another client might give up instead, so its first key is accepted.
    pub async fn offer(&mut self, key: &PublicKey) -> Auth {
        let Some(key) = fingerprint(key) else { return Auth::Accept };
        let can_wait = self.client_id.is_openssh()
            && !self.deferred.contains(&key)
            && self.deferred.len() < MAX_DEFERRED;
        if !can_wait || self.is_tied(key).await {
            return Auth::Accept;
        }
        self.deferred.push(key);
        self.ask_for_more(true)
    }

    /// Accepts a key whose signature russh has verified.
    pub fn prove(&mut self, key: &PublicKey) -> Auth {
        self.key = fingerprint(key);
        Auth::Accept
    }

    fn ask_for_more(&self, partial_success: bool) -> Auth {
        let proceed_with_methods = Some(methods(self.client_id.is_openssh()));
        Auth::Reject { proceed_with_methods, partial_success }
    }

    async fn is_tied(&self, key: SshKey) -> bool {
        let has_player = move |database: &Database| match database.tied_to(key)? {
            Some(player_key) => Ok(database.player(player_key)?.is_some()),
            None => Ok(false),
        };
        let hall = self.hall.clone();
        let read = async move { hall.store.read(has_player).await };
        matches!(self.meter.run_in_slot(Slot::Reading, read).await, Some(Ok(true)))
    }
}

fn fingerprint(key: &PublicKey) -> Option<SshKey> {
    key.fingerprint(HashAlg::Sha256).sha256().map(SshKey)
}
