//! How a job reads the disk and asks the coach. Both are charged to its client's share.

use std::sync::Arc;

use crate::coach::Cancel;
use crate::hall::{Client, Hall, Job};
use crate::ids::PlayerId;
use crate::limits::Slot;
use crate::store::{self, Database, Receipt, StoreFailed};
use crate::view::error::{CommandError, DiskError, StudyError};

#[derive(Clone)]
pub struct JobRunner {
    pub hall: Arc<Hall>,
    pub client: Arc<Client>,
}

impl JobRunner {
    pub async fn read<T: Send + 'static>(
        self,
        job: impl FnOnce(&Database) -> store::Result<T> + Send + 'static,
    ) -> Result<T, CommandError> {
        let hall = self.hall.clone();
        self.in_turn(async move { hall.store.read(job).await }).await
    }

    /// Reads once all that has been journalled so far is stored.
    pub async fn read_after_all<T: Send + 'static>(
        self,
        job: impl FnOnce(&Database) -> store::Result<T> + Send + 'static,
    ) -> Result<T, CommandError> {
        let receipt = self.hall.journal.receipt();
        self.read_after(receipt, job).await
    }

    /// Reads once the receipt is stored. A failing disk is read at once, as far as it has come.
    pub async fn read_after<T: Send + 'static>(
        self,
        receipt: Receipt,
        job: impl FnOnce(&Database) -> store::Result<T> + Send + 'static,
    ) -> Result<T, CommandError> {
        self.wait_unless_failing(receipt).await;
        self.read(job).await
    }

    /// As [`read_after`](Self::read_after), for a query that may pass over all of one player's games.
    pub async fn read_history_after<T: Send + 'static>(
        self,
        receipt: Receipt,
        player: PlayerId,
        job: impl FnOnce(&Database) -> store::Result<T> + Send + 'static,
    ) -> Result<T, CommandError> {
        self.wait_unless_failing(receipt).await;
        let hall = self.hall.clone();
        self.in_turn(async move { hall.store.read_history(player, job).await }).await
    }

    /// Fails unless the receipt is stored in time. A job calls this before it tells a secret.
    pub async fn require_stored(&self, receipt: Receipt) -> Result<(), CommandError> {
        if self.hall.journal.wait(receipt).await {
            Ok(())
        } else {
            Err(DiskError::StillStoring.into())
        }
    }

    /// Waits for the coach's answer. A server that stops does not wait for it.
    pub async fn consult<T: Send + 'static>(
        self,
        job: Job,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
    ) -> Result<T, CommandError> {
        let answer = self.unless_hung_up(self.hall.coaches().ask(&self.client.meter, job, work));
        let answer = self.hall.closing().run_until_cancelled(answer).await;
        answer.flatten().and_then(Result::ok).ok_or(StudyError::CoachBusy.into())
    }

    async fn wait_unless_failing(&self, receipt: Receipt) {
        if !self.hall.journal.is_failing() {
            self.hall.journal.wait(receipt).await;
        }
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        read: impl Future<Output = Result<T, StoreFailed>> + Send + 'static,
    ) -> Result<T, CommandError> {
        let read = self.client.meter.run_in_slot(Slot::Reading, read);
        Ok(self.unless_hung_up(read).await.flatten().ok_or(DiskError::StoreFailed)??)
    }

    async fn unless_hung_up<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            () = self.client.hung_up() => None,
            done = work => Some(done),
        }
    }
}
