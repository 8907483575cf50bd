//! The data file. One thread owns it, so that the runtime's threads never wait for the disk.

mod database;
mod encoding;
mod folder;
#[cfg(test)]
mod tests;

use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::SystemTime;

use tokio::sync::oneshot;

pub use database::{DataError, Database};
pub use folder::{Folder, data_file};

use crate::game::{Cell, Kind, Record};

/// A result without its moves, which stay on disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredResult {
    /// Grows with each result, so it orders equal scores.
    pub id: i64,
    pub kind: Kind,
    pub score: u32,
    pub name: String,
    pub at: SystemTime,
    /// Out of its table, and kept for undoing that.
    pub cleared: bool,
}

#[derive(Debug)]
pub enum Change {
    Add(StoredResult, Record),
    Rename(i64, String),
    SetCleared(i64, bool),
    Delete(i64),
}

/// A game that waits for its player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub code: String,
    pub session: u64,
    pub peer: SocketAddr,
    pub name: String,
    pub since: SystemTime,
    pub ranked: bool,
    pub record: Record,
    pub marks: Vec<Cell>,
}

/// All that a server keeps in memory of the file.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub results: Vec<StoredResult>,
    pub games: Vec<StoredGame>,
    pub bans: Vec<IpAddr>,
}

/// The disk failed. The log has the reason, and the file is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the data file could not be read or written")]
pub struct StoreFailed;

type Job = Box<dyn FnOnce(&mut Database) + Send>;

/// A handle to the thread. Each caller awaits its job, so connections bound the queue.
#[derive(Clone)]
pub struct Store {
    jobs: mpsc::Sender<Option<Job>>,
    failing: Arc<AtomicBool>,
}

impl Store {
    pub fn start(mut database: Database) -> std::io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<Option<Job>>();
        std::thread::Builder::new().name("store".into()).spawn(move || {
            while let Ok(Some(job)) = queue.recv() {
                job(&mut database);
            }
            // `close` waits for the queue's end, so the file has to close first.
            drop(database);
        })?;
        Ok(Self { jobs, failing: Arc::default() })
    }

    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Database) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreFailed> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(move |database| drop(answer.send(job(database))));
        self.jobs.send(Some(job)).map_err(|_| StoreFailed)?;
        answered.await.map_err(|_| StoreFailed)?.map_err(|error| {
            tracing::error!(event = "store_failed", error = %error);
            StoreFailed
        })
    }

    /// Returns once the job's changes are on disk.
    pub async fn write(
        &self,
        job: impl FnOnce(&mut Database) -> rusqlite::Result<()> + Send + 'static,
    ) -> Result<(), StoreFailed> {
        let written = self.read(job).await;
        self.failing.store(written.is_err(), Ordering::Relaxed);
        written
    }

    /// Whether the last write failed.
    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    /// Finishes the jobs that are queued, and closes the file.
    pub async fn close(&self) {
        self.jobs.send(None).ok();
        self.read(|_| Ok(())).await.ok();
    }
}
