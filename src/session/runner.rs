//! What an errand takes along: the hall, and the seat in whose turn it reads and asks the coach.

use std::sync::Arc;

use super::CommandError;
use crate::coach::Cancel;
use crate::hall::{Hall, Job, Seat};
use crate::limits::Slot;
use crate::store::{self, Database, Receipt};

#[derive(Clone)]
pub struct Runner {
    pub hall: Arc<Hall>,
    pub seat: Arc<Seat>,
}

impl Runner {
    pub async fn read<T: Send + 'static>(
        self,
        job: impl FnOnce(&Database) -> store::Result<T> + Send + 'static,
    ) -> Result<T, CommandError> {
        let hall = self.hall.clone();
        let read = self.seat.meter.aside(Slot::Reading, async move { hall.store.read(job).await });
        Ok(self.unless_hung_up(read).await.flatten().ok_or(CommandError::StoreFailed)??)
    }

    /// A disk that fails can still be read, as far as it has come.
    pub async fn read_after<T: Send + 'static>(
        self,
        receipt: Receipt,
        job: impl FnOnce(&Database) -> store::Result<T> + Send + 'static,
    ) -> Result<T, CommandError> {
        if !self.hall.journal.is_failing() {
            self.hall.journal.wait(receipt).await;
        }
        self.read(job).await
    }

    /// The coach's answer. A server that stops does not wait for it.
    pub async fn consult<T: Send + 'static>(
        self,
        job: Job,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
    ) -> Result<T, CommandError> {
        let answer = self.unless_hung_up(self.hall.coaches.ask(&self.seat.meter, job, work));
        let answer = self.hall.closing.run_until_cancelled(answer).await;
        answer.flatten().and_then(Result::ok).ok_or(CommandError::CoachBusy)
    }

    async fn unless_hung_up<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            () = self.seat.hung_up() => None,
            done = work => Some(done),
        }
    }
}
