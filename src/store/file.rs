//! Opening, checking and copying the data file. A file that is refused is never written to.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, params};

use super::copies::name_before_migration;
use super::database::Database;
use super::error::{DataError, Problem, Result};
use super::migrations::{self, APPLICATION_ID, FORMAT};
use super::paths::{self, INDEX, LOG, Version, private_file, with_ending};
use super::reading::StoredState;
use crate::ids::Counter;

/// Checking every page of a larger file would hold up the start. Its faults show when they are read.
const MAX_CHECKED_PAGES: u32 = 4096;

impl Database {
    /// Opens the file for a server. A file of an older format is first copied.
    pub(super) fn open(path: &Path) -> Result<(Self, StoredState), DataError> {
        let open = || {
            let database = Self::connect_to(path, "mode=rwc")?;
            // Closing would otherwise checkpoint the write-ahead log into a file that we have
            // refused.
            database.checkpoint_on_close(false)?;
            // This comes before any read, which would leave a read-only log behind and so stop the
            // next start.
            if database.0.is_readonly(rusqlite::MAIN_DB)? {
                return Err(Problem::ReadOnly);
            }
            let format = database.checked_format()?;
            Ok((database, format))
        };
        let (database, format) = open().map_err(Problem::of(path))?;
        let copy = (1..FORMAT)
            .contains(&format)
            .then(|| name_before_migration(&paths::without_links(path), format));
        if let Some(copy) = &copy {
            database.copy_to(copy, "")?;
        }
        let prepared = database.prepare(format);
        if let (Err(_), Some(copy)) = (&prepared, &copy) {
            fs::remove_file(copy).ok();
        }
        let contents = prepared.map_err(Problem::of(path))?;
        if let Some(copy) = copy {
            tracing::info!(event = "data_migrated", from = format, copy = %copy.display());
            // Earlier releases left the names of those whom they erased in free pages.
            if let Err(error) = database.rebuild() {
                tracing::warn!(event = "scrub_failed", error = %error);
            }
        }
        // The file has been migrated, so the copy stays even if this fails.
        database.begin_log().map_err(Problem::of(path))?;
        Ok((database, contents))
    }

    /// Opens for writing a file that is known to be sound and of the present format.
    pub(super) fn open_again(path: &Path) -> rusqlite::Result<Self> {
        let database = Self::connect_to(path, "mode=rw")?;
        database.0.execute_batch("PRAGMA synchronous = FULL")?;
        database.begin_log().map(|()| database)
    }

    pub(super) fn in_memory() -> Result<(Self, StoredState), DataError> {
        let open = || -> Result<_, Problem> {
            let database = Self::connect(":memory:")?;
            let contents = database.prepare(0)?;
            Ok((database, contents))
        };
        open().map_err(Problem::of(Path::new(":memory:")))
    }

    /// Opens a read-only connection to a file that a writer has open.
    pub(super) fn open_reader(path: &Path) -> Result<Self, DataError> {
        let open = || Self::connect_to(path, "mode=ro")?.with_files_open();
        open().map_err(Problem::of(path))
    }

    /// Reads the file without changing it, whatever its format, and also while a server runs on it.
    pub fn peek<T>(path: &Path, read: impl FnOnce(&Self) -> Result<T>) -> Result<T, DataError> {
        let peek = |mut database: Self, format: u32| {
            if format < FORMAT {
                let mut migrated = Self::connect(":memory:")?;
                Backup::new(&database.0, &mut migrated.0)?.step(-1)?;
                migrations::migrate(&migrated.0, format)?;
                database = migrated;
            }
            let _snapshot = database.0.unchecked_transaction()?;
            Ok(read(&database)?)
        };
        Self::visit(path, peek).map_err(Problem::of(path))
    }

    /// Copies the file as it is at one moment, less the games and rooms that can go on: restoring
    /// those would let a game be played twice.
    pub fn back_up(path: &Path, copy: &Path) -> Result<(), DataError> {
        let mut is_made = false;
        let copied = Self::visit(path, |database, format| {
            let copied = database.copy_to(copy, migrations::forget_open_games(format));
            is_made = copied.is_ok();
            Ok(copied)
        });
        if copied.is_err() && is_made {
            fs::remove_file(copy).ok();
        }
        copied.map_err(Problem::of(path))?
    }

    pub(super) fn connect_to(path: &Path, options: &str) -> rusqlite::Result<Self> {
        Self::connect(&uri(path, options))
    }

    fn connect(uri: &str) -> rusqlite::Result<Self> {
        let sql = Connection::open_with_flags(uri, OpenFlags::default()).map_err(in_plain_words)?;
        sql.busy_timeout(Duration::from_secs(1))?;
        sql.set_prepared_statement_cache_capacity(128);
        // Without `fullfsync`, macOS leaves a commit in the drive's cache. Only `Maintenance`
        // checkpoints, since it first makes sure that the file is still ours.
        sql.execute_batch(
            "PRAGMA temp_store = MEMORY; PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = 0",
        )?;
        Ok(Self(sql))
    }

    /// Gives `read` a connection to the file and its format, and leaves the folder as it was.
    pub(super) fn visit<T>(
        path: &Path,
        read: impl FnOnce(Self, u32) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        if matches!(path.try_exists(), Ok(false)) {
            return Err(Problem::Missing);
        }
        let path = &paths::without_links(path);
        let version = || path.metadata().ok().as_ref().map(Version::of);
        let has = |ending: &str| paths::size(&with_ending(path, ending)) > 0;
        let with_locks = || {
            let options = match (has(LOG), has(INDEX)) {
                // Only a connection that may write deletes the log that reading has made.
                (false, _) => "mode=rw",
                (true, true) => "mode=ro&readonly_shm=1",
                (true, false) => "mode=ro",
            };
            let database = Self::connect_to(path, options)?;
            if options == "mode=rw" && database.0.is_readonly(rusqlite::MAIN_DB)? {
                return Err(Problem::ReadOnly);
            }
            Ok((database.checked_format()?, database))
        };
        let before = version();
        match with_locks() {
            // The locks need a log and its index, which a full or read-only folder cannot take.
            Err(Problem::ReadOnly | Problem::Unusable(_)) if !has(LOG) => {}
            opened => return opened.and_then(|(format, database)| read(database, format)),
        }
        // Without locks, what is read is right only if nobody writes to the file meanwhile.
        let database = Self::connect_to(path, "mode=ro&immutable=1")?;
        let done = database.checked_format().and_then(|format| read(database, format));
        if version() == before { done } else { Err(Problem::Changed) }
    }

    /// Makes a private file, which must not exist yet, and runs `edit` on it. A failure leaves none.
    pub(super) fn copy_to(&self, copy: &Path, edit: &str) -> Result<(), DataError> {
        let created = private_file().create_new(true).open(copy);
        created.map_err(Problem::Uncreatable).map_err(Problem::of(copy))?;
        let fill = || {
            self.0.execute("VACUUM INTO ?", [uri(copy, "mode=rw")])?;
            let filled = Self::connect_to(copy, "mode=rw")?;
            filled.0.execute_batch(&format!("PRAGMA secure_delete = ON; {edit}"))
        };
        let synced = || private_file().open(copy)?.sync_all();
        let done =
            fill().map_err(Problem::from).and_then(|()| synced().map_err(Problem::Uncreatable));
        if done.is_err() {
            fs::remove_file(copy).ok();
        }
        done.map_err(Problem::of(copy))
    }

    fn checked_format(&self) -> Result<u32, Problem> {
        let (owner, format, tables, pages): (i32, u32, u32, u32) = self.0.query_row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema), page_count
             FROM pragma_application_id, pragma_user_version, pragma_page_count",
            [],
            |row| row.try_into(),
        )?;
        if owner != APPLICATION_ID && (owner, format, tables) != (0, 0, 0) {
            return Err(Problem::Foreign);
        }
        if format > FORMAT {
            return Err(Problem::Newer(format, FORMAT));
        }
        if migrations::UNRELEASED.contains(&format) {
            return Err(Problem::Unreleased(format));
        }
        if format < FORMAT || pages <= MAX_CHECKED_PAGES {
            self.check("quick_check")?;
        }
        Ok(format)
    }

    /// Runs one of SQLite's checks, up to the first fault.
    pub(super) fn check(&self, pragma: &str) -> Result<(), Problem> {
        let verdict: String =
            self.0.query_row(&format!("PRAGMA {pragma}(1)"), [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(Problem::Corrupt(verdict.replace('\n', " "))) }
    }

    /// Migrates, reads and reserves the next numbers, all in one transaction.
    fn prepare(&self, format: u32) -> Result<StoredState, Problem> {
        self.0.execute_batch("PRAGMA synchronous = FULL")?;
        let transaction =
            rusqlite::Transaction::new_unchecked(&self.0, TransactionBehavior::Immediate)?;
        migrations::migrate(&self.0, format)?;
        self.park_open_games()?;
        let contents = self.stored_state()?;
        self.0.execute(
            "UPDATE tally SET callers = callers + ?1, games = games + ?1",
            params![Counter::LEAD],
        )?;
        transaction.commit()?;
        Ok(contents)
    }

    fn begin_log(&self) -> rusqlite::Result<()> {
        self.checkpoint_on_close(true)?;
        // This write makes the log and its index at once, so that `Maintenance` can note them as
        // ours.
        self.0.execute_batch("PRAGMA journal_mode = WAL; UPDATE tally SET serial = serial + 1")
    }

    pub(super) fn checkpoint_on_close(&self, is_enabled: bool) -> rusqlite::Result<()> {
        self.0.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !is_enabled).map(drop)
    }

    /// Makes SQLite open its files now, since players may later take every file descriptor.
    fn with_files_open(self) -> rusqlite::Result<Self> {
        self.0.execute_batch("SELECT count(*) FROM bans").map(|()| self)
    }
}

/// SQLite takes a name that starts with `file:` for a URI, and a name in a statement has to be
/// UTF-8. As a URI, any path means itself, and after `./` even `:memory:` does.
fn uri(path: &Path, options: &str) -> String {
    let mut uri = String::from("file:");
    for &byte in Path::new(".").join(path).as_os_str().as_encoded_bytes() {
        write!(uri, "%{byte:02x}").ok();
    }
    format!("{uri}?{options}")
}

/// Rewords a failure to open a file, whose own message quotes the whole encoded URI.
fn in_plain_words(mut error: rusqlite::Error) -> rusqlite::Error {
    const ADVICE: &str =
        "it cannot be opened. May this user read it, and is its full path shorter than 500 bytes?";
    if let rusqlite::Error::SqliteFailure(cause, message) = &mut error
        && cause.code == ErrorCode::CannotOpen
    {
        *message = Some(ADVICE.into());
    }
    error
}
