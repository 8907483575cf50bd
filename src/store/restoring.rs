//! Puts a backup in the data file's place.

use std::path::{Path, PathBuf};

use super::copies::Draft;
use super::database::Database;
use super::error::{DataError, Problem};
use super::migrations;
use super::paths::{LOG, without_links};

impl Database {
    /// Restores a backup, and returns where the old file is kept. The caller must hold the folder's
    /// lock.
    pub fn restore(backup: &Path, file: &Path) -> Result<Option<PathBuf>, DataError> {
        let of_the_backup = |problem: Problem| match problem {
            Problem::Corrupt(fault) => Problem::of(backup)(Problem::CorruptBackup(fault)),
            other => Problem::of(backup)(other),
        };
        let file = &without_links(file);
        let draft = Draft::beside(file);
        let copy = |database: Self, format: u32| {
            if format == 0 {
                return Err(Problem::Empty);
            }
            database.check("integrity_check")?;
            // A plain copy of a data file has games that may have been played to their end since.
            Ok(database.copy_to(&draft.0, migrations::forget_open_games(format)).map(|()| format))
        };
        let format = Self::visit(backup, copy).map_err(of_the_backup)??;
        Self::rehearse_start(&draft.0, format).map_err(of_the_backup)?;
        let replaced = draft.replace(file, &["", LOG, "-journal"]);
        replaced.map_err(Problem::Uncreatable).map_err(Problem::of(file))
    }

    /// Reads all that a server would at its start. The file keeps its format.
    fn rehearse_start(path: &Path, format: u32) -> Result<(), Problem> {
        let database = Self::connect_to(path, "mode=rw")?;
        let rehearsal = database.0.unchecked_transaction()?;
        migrations::migrate(&database.0, format)?;
        database.stored_state()?;
        rehearsal.rollback()?;
        // Without a log, a shell that reads the file would hold up the server's start.
        Ok(database.0.execute_batch("PRAGMA journal_mode = WAL")?)
    }
}
