//! The server's connections to the data file, each of which does one job at a time on another thread.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{Mutex, oneshot};

use super::keeper::Keeper;
use super::{Batch, Change, Committed, Contents, DataError, Database, Folder, Stamp};
use crate::time::Timestamp;

/// The job has not been done.
#[derive(Debug, thiserror::Error)]
pub enum StoreFailed {
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
    #[error(transparent)]
    Data(#[from] DataError),
    #[error("cannot use the data folder: {0}")]
    Folder(#[from] std::io::Error),
    #[error("the data file is closed")]
    Closed,
    #[error("a write to the data file has not ended. Does the disk hang?")]
    Hung,
    #[error("another program is reading or writing the data file")]
    InUse,
    #[error(
        "the data file has been overwritten, and nothing more can be stored. \
         Restart the server to go on with the file that is there now"
    )]
    Overwritten,
    #[error("a job on the data file has panicked")]
    Panicked,
}

/// `None` once it is closed.
pub(super) type Shared = Arc<Mutex<Option<Database>>>;

pub struct Store {
    pub(super) writer: Shared,
    reader: Shared,
    /// For what takes long, which players must not wait behind.
    slow_reader: Shared,
    /// A store in memory has none. It comes after the connections, since it has to outlive them.
    keeper: Option<Arc<parking_lot::Mutex<Keeper>>>,
    has_failed_check: AtomicBool,
    /// The most games that the record holds. 0 is no limit.
    max_games: u64,
}

impl Store {
    /// Opens, creates or migrates the file. This blocks.
    pub fn open(path: &Path, max_games: u64) -> Result<(Self, Contents), DataError> {
        let share = |database: Database| Arc::new(Mutex::new(Some(database)));
        let (writer, contents) = Database::open(path)?;
        let (reader, slow_reader) =
            (share(Database::beside(path)?), share(Database::beside(path)?));
        let keeper = Keeper::new(path, &writer, [reader.clone(), slow_reader.clone()]);
        let keeper = Some(Arc::new(keeper?.into()));
        let (writer, has_failed_check) = (share(writer), AtomicBool::new(false));
        Ok((Self { writer, reader, slow_reader, keeper, has_failed_check, max_games }, contents))
    }

    /// Lets the store bring this folder back if it is deleted.
    pub fn look_after(&self, folder: &Arc<Folder>) {
        if let Some(keeper) = &self.keeper {
            keeper.lock().folder = Arc::downgrade(folder);
        }
    }

    pub fn in_memory(max_games: u64) -> Result<(Self, Contents), DataError> {
        const FIT_IN_MEMORY: u64 = 200_000;
        let (database, contents) = Database::in_memory()?;
        let writer = Arc::new(Mutex::new(Some(database)));
        let max_games =
            if (1..FIT_IN_MEMORY).contains(&max_games) { max_games } else { FIT_IN_MEMORY };
        let (reader, slow_reader, has_failed_check) =
            (writer.clone(), writer.clone(), false.into());
        Ok((
            Self { writer, reader, slow_reader, keeper: None, has_failed_check, max_games },
            contents,
        ))
    }

    /// Writes all of the batch, or none of it. It counts as stored once [`tend`](Self::tend) has
    /// succeeded after this. Today began at `midnight`.
    pub async fn commit(
        &self,
        batch: Arc<Batch>,
        stamp: Stamp,
        midnight: Timestamp,
    ) -> Result<Committed, StoreFailed> {
        let (keeper, max_games) = (self.keeper.clone(), self.max_games);
        let commit = move |writer: &mut Option<Database>| {
            if let Some(mut keeper) = keeper.as_ref().map(|keeper| keeper.lock()) {
                keeper.check(writer)?;
                if batch.changes().any(|change| matches!(change, Change::Forget(_))) {
                    keeper.owe_scrub()?;
                }
            }
            let writer = writer.as_mut().ok_or(StoreFailed::Closed)?;
            Ok(writer.commit(&batch, stamp, midnight, max_games)?)
        };
        off_thread(&self.writer, commit).await
    }

    /// Makes sure that a start would find all that has been committed, and does the file's upkeep.
    pub async fn tend(&self) -> Result<(), StoreFailed> {
        let Some(keeper) = self.keeper.clone() else { return Ok(()) };
        let tended = off_thread(&self.writer, move |writer| keeper.lock().tend(writer)).await;
        self.has_failed_check.store(tended.is_err(), Ordering::Relaxed);
        tended
    }

    /// Whether the last [`tend`](Self::tend) failed.
    pub fn has_failed_check(&self) -> bool {
        self.has_failed_check.load(Ordering::Relaxed)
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
        if let Some(keeper) = &self.keeper {
            keeper.lock().close();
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
    off_thread(shared, |database| Ok(job(database.as_mut().ok_or(StoreFailed::Closed)?)?)).await
}

async fn off_thread<T: Send + 'static>(
    shared: &Shared,
    job: impl FnOnce(&mut Option<Database>) -> Result<T, StoreFailed> + Send + 'static,
) -> Result<T, StoreFailed> {
    let (mut database, (answer, answered)) =
        (shared.clone().lock_owned().await, oneshot::channel());
    // Boxed, or the runtime's task would be compiled once more for each query.
    let job: Box<dyn FnOnce() + Send> = Box::new(move || {
        let done = job(&mut database);
        drop(database);
        answer.send(done).ok();
    });
    tokio::task::spawn_blocking(job);
    answered.await.unwrap_or(Err(StoreFailed::Panicked))
}
