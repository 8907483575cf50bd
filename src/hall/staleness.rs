//! What has changed since the live views were last woken.

use std::collections::HashSet;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::game::Kind;

#[derive(Default)]
pub struct Staleness {
    stale: Mutex<Stale>,
    has_changed: Notify,
}

#[derive(Default)]
pub struct Stale {
    pub news: bool,
    pub tables: HashSet<Kind>,
    /// The keys and the skeletons of names that have been registered.
    pub claims: HashSet<String>,
    /// The disk has failed or caught up, which may concern anybody.
    pub disk: bool,
}

impl Staleness {
    pub fn note(&self, change: impl FnOnce(&mut Stale)) {
        change(&mut self.stale.lock());
        self.has_changed.notify_one();
    }

    /// Waits until something has changed.
    pub async fn take(&self) -> Stale {
        self.has_changed.notified().await;
        std::mem::take(&mut self.stale.lock())
    }
}
