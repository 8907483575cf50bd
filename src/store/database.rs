//! The file's format, and every statement that touches it.

use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, Row, params};

use super::encoding::{Blob, Seconds, Text};
use super::{Change, Contents, StoredGame, StoredResult};
use crate::game::Record;

/// "TRSD": tells our files from other programs' databases.
const APPLICATION_ID: i32 = 0x5452_5344;

/// Step N takes a file from format N to N + 1. A released step never changes.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        score INTEGER NOT NULL,
        name TEXT NOT NULL,
        at INTEGER NOT NULL,
        cleared INTEGER NOT NULL,
        deal TEXT NOT NULL,
        moves BLOB NOT NULL
    ) STRICT;
    CREATE TABLE games (
        code TEXT PRIMARY KEY,
        session TEXT NOT NULL,
        peer TEXT NOT NULL,
        name TEXT NOT NULL,
        since INTEGER NOT NULL,
        ranked INTEGER NOT NULL,
        deal TEXT NOT NULL,
        moves BLOB NOT NULL,
        marks BLOB NOT NULL
    ) STRICT;
    CREATE TABLE bans (address TEXT PRIMARY KEY) STRICT;
"];

const FORMAT: u32 = MIGRATIONS.len() as u32;

#[derive(Debug, thiserror::Error)]
#[error("the data file {} {problem}", path.display())]
pub struct DataError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error("is corrupt ({0}). It is untouched: move it away, or put a backup in its place")]
    Corrupt(String),
    #[error("belongs to another program. It is untouched: move it away")]
    Foreign,
    #[error(
        "has format {0}, which is newer than this release's {FORMAT}. It is untouched: upgrade treasured"
    )]
    Newer(u32),
    #[error("does not exist. Is data-dir the server's data folder?")]
    Missing,
    #[error("cannot be used: {0}")]
    Unusable(rusqlite::Error),
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Corrupt(error.to_string())
            }
            Some(_) => Self::Unusable(error),
        }
    }
}

pub struct Database(Connection);

impl Database {
    /// Opens or creates the file for a server. One that cannot be read whole is not written to.
    pub fn open(path: &Path) -> Result<(Self, Contents), DataError> {
        Self::prepare(Connection::open(path))
            .map_err(|problem| DataError { path: path.into(), problem })
    }

    pub fn in_memory() -> Result<(Self, Contents), DataError> {
        Self::prepare(Connection::open_in_memory())
            .map_err(|problem| DataError { path: ":memory:".into(), problem })
    }

    /// Reads the file without changing it, also while a server runs on it.
    pub fn peek(path: &Path) -> Result<Contents, DataError> {
        Self::reading(path, |database| Ok(database.contents()?))
    }

    /// Copies the file to `copy` as it is at one moment, less the parked games: restoring those
    /// would let a ranked game be played twice.
    pub fn back_up(path: &Path, copy: &Path) -> Result<(), DataError> {
        Self::reading(path, |database| {
            let written = database.0.execute("VACUUM INTO ?", [copy.to_string_lossy()]);
            Ok(written.and_then(|_| {
                Connection::open(copy)?
                    .execute_batch("PRAGMA secure_delete = ON; DELETE FROM games")
            }))
        })?
        .map_err(|error| DataError { path: copy.into(), problem: error.into() })
    }

    fn reading<T>(
        path: &Path,
        read: impl FnOnce(Self) -> Result<T, Problem>,
    ) -> Result<T, DataError> {
        let open = || {
            if matches!(path.try_exists(), Ok(false)) {
                return Err(Problem::Missing);
            }
            let database =
                Self(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?);
            database.checked_format()?;
            Ok(database)
        };
        open().and_then(read).map_err(|problem| DataError { path: path.into(), problem })
    }

    fn prepare(connection: rusqlite::Result<Connection>) -> Result<(Self, Contents), Problem> {
        let mut database = Self(connection?);
        // Closing would otherwise fold the write-ahead log into a file that we have refused.
        database.0.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        let format = database.checked_format()?;
        if format < FORMAT {
            database.migrate(format)?;
        }
        let contents = database.contents()?;
        database.0.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        database.0.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        // Players may later take every file descriptor. This read opens all that writing needs.
        database.0.execute_batch("PRAGMA temp_store = MEMORY; SELECT count(*) FROM bans")?;
        Ok((database, contents))
    }

    fn checked_format(&self) -> Result<u32, Problem> {
        self.0.busy_timeout(Duration::from_secs(1))?;
        let (owner, format, tables): (i32, u32, u32) = self.0.query_row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )?;
        if owner != APPLICATION_ID && (owner, format, tables) != (0, 0, 0) {
            return Err(Problem::Foreign);
        }
        if format > FORMAT {
            return Err(Problem::Newer(format));
        }
        let verdict: String = self.0.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(Problem::Corrupt(verdict.replace('\n', " ")));
        }
        Ok(format)
    }

    fn migrate(&mut self, from: u32) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        for step in &MIGRATIONS[from as usize..] {
            transaction.execute_batch(step)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", FORMAT)?;
        transaction.commit()
    }

    fn contents(&self) -> rusqlite::Result<Contents> {
        let results =
            self.all("SELECT id, kind, score, name, at, cleared FROM results", |row| {
                let (id, Text(kind), score, name, Seconds(at), cleared) = row.try_into()?;
                Ok(StoredResult { id, kind, score, name, at, cleared })
            })?;
        let games = self.all(
            "SELECT deal, moves, code, session, peer, name, since, ranked, marks FROM games",
            |row| {
                let (Text(deal), Blob(moves), code, Text(session), Text(peer), name) =
                    row.try_into()?;
                let (Seconds(since), ranked, Blob(marks)) = (row.get(6)?, row.get(7)?, row.get(8)?);
                let record = Record { deal, moves };
                Ok(StoredGame { code, session, peer, name, since, ranked, record, marks })
            },
        )?;
        let bans = self.all("SELECT address FROM bans", |row| row.get(0).map(|Text(ip)| ip))?;
        Ok(Contents { results, games, bans })
    }

    fn all<T>(
        &self,
        query: &str,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        self.0.prepare(query)?.query_map([], read)?.collect()
    }

    /// The deal and moves of a result, unless it has left its table for good.
    pub fn record(&self, id: i64) -> rusqlite::Result<Option<Record>> {
        self.0
            .query_row("SELECT deal, moves FROM results WHERE id = ?", [id], |row| {
                let (Text(deal), Blob(moves)) = row.try_into()?;
                Ok(Record { deal, moves })
            })
            .optional()
    }

    /// Makes all of the changes, or none.
    pub fn apply(&mut self, changes: Vec<Change>) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        let run = |statement: &str, values: &[&dyn rusqlite::ToSql]| {
            transaction.prepare_cached(statement)?.execute(values)
        };
        for change in changes {
            match change {
                Change::Add(StoredResult { id, kind, score, name, at, cleared }, record) => {
                    let (deal, moves) = (Text(record.deal), Blob(record.moves));
                    run(
                        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                        params![id, Text(kind), score, name, Seconds(at), cleared, deal, moves],
                    )
                }
                Change::Rename(id, name) => {
                    run("UPDATE results SET name = ? WHERE id = ?", params![name, id])
                }
                Change::SetCleared(id, cleared) => {
                    run("UPDATE results SET cleared = ? WHERE id = ?", params![cleared, id])
                }
                Change::Delete(id) => run("DELETE FROM results WHERE id = ?", params![id]),
            }?;
        }
        transaction.commit()
    }

    /// Replaces the parked games.
    pub fn set_games(&mut self, games: Vec<StoredGame>) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        transaction.execute("DELETE FROM games", [])?;
        for StoredGame { code, session, peer, name, since, ranked, record, marks } in games {
            let (deal, moves, marks) = (Text(record.deal), Blob(record.moves), Blob(marks));
            let (session, peer, since) = (Text(session), Text(peer), Seconds(since));
            transaction
                .prepare_cached("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?
                .execute(params![code, session, peer, name, since, ranked, deal, moves, marks])?;
        }
        transaction.commit()
    }

    pub fn set_banned(&mut self, address: IpAddr, banned: bool) -> rusqlite::Result<()> {
        let statement = match banned {
            true => "INSERT OR IGNORE INTO bans VALUES (?)",
            false => "DELETE FROM bans WHERE address = ?",
        };
        self.0.execute(statement, [Text(address)]).map(drop)
    }

    /// Stops the file from growing, as a full disk does, or lets it grow again.
    #[cfg(test)]
    pub fn set_full(&mut self, full: bool) -> rusqlite::Result<()> {
        self.0.pragma_update(None, "max_page_count", if full { 1 } else { 1 << 30 })
    }
}
