//! The ways in which the store fails. Nothing outside the store has to know that it uses SQLite.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A query on an open data file has failed.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] rusqlite::Error);

impl Error {
    pub(super) fn code(&self) -> Option<ErrorCode> {
        self.0.sqlite_error_code()
    }

    /// Whether the disk or a lock is at fault rather than the statement, so that a retry may work.
    pub(super) fn is_disk_failure(&self) -> bool {
        use ErrorCode::{ConstraintViolation, DatabaseCorrupt, TooBig, TypeMismatch, Unknown};
        !matches!(
            self.code(),
            None | Some(ConstraintViolation | DatabaseCorrupt | TooBig | TypeMismatch | Unknown)
        )
    }
}

/// A job that was given to the [`Store`](super::Store) has not been done.
#[derive(Debug, thiserror::Error)]
pub enum StoreFailed {
    #[error(transparent)]
    Query(#[from] Error),
    #[error(transparent)]
    Data(#[from] DataError),
    #[error("cannot use the data folder: {0}")]
    Folder(#[from] io::Error),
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

impl From<rusqlite::Error> for StoreFailed {
    fn from(error: rusqlite::Error) -> Self {
        Self::Query(error.into())
    }
}

/// The data folder cannot be made, locked or written to.
#[derive(Debug, thiserror::Error)]
#[error("cannot use the data folder {}: {error}", path.display())]
pub struct FolderError {
    pub(super) path: PathBuf,
    pub(super) error: io::Error,
}

impl FolderError {
    /// Whether another process holds the folder's lock.
    pub fn is_in_use(&self) -> bool {
        self.error.kind() == io::ErrorKind::WouldBlock
    }
}

/// A data file or a backup cannot be opened or copied. The message tells the host what to do.
#[derive(Debug, thiserror::Error)]
#[error("the data file {} {problem}", path.display())]
pub struct DataError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Problem {
    #[error(
        "is corrupt ({0}). It is untouched. `treasured restore FILE` puts a backup in its place"
    )]
    Corrupt(String),
    #[error("is corrupt ({0}). Try another backup")]
    CorruptBackup(String),
    #[error("is empty")]
    Empty,
    #[error("was changed while it was being read, so what was read may be wrong. Try again")]
    Changed,
    #[error("belongs to another program. It is untouched: move it away")]
    Foreign,
    #[error(
        "has format {0}, which is newer than this release's {1}. It is untouched: upgrade treasured"
    )]
    Newer(u32, u32),
    #[error(
        "has format {0}, which no release has used. It is untouched: move it away, or put a backup \
         in its place with `treasured restore FILE`"
    )]
    Unreleased(u32),
    #[error("does not exist. Is data-dir the server's data folder?")]
    Missing,
    #[error("cannot be created: {0}")]
    Uncreatable(io::Error),
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("cannot be written to. Does the user who runs the server own it and its folder?")]
    ReadOnly,
    #[error("cannot be used: {0}")]
    Unusable(rusqlite::Error),
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Corrupt(error.to_string())
            }
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(_) => Self::Unusable(error),
        }
    }
}

impl From<Error> for Problem {
    fn from(Error(error): Error) -> Self {
        error.into()
    }
}

impl Problem {
    /// Returns a function that names the file in a problem, for use with `map_err`.
    pub(super) fn of<E: Into<Self>>(path: &Path) -> impl FnOnce(E) -> DataError {
        move |problem| DataError { path: path.into(), problem: problem.into() }
    }
}
