//! The hall's background tasks, and the one of them that commits the journal.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{sleep, timeout};

use super::Hall;
use crate::game::Kind;
use crate::ids::Counter;
use crate::store::{Batch, Committed, StoreFailed};

/// Moves wait at most this long for their commit to begin.
const GATHERING: Duration = Duration::from_millis(400);
/// After a commit, for each game that has ended in it. So the busier the server is, the more games
/// share the next one.
const BREATH: Duration = Duration::from_millis(2);
const MAX_BREATHS: usize = 16;
const RETRY: Duration = Duration::from_millis(100);
/// A lock or a slow write that passes sooner is no failure.
const FAILING_AFTER: Duration = Duration::from_secs(1);

impl Hall {
    pub(super) fn start_background_tasks(self: &Arc<Self>) {
        let hall = self.clone();
        tokio::spawn(async move { hall.closed.run_until_cancelled(hall.keep_journal()).await });
        let hall = self.clone();
        tokio::spawn(async move {
            let chores = async { tokio::join!(hall.herald(), hall.keep_time()) };
            hall.closing.run_until_cancelled(chores).await;
        });
    }

    /// A batch that fails is tried until it is stored, while the next one gathers.
    async fn keep_journal(&self) {
        loop {
            timeout(GATHERING, self.journal.hurried()).await.ok();
            let Some(batch) = self.journal.take().map(Arc::new) else { continue };
            self.insist(|| self.commit(&batch, Counter::LEAD)).await;
            sleep(BREATH * batch.urgent_changes().clamp(1, MAX_BREATHS) as u32).await;
        }
    }

    /// Tries until it works. Once that has taken too long the disk is failing, whether the tries fail
    /// or one of them hangs.
    async fn insist<F: Future<Output = Result<(), StoreFailed>>>(&self, attempt: impl Fn() -> F) {
        let last_error = Mutex::new(StoreFailed::Hung);
        let mut tries = pin!(async {
            while let Err(error) = attempt().await {
                *last_error.lock() = error;
                sleep(RETRY).await;
            }
        });
        if timeout(FAILING_AFTER, &mut tries).await.is_err() {
            if self.journal.set_failing(true) {
                tracing::error!(event = "store_failed", error = %last_error.lock());
                self.outdate(|stale| stale.disk = true);
            }
            tries.await;
        }
    }

    /// Tables are published before anybody learns that their game is stored.
    pub(super) async fn commit(&self, batch: &Arc<Batch>, lead: u64) -> Result<(), StoreFailed> {
        let stamp = self.stamp(lead);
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
}
