//! Tells whether the files that the server has open are still the ones that a start would find.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use super::database::{Database, Queries};
use super::error::{Error, Result, StoreFailed};
use super::paths::{FileId, INDEX, LOG, Version, with_ending};
use crate::time::RunningTime;

const ENDINGS: [&str; 3] = ["", LOG, INDEX];
const RUNNING: &str = "SELECT running FROM tally";

/// The files as they were when they were opened. This has to outlive the connections, since closing
/// any handle of a file lifts the process's locks on it.
pub struct OpenFiles {
    path: PathBuf,
    identities: Vec<Option<FileId>>,
    file: File,
    /// The last version in which the data file was known to be ours.
    version: Version,
    /// The running time in that version, read without the log. A checkpoint never makes it smaller.
    running: Option<RunningTime>,
    /// The version in which the file last looked overwritten.
    suspect: Option<Version>,
}

impl OpenFiles {
    pub fn note(path: &Path) -> io::Result<Self> {
        let identities = ENDINGS.iter().map(|ending| FileId::at(&with_ending(path, ending)));
        let identities = identities.collect::<Result<_, _>>()?;
        let file = File::open(path)?;
        let version = Version::of(&file.metadata()?);
        let running = running_without_log(path).ok();
        Ok(Self { path: path.into(), identities, file, version, running, suspect: None })
    }

    /// Accepts the data file as it is now.
    pub fn note_write(&mut self) -> io::Result<()> {
        let version = Version::of(&self.file.metadata()?);
        if version != self.version {
            self.version = version;
            self.running = running_without_log(&self.path).ok();
        }
        Ok(())
    }

    /// Returns the endings of the files that have been deleted, moved or replaced.
    pub fn displaced(&self) -> io::Result<Vec<&'static str>> {
        let mut displaced = Vec::new();
        for (ending, own) in ENDINGS.into_iter().zip(&self.identities) {
            if FileId::at(&with_ending(&self.path, ending))? != *own {
                displaced.push(ending);
            }
        }
        Ok(displaced)
    }

    /// Whether other bytes have been copied into the data file. Another program's checkpoint does
    /// not count.
    pub fn is_overwritten(&mut self, writer: &Database) -> Result<bool, StoreFailed> {
        let version = Version::of(&self.file.metadata()?);
        if version == self.version {
            return Ok(false);
        } else if self.has_header_of_a_live_file()? && self.has_our_running_time(writer)? {
            self.note_write()?;
            return Ok(false);
        }
        // Such a program may be halfway, so the file has to look wrong twice with no write between.
        let is_settled = self.suspect.replace(version) == Some(version);
        if is_settled { Ok(true) } else { Err(StoreFailed::InUse) }
    }

    /// Two bytes of the header say that the file has a log, which a backup has not.
    fn has_header_of_a_live_file(&mut self) -> io::Result<bool> {
        let mut header = Vec::new();
        self.file.rewind()?;
        (&self.file).take(20).read_to_end(&mut header)?;
        Ok(header.get(18..) == Some(&[2, 2]))
    }

    fn has_our_running_time(&self, writer: &Database) -> Result<bool> {
        let Some(earliest) = self.running else { return Ok(true) };
        let compare = || {
            let running = running_without_log(&self.path)?;
            Ok((earliest..=writer.value(RUNNING, [])?).contains(&running))
        };
        compare().or_else(|error: Error| match error.code() {
            Some(ErrorCode::CannotOpen | ErrorCode::SystemIoFailure) => Err(error),
            _ => Ok(false),
        })
    }
}

fn running_without_log(path: &Path) -> Result<RunningTime> {
    let database = Database::connect_to(path, "mode=ro&immutable=1")?;
    // SQLite then accepts a file whose last pages are still only in the log.
    database.0.execute_batch("PRAGMA writable_schema = ON")?;
    database.value(RUNNING, [])
}
