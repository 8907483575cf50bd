//! The data folder: one server's claim on it, and the secrets that it keeps.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::error::FolderError;
use super::paths::{FileId, give_to_folder_owner, private_file};

const LOCK: &str = "lock";

pub fn data_file(folder: &Path) -> PathBuf {
    folder.join("treasured.db")
}

/// A folder that no other server uses while this value lives.
pub struct Folder {
    path: PathBuf,
    /// The system lifts the lock when the process ends, however it ends.
    lock: Mutex<File>,
    /// The secrets are remembered with their file names, so that they can be written again.
    secrets: Mutex<Vec<(&'static str, String)>>,
}

impl Folder {
    /// Locks the folder, which it makes if there is none.
    pub fn claim(path: &Path) -> Result<Self, FolderError> {
        let failed = |error| FolderError { path: path.into(), error };
        let lock = take_lock(path).map_err(failed)?;
        // The data file will hold open games' seeds and codes, and SQLite would make it readable to
        // all.
        if !data_file(path).exists() {
            private_file().open(data_file(path)).map_err(failed)?;
            give_to_folder_owner(&data_file(path));
        }
        Ok(Self { path: path.into(), lock: Mutex::new(lock), secrets: Mutex::default() })
    }

    /// Like [`claim`](Self::claim), but returns `None` if another process holds the lock.
    pub fn try_claim(path: &Path) -> Result<Option<Self>, FolderError> {
        match Self::claim(path) {
            Err(error) if error.is_in_use() => Ok(None),
            claimed => claimed.map(Some),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Returns the text of the file with this name. If there is none, `fresh` is written to it.
    pub fn secret(&self, name: &'static str, fresh: &str) -> io::Result<String> {
        let secret = self.read_or_write(name, fresh)?;
        self.secrets.lock().push((name, secret.clone()));
        Ok(secret)
    }

    /// Whether the file that we have locked is still in the folder. A deleted one keeps nobody out.
    pub fn is_locked(&self) -> io::Result<bool> {
        Ok(FileId::at(&self.file(LOCK))? == Some(FileId::of(&self.lock.lock().metadata()?)))
    }

    /// Brings back what is missing of the folder, its lock and its secrets.
    pub(super) fn reclaim(&self) -> io::Result<()> {
        let new_lock = if self.is_locked()? { None } else { Some(take_lock(&self.path)?) };
        for (name, secret) in self.secrets.lock().iter() {
            self.read_or_write(name, secret)?;
        }
        if let Some(lock) = new_lock {
            *self.lock.lock() = lock;
        }
        Ok(())
    }

    fn read_or_write(&self, name: &str, fresh: &str) -> io::Result<String> {
        let kept = match fs::read_to_string(self.file(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            read => read?,
        };
        let kept = kept.trim_start_matches('\u{feff}').trim();
        if !kept.is_empty() {
            return Ok(kept.into());
        }
        // The file is renamed into place, so that a crash cannot leave half of it.
        let draft = self.file(name).with_extension("new");
        let mut file = private_file().truncate(true).open(&draft)?;
        writeln!(file, "{fresh}")?;
        file.sync_all()?;
        fs::rename(draft, self.file(name))?;
        Ok(fresh.into())
    }
}

fn take_lock(folder: &Path) -> io::Result<File> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let path = folder.join(LOCK);
    let is_new = !path.exists();
    let lock = private_file().open(&path)?;
    if is_new {
        give_to_folder_owner(&path);
    }
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(io::Error::new(
            io::ErrorKind::WouldBlock,
            "another treasured is already using it. Stop that one, or give --data-dir another folder",
        )),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
