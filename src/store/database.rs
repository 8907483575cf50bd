//! One connection to the data file, and helpers that prepare each statement only once.
//!
//! The queries themselves are methods of [`Database`], in a file for each subject.

use std::sync::Arc;

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, Row};
use tokio::sync::Mutex;

use super::error::Result;

pub struct Database(pub(super) Connection);

/// A connection that jobs take turns on. It holds `None` while it is closed.
pub type SharedDatabase = Arc<Mutex<Option<Database>>>;

pub trait Queries {
    fn connection(&self) -> &Connection;

    /// Reads the first column of a query that always has exactly one row.
    fn value<T: FromSql>(&self, query: &str, values: impl Params) -> Result<T> {
        Ok(self.connection().prepare_cached(query)?.query_one(values, |row| row.get(0))?)
    }

    /// Reads a query that has at most one row.
    fn one<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.connection().prepare_cached(query)?.query_one(values, read).optional()?)
    }

    fn all<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection().prepare_cached(query)?;
        statement.query_map(values, read)?.map(|row| Ok(row?)).collect()
    }

    /// Reads the first column of every row.
    fn column<T: FromSql>(&self, query: &str, values: impl Params) -> Result<Vec<T>> {
        self.all(query, values, |row| row.get(0))
    }
}

impl Queries for Connection {
    fn connection(&self) -> &Connection {
        self
    }
}

impl Queries for Database {
    fn connection(&self) -> &Connection {
        &self.0
    }
}
