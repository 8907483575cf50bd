//! Which of a client's keys counts, and which ways of logging in it is offered.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use russh::keys::{HashAlg, PublicKey};
use russh::server::Auth;
use russh::{MethodKind, MethodSet};

use super::greeting::Greeting;
use crate::hall::Hall;
use crate::limits::{Meter, Slot};
use crate::players::SshKey;
use crate::store::Database;

/// The user who is let in without showing a key, as `BatchMode` needs if there is none.
const GUEST: &str = "guest";
/// After this many untied keys, the next is taken.
const MAX_PUT_OFF: usize = 32;

pub struct Login {
    hall: Arc<Hall>,
    meter: Meter,
    greeting: Greeting,
    put_off: Vec<SshKey>,
    /// The key that the client has proved.
    pub key: Option<SshKey>,
    pub is_done: Arc<AtomicBool>,
}

/// OpenSSH is not told of passwords, since it might ask its user for one.
pub fn methods(is_openssh: bool) -> MethodSet {
    let all = [MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password];
    MethodSet::from(if is_openssh { &all[..2] } else { &all[..] })
}

impl Login {
    pub fn new(hall: Arc<Hall>, meter: Meter, greeting: Greeting) -> Self {
        Self { hall, meter, greeting, put_off: Vec::new(), key: None, is_done: Arc::default() }
    }

    /// Most clients try this first, and if it is accepted never show their keys.
    pub fn without_proof(&self, user: &str) -> Auth {
        if user == GUEST { Auth::Accept } else { self.ask_for_more(false) }
    }

    /// An untied key is put off, in case a tied one follows. After a partial success OpenSSH goes on
    /// with its other keys, and then comes round to the first again. Another client might give up
    /// instead, so its first key counts.
    pub async fn offer(&mut self, key: &PublicKey) -> Auth {
        let Some(key) = fingerprint(key) else { return Auth::Accept };
        let can_wait = self.greeting.is_openssh()
            && !self.put_off.contains(&key)
            && self.put_off.len() < MAX_PUT_OFF;
        if !can_wait || self.is_tied(key).await {
            return Auth::Accept;
        }
        self.put_off.push(key);
        self.ask_for_more(true)
    }

    pub fn prove(&mut self, key: &PublicKey) -> Auth {
        self.key = fingerprint(key);
        Auth::Accept
    }

    fn ask_for_more(&self, partial_success: bool) -> Auth {
        let proceed_with_methods = Some(methods(self.greeting.is_openssh()));
        Auth::Reject { proceed_with_methods, partial_success }
    }

    async fn is_tied(&self, key: SshKey) -> bool {
        let has_player = move |database: &Database| match database.tied_to(key)? {
            Some(own) => Ok(database.player(own)?.is_some()),
            None => Ok(false),
        };
        let hall = self.hall.clone();
        let read = async move { hall.store.read(has_player).await };
        matches!(self.meter.aside(Slot::Reading, read).await, Some(Ok(true)))
    }
}

fn fingerprint(key: &PublicKey) -> Option<SshKey> {
    key.fingerprint(HashAlg::Sha256).sha256().map(SshKey)
}
