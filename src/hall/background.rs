//! The hall's background tasks, and the one of them that commits the journal.

use std::panic::{AssertUnwindSafe, resume_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::time::{sleep, timeout};

use super::Hall;
use crate::game::Kind;
use crate::ids::Counter;
use crate::store::{Batch, Committed, Stamp, StoreFailed};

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
        tokio::spawn(async move {
            let mut unwritten = None;
            // After a panic the journal gets a second go, to store what it can while the server stops.
            for _ in 0..2 {
                let journal = hall.stop_on_panic("journal", hall.keep_journal(&mut unwritten));
                hall.closed.run_until_cancelled(journal).await;
            }
        });
        let hall = self.clone();
        tokio::spawn(async move {
            let chores = async { tokio::join!(hall.wake_stale_views(), hall.keep_time()) };
            hall.closing.run_until_cancelled(hall.stop_on_panic("chores", chores)).await;
        });
    }

    /// For a task that the server cannot do without. It would go on looking healthy, whereas one that
    /// stops is restarted by its supervisor.
    pub async fn stop_on_panic(&self, task: &'static str, work: impl Future) {
        if AssertUnwindSafe(work).catch_unwind().await.is_err() {
            tracing::error!(event = "task_failed", task);
            self.begin_closing();
        }
    }

    /// A batch that fails is tried until it is stored, while the next one gathers.
    async fn keep_journal(&self, unwritten: &mut Option<Arc<Batch>>) {
        loop {
            if unwritten.is_none() {
                timeout(GATHERING, self.journal.hurried()).await.ok();
                *unwritten = self.journal.take().map(Arc::new);
            }
            let Some(batch) = unwritten.clone() else {
                self.insist(|| self.store.tend()).await;
                self.note_recovery();
                continue;
            };
            let written = self.insist(|| self.write(&batch, Counter::LEAD)).await;
            *unwritten = None;
            self.insist(|| self.store.tend()).await;
            self.confirm(&batch, written);
            sleep(BREATH * batch.urgent_changes().clamp(1, MAX_BREATHS) as u32).await;
        }
    }

    /// Tries until it works. Once that has taken too long the disk is failing, whether the tries fail
    /// or one of them hangs.
    async fn insist<T, F>(&self, attempt: impl Fn() -> F) -> T
    where
        F: Future<Output = Result<T, StoreFailed>>,
    {
        let last_error = Mutex::new(StoreFailed::Hung);
        let mut tries = pin!(async {
            loop {
                match attempt().await {
                    Ok(done) => return done,
                    // The store's thread has logged it, and it counts as this task's.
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
            self.outdate(|stale| stale.disk = true);
        }
        tries.await
    }

    /// Stores a batch with one try.
    pub(super) async fn commit(&self, batch: &Arc<Batch>, lead: u64) -> Result<(), StoreFailed> {
        let written = self.write(batch, lead).await;
        self.store.tend().await?;
        self.confirm(batch, written?);
        Ok(())
    }

    async fn write(
        &self,
        batch: &Arc<Batch>,
        lead: u64,
    ) -> Result<(Stamp, Committed), StoreFailed> {
        let stamp = self.stamp(lead);
        Ok((stamp, self.store.commit(batch.clone(), stamp, self.midnight()).await?))
    }

    /// Tables are published before anybody learns that their game is stored.
    fn confirm(&self, batch: &Batch, (stamp, Committed { tables, lost }): (Stamp, Committed)) {
        if !tables.is_empty() {
            let kinds: Vec<Kind> = tables.iter().map(|table| table.top.kind).collect();
            self.leaderboard.publish(tables);
            self.outdate(|stale| stale.tables.extend(kinds));
        }
        self.note_recovery();
        if self.journal.confirm(batch, stamp, lost) {
            self.outdate(|stale| stale.disk = true);
        }
    }

    fn note_recovery(&self) {
        if self.journal.set_failing(false) {
            tracing::warn!(event = "store_recovered");
            self.outdate(|stale| stale.disk = true);
        }
    }
}
