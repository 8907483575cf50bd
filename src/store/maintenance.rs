//! Upkeep of a running server's files. It writes them anew if they are deleted, keeps the
//! write-ahead log small, and scrubs what has been erased.

use std::path::{Path, PathBuf};
use std::sync::Weak;
use std::time::{Duration, Instant};

use rusqlite::backup::{Backup, StepResult};

use super::copies::{Draft, set_aside};
use super::database::{Database, SharedDatabase};
use super::error::{DataError, Problem, StoreFailed};
use super::folder::Folder;
use super::open_files::OpenFiles;
use super::paths::{self, INDEX, LOG, with_ending};
use super::scrubbing::{is_scrub_owed, owe_scrub};

/// A write-ahead log that is larger than this is checkpointed, and cut back to this size.
const LOG_SIZE: u64 = 4 << 20;
/// A scrub waits this long for readers, and is otherwise tried again after a pause.
const SCRUB_PATIENCE: Duration = Duration::from_millis(100);
const SCRUB_PAUSE: Duration = Duration::from_secs(1);

/// All methods block, and are called under the lock of the writer's connection.
pub struct Maintenance {
    path: PathBuf,
    /// The folder to bring back if it is deleted.
    pub folder: Weak<Folder>,
    readers: [SharedDatabase; 2],
    state: State,
    /// The scrub that is owed, if any.
    scrub: Option<Scrub>,
}

enum State {
    Open(OpenFiles),
    /// The file has everything, and the connections have yet to be made.
    Unopened,
    Overwritten,
    Closed,
}

struct Scrub {
    due: Instant,
    has_failed: bool,
}

impl Scrub {
    fn now() -> Self {
        Self { due: Instant::now(), has_failed: false }
    }
}

impl Maintenance {
    pub fn new(
        path: &Path,
        writer: &Database,
        readers: [SharedDatabase; 2],
    ) -> Result<Self, DataError> {
        let path = paths::without_links(path);
        let state = State::Open(configure_writer(&path, writer)?);
        let scrub = is_scrub_owed(&path);
        Ok(Self { path, folder: Weak::new(), readers, state, scrub: scrub.then(Scrub::now) })
    }

    /// Once this succeeds, a start would find all that has been committed.
    pub fn check(&mut self, writer: &mut Option<Database>) -> Result<(), StoreFailed> {
        let (files, database) = match (&mut self.state, &*writer) {
            (State::Open(files), Some(database)) => (files, database),
            (State::Unopened, _) => return self.reopen(writer),
            (State::Overwritten, _) => return Err(StoreFailed::Overwritten),
            _ => return Err(StoreFailed::Closed),
        };
        let displaced = files.displaced()?;
        if files.is_overwritten(database)? {
            self.disconnect(writer, State::Overwritten);
            // At the next start, our log would spoil the file that is there now.
            if !displaced.contains(&LOG) {
                set_aside(&self.path, &[LOG])?;
            }
            return Err(StoreFailed::Overwritten);
        }
        if let Some(folder) = self.folder.upgrade()
            && (!displaced.is_empty() || !folder.is_locked()?)
        {
            folder.reclaim()?;
        }
        if displaced.is_empty() {
            return Ok(());
        }
        rewrite_file(database, &self.path, displaced)?;
        self.disconnect(writer, State::Unopened);
        self.reopen(writer)
    }

    /// Checks the files, and then does what is due.
    pub fn maintain(&mut self, writer: &mut Option<Database>) -> Result<(), StoreFailed> {
        self.check(writer)?;
        let (State::Open(files), Some(database)) = (&mut self.state, &*writer) else {
            return Err(StoreFailed::Closed);
        };
        if let Some(scrub) = self.scrub.take_if(|scrub| scrub.due <= Instant::now()) {
            self.scrub = try_to_scrub(scrub, database, &self.path);
            files.note_write()?;
        }
        let size = paths::size(&with_ending(&self.path, LOG));
        if size > LOG_SIZE {
            // The next commit cuts the log back, but after a long read there may be none for a while.
            checkpoint(database, if size > 2 * LOG_SIZE { "TRUNCATE" } else { "PASSIVE" });
            files.note_write()?;
        }
        Ok(())
    }

    /// Notes that a scrub is due. Call this before a commit that erases a player.
    pub fn owe_scrub(&mut self) -> Result<(), StoreFailed> {
        self.scrub = Some(Scrub::now());
        Ok(owe_scrub(&self.path)?)
    }

    /// Lets go of the data file. Call this only after the connections are closed.
    pub fn close(&mut self) {
        self.state = State::Closed;
    }

    fn disconnect(&mut self, writer: &mut Option<Database>, next: State) {
        for reader in &self.readers {
            reader.blocking_lock().take();
        }
        // Closing would otherwise write to the file, and delete whichever log has the name by now.
        if let Some(writer) = writer.take() {
            writer.checkpoint_on_close(false).ok();
        }
        self.state = next;
    }

    fn reopen(&mut self, writer: &mut Option<Database>) -> Result<(), StoreFailed> {
        let database = Database::open_again(&self.path)?;
        let readers = [Database::open_reader(&self.path)?, Database::open_reader(&self.path)?];
        self.state = State::Open(configure_writer(&self.path, &database)?);
        for (shared, reader) in self.readers.iter().zip(readers) {
            *shared.blocking_lock() = Some(reader);
        }
        *writer = Some(database);
        Ok(())
    }
}

fn configure_writer(path: &Path, writer: &Database) -> Result<OpenFiles, DataError> {
    let take = || {
        // A commit that finds the file locked is tried again, with no thread held up meanwhile.
        writer.0.busy_timeout(Duration::ZERO)?;
        writer.0.pragma_update(None, "journal_size_limit", LOG_SIZE)?;
        // `OpenFiles` reads the file without its log, so the file has to be up to date.
        checkpoint(writer, "PASSIVE");
        OpenFiles::note(path).map_err(Problem::Unreadable)
    };
    take().map_err(Problem::of(path))
}

/// Moves the write-ahead log into the file. If this fails, the log still has everything.
fn checkpoint(writer: &Database, mode: &str) {
    writer.0.execute_batch(&format!("PRAGMA wal_checkpoint({mode})")).ok();
}

/// Makes a new data file from the open connection, which can still read files that have been
/// deleted.
fn rewrite_file(
    database: &Database,
    path: &Path,
    mut displaced: Vec<&str>,
) -> Result<(), StoreFailed> {
    let draft = Draft::beside(path);
    paths::private_file().create_new(true).open(&draft.0)?;
    let mut copy = Database::connect_to(&draft.0, "mode=rw")?;
    copy.0.execute_batch("PRAGMA journal_mode = OFF")?;
    // It is copied page for page, so that our old log does it no harm if a crash leaves the two together.
    if Backup::new(&database.0, &mut copy.0)?.step(-1)? != StepResult::Done {
        return Err(StoreFailed::InUse);
    }
    drop(copy);
    let missing = with_ending(path, displaced[0]);
    displaced.retain(|&ending| ending != INDEX);
    let kept = draft.replace(path, &displaced)?;
    let kept = kept.as_ref().map(|kept| tracing::field::display(kept.display()));
    tracing::warn!(event = "data_rewritten", missing = %missing.display(), kept);
    Ok(())
}

/// Scrubs the file, and returns the next attempt if this one has failed.
fn try_to_scrub(scrub: Scrub, database: &Database, path: &Path) -> Option<Scrub> {
    let began = Instant::now();
    database.0.busy_timeout(SCRUB_PATIENCE).ok();
    let scrubbed = database.scrub(path);
    database.0.busy_timeout(Duration::ZERO).ok();
    match scrubbed {
        Ok(copies) => {
            for copy in copies {
                tracing::warn!(event = "copy_deleted", copy = %copy.display());
            }
            tracing::info!(event = "data_scrubbed");
            None
        }
        Err(error) => {
            if !scrub.has_failed {
                tracing::warn!(event = "scrub_failed", error = %error);
            }
            // Commits wait during an attempt, so attempts get only a tenth of the time.
            let due = Instant::now() + SCRUB_PAUSE.max(10 * began.elapsed());
            Some(Scrub { due, has_failed: true })
        }
    }
}
