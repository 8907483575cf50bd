//! Reading rows with a statement that is prepared only once.

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::Database;
use super::writing::Writing;

pub trait Queries {
    fn connection(&self) -> &Connection;

    /// Of a query that always has one row.
    fn value<T: FromSql>(&self, query: &str, values: impl Params) -> rusqlite::Result<T> {
        self.connection().prepare_cached(query)?.query_one(values, |row| row.get(0))
    }

    fn one<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Option<T>> {
        self.connection().prepare_cached(query)?.query_one(values, read).optional()
    }

    fn all<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        self.connection().prepare_cached(query)?.query_map(values, read)?.collect()
    }

    /// The first of each row.
    fn column<T: FromSql>(&self, query: &str, values: impl Params) -> rusqlite::Result<Vec<T>> {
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

impl Queries for Writing<'_> {
    fn connection(&self) -> &Connection {
        self.sql
    }
}
