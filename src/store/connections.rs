//! The server's connections to the data file, each of which does one job at a time on another thread.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{Mutex, oneshot};

use super::database::{Database, SharedDatabase};
use super::error::{DataError, Result, StoreFailed};
use super::folder::Folder;
use super::journal::{Batch, Change};
use super::maintenance::Maintenance;
use super::reading::StoredState;
use super::transaction::{CommitStamp, Committed};
use crate::ids::PlayerId;
use crate::time::Timestamp;

/// The most games that a store in memory records.
const MAX_GAMES_IN_MEMORY: u64 = 200_000;

pub struct Store {
    writer: SharedDatabase,
    reader: SharedDatabase,
    /// Reports take long, so they have a connection that no player waits for.
    report_reader: SharedDatabase,
    /// A store in memory has no files to maintain. This has to outlive the connections, so it is
    /// declared after them.
    maintenance: Option<Arc<parking_lot::Mutex<Maintenance>>>,
    has_failed_check: AtomicBool,
    /// The most games that the record holds. 0 is no limit.
    max_games: u64,
    /// The last server's stamp, if the store was [opened offline](Self::open_offline).
    stopped_at: Option<CommitStamp>,
}

impl Store {
    /// Opens, creates or migrates the file. This blocks.
    pub fn open(path: &Path, max_games: u64) -> Result<(Self, StoredState), DataError> {
        let (writer, contents) = Database::open(path)?;
        let reader = share(Database::open_reader(path)?);
        let report_reader = share(Database::open_reader(path)?);
        let maintenance = Maintenance::new(path, &writer, [reader.clone(), report_reader.clone()])?;
        let store = Self {
            writer: share(writer),
            reader,
            report_reader,
            maintenance: Some(Arc::new(maintenance.into())),
            has_failed_check: AtomicBool::new(false),
            max_games,
            stopped_at: None,
        };
        Ok((store, contents))
    }

    /// Opens the file for a change while no server runs. Its commits prune no games, and leave the
    /// stored clock where the last server stopped it.
    pub fn open_offline(path: &Path) -> Result<(Self, StoredState), DataError> {
        let (mut store, contents) = Self::open(path, 0)?;
        store.stopped_at = Some(contents.stamp);
        Ok((store, contents))
    }

    pub fn in_memory(max_games: u64) -> Result<(Self, StoredState), DataError> {
        let (database, contents) = Database::in_memory()?;
        let database = share(database);
        let store = Self {
            writer: database.clone(),
            reader: database.clone(),
            report_reader: database,
            maintenance: None,
            has_failed_check: AtomicBool::new(false),
            max_games: match max_games {
                0 => MAX_GAMES_IN_MEMORY,
                limit => limit.min(MAX_GAMES_IN_MEMORY),
            },
            stopped_at: None,
        };
        Ok((store, contents))
    }

    /// Lets the store bring this folder back if it is deleted.
    pub fn look_after(&self, folder: &Arc<Folder>) {
        if let Some(maintenance) = &self.maintenance {
            maintenance.lock().folder = Arc::downgrade(folder);
        }
    }

    /// Writes all of the batch, or none of it. It counts as stored once [`maintain`](Self::maintain) has
    /// succeeded after this. `midnight` is the time at which today began.
    pub async fn commit(
        &self,
        batch: Arc<Batch>,
        stamp: CommitStamp,
        midnight: Timestamp,
    ) -> Result<Committed, StoreFailed> {
        let stamp = match self.stopped_at {
            Some(CommitStamp { settled, running, .. }) => CommitStamp { settled, running, ..stamp },
            None => stamp,
        };
        let maintenance = self.maintenance.clone();
        let max_games = self.max_games;
        let commit = move |writer: &mut Option<Database>| {
            if let Some(maintenance) = maintenance {
                let mut maintenance = maintenance.lock();
                maintenance.check(writer)?;
                if batch.changes().any(|change| matches!(change, Change::Forget(_))) {
                    maintenance.owe_scrub()?;
                }
            }
            let writer = writer.as_mut().ok_or(StoreFailed::Closed)?;
            Ok(writer.commit(&batch, stamp, midnight, max_games)?)
        };
        off_thread(&self.writer, commit).await
    }

    /// Makes sure that a start would find all that has been committed, and does the file's upkeep.
    pub async fn maintain(&self) -> Result<(), StoreFailed> {
        let Some(maintenance) = self.maintenance.clone() else { return Ok(()) };
        let result =
            off_thread(&self.writer, move |writer| maintenance.lock().maintain(writer)).await;
        self.has_failed_check.store(result.is_err(), Ordering::Relaxed);
        result
    }

    /// Whether the last [`maintain`](Self::maintain) failed.
    pub fn has_failed_check(&self) -> bool {
        self.has_failed_check.load(Ordering::Relaxed)
    }

    /// Runs a query on what has been committed. Each caller awaits its job, so the queue is no
    /// longer than the number of players' connections.
    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Database) -> Result<T> + Send + 'static,
    ) -> Result<T, StoreFailed> {
        read(&self.reader, job).await
    }

    /// Like [`read`](Self::read), for a long query that players must not wait behind.
    pub async fn read_report<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Database) -> Result<T> + Send + 'static,
    ) -> Result<T, StoreFailed> {
        read(&self.report_reader, job).await
    }

    /// Runs a query that may pass over all of one player's games, on the connection that suits their
    /// number.
    pub async fn read_history<T: Send + 'static>(
        &self,
        player: PlayerId,
        job: impl FnOnce(&Database) -> Result<T> + Send + 'static,
    ) -> Result<T, StoreFailed> {
        let is_long = self.read(move |database| database.has_long_history(player)).await?;
        read(if is_long { &self.report_reader } else { &self.reader }, job).await
    }

    /// Makes every write hang until the guard is dropped. In memory, every read hangs too.
    #[cfg(test)]
    pub async fn hold_writer(&self) -> impl Drop + use<> {
        self.writer.clone().lock_owned().await
    }

    /// Closes the connections. The writer goes last, which checkpoints the write-ahead log.
    pub async fn close(&self) {
        for shared in [&self.report_reader, &self.reader, &self.writer] {
            let database = shared.lock().await.take();
            tokio::task::spawn_blocking(|| drop(database)).await.ok();
        }
        if let Some(maintenance) = &self.maintenance {
            maintenance.lock().close();
        }
    }
}

fn share(database: Database) -> SharedDatabase {
    Arc::new(Mutex::new(Some(database)))
}

/// Runs a job in one read transaction, so that all its queries see the same moment.
async fn read<T: Send + 'static>(
    shared: &SharedDatabase,
    job: impl FnOnce(&Database) -> Result<T> + Send + 'static,
) -> Result<T, StoreFailed> {
    let result = off_thread(shared, |database| {
        let database = database.as_ref().ok_or(StoreFailed::Closed)?;
        let _snapshot = database.0.unchecked_transaction()?;
        Ok(job(database)?)
    })
    .await;
    if let Err(error) = &result {
        tracing::error!(event = "store_failed", error = %error);
    }
    result
}

async fn off_thread<T: Send + 'static>(
    shared: &SharedDatabase,
    job: impl FnOnce(&mut Option<Database>) -> Result<T, StoreFailed> + Send + 'static,
) -> Result<T, StoreFailed> {
    let mut database = shared.clone().lock_owned().await;
    let (answer, answered) = oneshot::channel();
    // Without the box, the runtime's task would be compiled once more for each query.
    let job: Box<dyn FnOnce() + Send> = Box::new(move || {
        let done = job(&mut database);
        drop(database);
        answer.send(done).ok();
    });
    tokio::task::spawn_blocking(job);
    answered.await.unwrap_or(Err(StoreFailed::Panicked))
}
