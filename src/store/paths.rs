//! What the store asks of the file system, where that differs between systems or is easy to get wrong.

use std::fs::{self, Metadata, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// SQLite adds these to a file's name, for its write-ahead log and for the log's index.
pub const LOG: &str = "-wal";
pub const INDEX: &str = "-shm";

/// Tells a file from another that has taken its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FileId(u64, u64);

impl FileId {
    #[cfg(unix)]
    pub fn of(file: &Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;
        Self(file.dev(), file.ino())
    }

    /// Windows lets nobody delete or replace a file that SQLite has open.
    #[cfg(not(unix))]
    pub fn of(_: &Metadata) -> Self {
        Self(0, 0)
    }

    pub fn at(path: &Path) -> io::Result<Option<Self>> {
        Ok(unless_missing(path.metadata())?.as_ref().map(Self::of))
    }
}

/// A file's size and modification time, which change when it is written to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Version(u64, Option<SystemTime>);

impl Version {
    pub fn of(file: &Metadata) -> Self {
        Self(file.len(), file.modified().ok())
    }
}

pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Follows a symbolic link, since SQLite keeps its log beside the file that the link leads to.
pub fn without_links(path: &Path) -> PathBuf {
    let followed = path.is_symlink().then(|| path.canonicalize().ok()).flatten();
    followed.unwrap_or_else(|| path.into())
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file that is missing has the size 0.
pub fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

pub fn remove_if_there(path: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(path)).map(drop)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Opens a file for writing. One that is made can be read only by its owner.
pub fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// A service could not open a private file that root has made in its folder. Only root can give a
/// file away, and nobody else needs to.
#[cfg(unix)]
pub fn give_to_folder_owner(file: &Path) {
    use std::os::unix::fs::{MetadataExt, lchown};
    if let Ok(folder) = folder_of(file).metadata() {
        lchown(file, Some(folder.uid()), Some(folder.gid())).ok();
    }
}

#[cfg(not(unix))]
pub fn give_to_folder_owner(_: &Path) {}

/// Makes a new or changed name outlast a power cut. Not every system can, and SQLite does not insist
/// on it either.
pub fn sync_folder_of(file: &Path) {
    fs::File::open(folder_of(file)).and_then(|folder| folder.sync_all()).ok();
}
