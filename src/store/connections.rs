//! The server's connections to the data file, each of which does one job at a time on another thread.

use std::path::Path;
use std::sync::Arc;

use tokio::sync::{Mutex, oneshot};

use super::{Batch, Committed, Contents, DataError, Database, Stamp};
use crate::time::Timestamp;

/// The file is as it was.
#[derive(Debug, thiserror::Error)]
pub enum StoreFailed {
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
    #[error("the data file is closed")]
    Closed,
    #[error("a write to the data file has not ended. Does the disk hang?")]
    Hung,
}

/// `None` once it is closed.
type Shared = Arc<Mutex<Option<Database>>>;

pub struct Store {
    pub(super) writer: Shared,
    reader: Shared,
    /// For what takes long, which players must not wait behind.
    slow_reader: Shared,
    /// The most games that the record holds. 0 is no limit.
    max_games: u64,
}

impl Store {
    /// Opens, creates or migrates the file. This blocks.
    pub fn open(path: &Path, max_games: u64) -> Result<(Self, Contents), DataError> {
        let (writer, contents) = Database::open(path)?;
        let (reader, slow_reader) = (Database::beside(path)?, Database::beside(path)?);
        // A commit that finds the file locked is tried again, with no thread held up meanwhile.
        writer.0.busy_timeout(std::time::Duration::ZERO).ok();
        let [writer, reader, slow_reader] =
            [writer, reader, slow_reader].map(|database| Arc::new(Mutex::new(Some(database))));
        Ok((Self { writer, reader, slow_reader, max_games }, contents))
    }

    pub fn in_memory(max_games: u64) -> Result<(Self, Contents), DataError> {
        const FIT_IN_MEMORY: u64 = 200_000;
        let (database, contents) = Database::in_memory()?;
        let writer = Arc::new(Mutex::new(Some(database)));
        let max_games =
            if (1..FIT_IN_MEMORY).contains(&max_games) { max_games } else { FIT_IN_MEMORY };
        Ok((
            Self { reader: writer.clone(), slow_reader: writer.clone(), writer, max_games },
            contents,
        ))
    }

    /// Returns once all of the batch is on disk, or none of it. Today began at `midnight`.
    pub async fn commit(
        &self,
        batch: Arc<Batch>,
        stamp: Stamp,
        midnight: Timestamp,
    ) -> Result<Committed, StoreFailed> {
        let max_games = self.max_games;
        run(&self.writer, move |database| database.commit(&batch, stamp, midnight, max_games)).await
    }

    /// Sees what has been committed. Each caller awaits its job, so connections bound the queue.
    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Database) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreFailed> {
        read(&self.reader, job).await
    }

    /// For the host's reports.
    pub async fn read_at_length<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Database) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreFailed> {
        read(&self.slow_reader, job).await
    }

    /// Every write hangs until this is dropped. In memory, so does every read.
    #[cfg(test)]
    pub async fn hold_writer(&self) -> impl Drop + use<> {
        self.writer.clone().lock_owned().await
    }

    /// The writer goes last, and folds its log into the file.
    pub async fn close(&self) {
        for shared in [&self.slow_reader, &self.reader, &self.writer] {
            let database = shared.lock().await.take();
            tokio::task::spawn_blocking(|| drop(database)).await.ok();
        }
    }
}

async fn read<T: Send + 'static>(
    shared: &Shared,
    job: impl FnOnce(&Database) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T, StoreFailed> {
    let read = run(shared, |database| {
        let _one_moment = database.0.unchecked_transaction()?;
        job(database)
    });
    read.await.inspect_err(|error| tracing::error!(event = "store_failed", error = %error))
}

pub(super) async fn run<T: Send + 'static>(
    shared: &Shared,
    job: impl FnOnce(&mut Database) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T, StoreFailed> {
    let (mut database, (answer, answered)) =
        (shared.clone().lock_owned().await, oneshot::channel());
    // Boxed, or the runtime's task would be compiled once more for each query.
    let job: Box<dyn FnOnce() + Send> = Box::new(move || {
        let done = database.as_mut().map(job);
        drop(database);
        answer.send(done).ok();
    });
    tokio::task::spawn_blocking(job);
    Ok(answered.await.ok().flatten().ok_or(StoreFailed::Closed)??)
}
