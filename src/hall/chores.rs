//! What the hall does by itself: it commits the journal, keeps time, and wakes the live views.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use super::{Hall, Notice};
use crate::game::Kind;
use crate::ids::Counter;
use crate::players::Name;
use crate::store::{Batch, Committed, StoreFailed};

/// Moves wait at most this long for their commit to begin.
const GATHERING: Duration = Duration::from_millis(400);
/// After a commit, for each game that has ended in it. So the busier the server is, the more games
/// share the next one.
const BREATH: Duration = Duration::from_millis(2);
const MAX_BREATHS: usize = 16;
const RETRY: Duration = Duration::from_millis(100);
/// A lock that passes sooner is no failure.
const FAILING_AFTER: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(500);
const HERALDS_PAUSE: Duration = Duration::from_millis(250);

/// What the herald has yet to tell about.
#[derive(Default)]
pub(super) struct Stale {
    pub news: bool,
    pub tables: HashSet<Kind>,
    /// The keys of names that have been registered.
    claims: HashSet<String>,
    /// The disk has failed or caught up, which may concern anybody.
    pub disk: bool,
}

impl Hall {
    /// A batch that fails is tried until it is stored, while the next one gathers.
    pub(super) async fn keep_journal(&self) {
        loop {
            timeout(GATHERING, self.journal.hurried()).await.ok();
            let Some(batch) = self.journal.take().map(Arc::new) else { continue };
            let began = Instant::now();
            while let Err(error) = self.commit(&batch, Counter::LEAD).await {
                if began.elapsed() >= FAILING_AFTER && self.journal.set_failing(true) {
                    tracing::error!(event = "store_failed", error = %error);
                    self.outdate(|stale| stale.disk = true);
                }
                sleep(RETRY).await;
            }
            sleep(BREATH * batch.urgent_changes().clamp(1, MAX_BREATHS) as u32).await;
        }
    }

    /// Tables are published before anybody learns that their game is stored.
    pub(super) async fn commit(&self, batch: &Arc<Batch>, lead: u64) -> Result<(), StoreFailed> {
        let stamp = self.journal.stamp(self.now(), lead);
        let Committed { tables, lost } =
            self.store.commit(batch.clone(), stamp, self.midnight()).await?;
        if !tables.is_empty() {
            let kinds: Vec<Kind> = tables.iter().map(|table| table.top.kind).collect();
            self.leaderboard.publish(tables);
            self.outdate(|stale| stale.tables.extend(kinds));
        }
        let has_recovered = self.journal.set_failing(false);
        if has_recovered {
            tracing::warn!(event = "store_recovered");
        }
        if self.journal.confirm(batch, stamp, lost) || has_recovered {
            self.outdate(|stale| stale.disk = true);
        }
        Ok(())
    }

    pub(super) async fn keep_time(&self) {
        loop {
            self.races.tick(self);
            self.duels.tick(self);
            self.challenges.tick(self);
            self.feed.tick(self.now());
            self.faces.stop_waiting(self.now());
            let expired = self.parking.lock().take_expired(self.now());
            self.abandon(expired);
            sleep(TICK).await;
        }
    }

    /// Wakes the views that are out of date. One pass serves all that has happened since the last,
    /// so no player's move pays for the size of the crowd.
    pub(super) async fn herald(&self) {
        loop {
            self.has_stale.notified().await;
            let stale = std::mem::take(&mut *self.stale.lock());
            if !stale.claims.is_empty() {
                self.faces.wake(|name| !name.is_guest() && stale.claims.contains(&name.key()));
            }
            for seat in self.roster.seats() {
                if stale.disk || seat.is_interested(stale.news, &stale.tables) {
                    seat.post(Notice::Look);
                }
                tokio::task::coop::consume_budget().await;
            }
            sleep(HERALDS_PAUSE).await;
        }
    }

    /// A guest who has this name gives it up at once, and not at their next command.
    pub fn wake_namesakes(&self, name: &Name) {
        self.outdate(|stale| stale.claims.extend([name.key()]));
    }

    pub(super) fn outdate(&self, note: impl FnOnce(&mut Stale)) {
        note(&mut self.stale.lock());
        self.has_stale.notify_one();
    }
}
