//! The background task that commits the journal's batches, and notices when the disk fails.

use std::panic::resume_unwind;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep, timeout};

use super::Hall;
use crate::game::Kind;
use crate::ids::Counter;
use crate::store::{Batch, CommitStamp, Committed, StoreFailed};

/// Moves wait at most this long for their commit to begin.
const GATHERING: Duration = Duration::from_millis(400);
/// A commit is followed by this pause for each game that has ended in it. So the busier the
/// server is, the more games share the next one.
const PAUSE_PER_GAME: Duration = Duration::from_millis(2);
const MAX_PAUSE: Duration = Duration::from_millis(32);
const RETRY: Duration = Duration::from_millis(100);
/// A lock or a slow write that passes sooner is no failure.
const FAILING_AFTER: Duration = Duration::from_secs(1);

impl Hall {
    /// A batch that fails is tried until it is stored, while the next one gathers.
    pub(super) async fn keep_journal(&self, unwritten: &mut Option<Arc<Batch>>) {
        loop {
            if unwritten.is_none() {
                timeout(GATHERING, self.journal.wait_for_urgent()).await.ok();
                *unwritten = self.rooms.take_batch().map(Arc::new);
            }
            let Some(batch) = unwritten.clone() else {
                self.retry(|| self.store.maintain()).await;
                self.note_recovery();
                continue;
            };
            let began = Instant::now();
            let (stamp, committed) = self.retry(|| self.write(&batch, Counter::LEAD)).await;
            self.metrics().note_commit(began.elapsed());
            *unwritten = None;
            self.retry(|| self.store.maintain()).await;
            self.confirm(&batch, stamp, committed);
            let games = batch.urgent_changes().max(1) as u32;
            sleep(MAX_PAUSE.min(PAUSE_PER_GAME * games)).await;
        }
    }

    /// Tries until it works. Once that has taken too long the disk is failing, whether the tries fail
    /// or one of them hangs.
    async fn retry<T, F>(&self, attempt: impl Fn() -> F) -> T
    where
        F: Future<Output = Result<T, StoreFailed>>,
    {
        let last_error = Mutex::new(StoreFailed::Hung);
        let mut tries = pin!(async {
            loop {
                match attempt().await {
                    Ok(done) => return done,
                    // The store's thread has logged its panic. Passing it on stops the server.
                    Err(panic @ StoreFailed::Panicked) => resume_unwind(Box::new(panic)),
                    Err(error) => *last_error.lock() = error,
                }
                sleep(RETRY).await;
            }
        });
        if let Ok(done) = timeout(FAILING_AFTER, &mut tries).await {
            return done;
        }
        if self.journal.set_failing(true) {
            tracing::error!(event = "store_failed", error = %last_error.lock());
            self.staleness.note(|stale| stale.disk = true);
        }
        tries.await
    }

    /// Stores a batch without retrying, and reserves `lead` ids ahead.
    pub(super) async fn commit(&self, batch: &Arc<Batch>, lead: u64) -> Result<(), StoreFailed> {
        let written = self.write(batch, lead).await;
        self.store.maintain().await?;
        let (stamp, committed) = written?;
        self.confirm(batch, stamp, committed);
        Ok(())
    }

    async fn write(
        &self,
        batch: &Arc<Batch>,
        lead: u64,
    ) -> Result<(CommitStamp, Committed), StoreFailed> {
        let stamp = self.journal.stamp(&self.clock, lead);
        Ok((stamp, self.store.commit(batch.clone(), stamp, self.midnight()).await?))
    }

    /// Tables are published before anybody learns that their game is stored.
    fn confirm(&self, batch: &Batch, stamp: CommitStamp, committed: Committed) {
        let Committed { tables, lost } = committed;
        if !tables.is_empty() {
            let kinds: Vec<Kind> = tables.iter().map(|table| table.top.kind).collect();
            self.leaderboard.publish(tables);
            self.staleness.note(|stale| stale.tables.extend(kinds));
        }
        self.note_recovery();
        self.note_for_assessing(batch);
        if self.journal.confirm(batch, stamp, lost) {
            self.staleness.note(|stale| stale.disk = true);
        }
    }

    fn note_recovery(&self) {
        if self.journal.set_failing(false) {
            tracing::warn!(event = "store_recovered");
            self.staleness.note(|stale| stale.disk = true);
        }
    }
}
