//! Takes what has been erased out of the bytes of the data folder.
//!
//! A deleted row stays in free pages, in the gaps of pages that are in use, and in the log. Only
//! rebuilding the file clears all of those, and it costs ordinary commits nothing.

use std::io;
use std::path::{Path, PathBuf};

use super::copies::kept_copies;
use super::database::Database;
use super::error::StoreFailed;
use super::paths;

/// A file says that a scrub is owed, so that a crash cannot make us forget it.
fn reminder(file: &Path) -> PathBuf {
    paths::without_links(file).with_extension("scrub")
}

/// Notes on disk that a scrub is owed. Call this before the commit that erases a player.
pub(super) fn owe_scrub(file: &Path) -> io::Result<()> {
    paths::private_file().open(reminder(file))?;
    paths::sync_folder_of(&reminder(file));
    Ok(())
}

pub fn is_scrub_owed(file: &Path) -> bool {
    reminder(file).exists()
}

/// Does a scrub that a server has left undone, and returns the copies that it has deleted. The caller
/// must hold the folder's lock.
pub fn scrub(file: &Path) -> Result<Vec<PathBuf>, StoreFailed> {
    Database::open_again(file)?.scrub(file)
}

impl Database {
    /// Rebuilds the file. The copies beside it may be of any format, or corrupt, so it deletes
    /// them, and returns their paths.
    pub(super) fn scrub(&self, file: &Path) -> Result<Vec<PathBuf>, StoreFailed> {
        self.rebuild()?;
        let copies = kept_copies(file)?;
        copies.iter().try_for_each(|copy| paths::remove_if_there(copy))?;
        paths::remove_if_there(&reminder(file))?;
        paths::sync_folder_of(file);
        Ok(copies)
    }

    /// Leaves nothing that has been deleted in the file or in its log.
    pub(super) fn rebuild(&self) -> Result<(), StoreFailed> {
        // Each attempt would otherwise add the whole file to a log that a reader is holding.
        self.empty_log()?;
        // The rebuilt file may not fit in memory.
        let rebuilt = self.0.execute_batch("PRAGMA temp_store = FILE; VACUUM");
        self.0.execute_batch("PRAGMA temp_store = MEMORY").and(rebuilt)?;
        self.empty_log()
    }

    fn empty_log(&self) -> Result<(), StoreFailed> {
        let is_busy = self.0.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        if is_busy { Err(StoreFailed::InUse) } else { Ok(()) }
    }
}
