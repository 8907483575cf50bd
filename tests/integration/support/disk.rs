//! A server's data folder, as another program sees it.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::PATIENCE;

/// A data file in the first format, for tests of upgrading.
pub const FORMAT_1: &[u8] = include_bytes!("../../fixtures/format-1.db");

pub fn data_file(folder: &Path) -> PathBuf {
    folder.join("data/treasured.db")
}

/// Makes a data folder that holds only this file.
pub fn install(folder: &Path, file: &[u8]) {
    fs::create_dir(folder.join("data")).unwrap();
    fs::write(data_file(folder), file).unwrap();
}

pub fn open(folder: &Path) -> Connection {
    let sql = Connection::open(data_file(folder)).unwrap();
    sql.busy_timeout(PATIENCE).unwrap();
    sql
}

/// Takes the write lock, so that nobody else can write until the connection is dropped.
pub fn lock(folder: &Path) -> Connection {
    let sql = open(folder);
    sql.execute_batch("BEGIN IMMEDIATE").unwrap();
    sql
}

/// Counts the rows of a table.
pub fn rows(sql: &Connection, table: &str) -> u64 {
    sql.query_one(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

/// Every file in the data folder, by its name.
pub fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = folder.join("data").read_dir().unwrap().map(Result::unwrap);
    // The control socket is there too, and has no contents.
    entries
        .filter(|entry| entry.path().is_file())
        .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()))
        .collect()
}

/// Whether the bytes of `file` contain `wanted`.
pub fn holds(file: &[u8], wanted: impl AsRef<[u8]>) -> bool {
    file.windows(wanted.as_ref().len()).any(|bytes| bytes == wanted.as_ref())
}

pub fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

pub fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}
