//! The data folder: one server's claim on it, and the secrets that it keeps.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn data_file(folder: &Path) -> PathBuf {
    folder.join("treasured.db")
}

/// A folder that no other server uses while this value lives.
pub struct Folder {
    path: PathBuf,
    /// The system lifts the lock when the process ends, however it ends.
    _lock: File,
}

impl Folder {
    pub fn claim(path: &Path) -> io::Result<Self> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path)?;
        // It will hold open games' seeds and codes. SQLite would make it readable to all.
        if !data_file(path).exists() {
            private_file().open(data_file(path))?;
        }
        let lock = private_file().open(path.join("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.into(), _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(io::Error::new(
                io::ErrorKind::WouldBlock,
                "another treasured is already using it. Stop that one, or set another data-dir",
            )),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// The text that is kept under this name. If there is none, `fresh` becomes it.
    pub fn secret(&self, name: &str, fresh: &str) -> io::Result<String> {
        let kept = match fs::read_to_string(self.file(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            read => read?,
        };
        let kept = kept.trim_start_matches('\u{feff}').trim();
        if !kept.is_empty() {
            return Ok(kept.into());
        }
        // Renamed into place, so that a crash cannot leave half of it.
        let draft = self.file(name).with_extension("new");
        let mut file = private_file().truncate(true).open(&draft)?;
        writeln!(file, "{fresh}")?;
        file.sync_all()?;
        fs::rename(draft, self.file(name))?;
        Ok(fresh.into())
    }
}

pub(super) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
