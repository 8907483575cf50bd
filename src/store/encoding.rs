//! How values lie in columns. This is part of the file's format.

use std::fmt::Display;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use rusqlite::ToSql;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};

use crate::game::{Cell, Direction, Move};

/// A value in its written form. Seeds need this: a `u64` does not fit an integer column.
pub struct Text<T>(pub T);

impl<T: Display> ToSql for Text<T> {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        self.0.to_string().into_sql(column)
    }
}

impl<T: FromStr> FromSql for Text<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Self).map_err(|_| FromSqlError::InvalidType)
    }
}

/// A time, in whole seconds since 1970.
pub struct Seconds(pub SystemTime);

impl ToSql for Seconds {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        let since = self.0.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        (since.as_secs() as i64).into_sql(column)
    }
}

impl FromSql for Seconds {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        /// Later times have no RFC 3339 form.
        const YEAR_10000: i64 = 253_402_300_800;
        match value.as_i64()? {
            seconds @ 0..YEAR_10000 => {
                Ok(Self(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds as u64)))
            }
            seconds => Err(FromSqlError::OutOfRange(seconds)),
        }
    }
}

/// A list, at two bytes an item.
pub struct Blob<T>(pub Vec<T>);

pub trait Pair: Copy {
    fn to_pair(self) -> [u8; 2];
    fn from_pair(pair: [u8; 2]) -> Option<Self>;
}

impl Pair for Cell {
    fn to_pair(self) -> [u8; 2] {
        [self.row, self.col]
    }

    fn from_pair([row, col]: [u8; 2]) -> Option<Self> {
        Some(Self { row, col })
    }
}

/// Stands where a dig has its row.
const STEP: u8 = 255;

impl Pair for Move {
    fn to_pair(self) -> [u8; 2] {
        match self {
            Self::Dig(cell) => cell.to_pair(),
            Self::Step(direction) => [STEP, direction.as_str().as_bytes()[0]],
        }
    }

    fn from_pair(pair: [u8; 2]) -> Option<Self> {
        match pair {
            [STEP, _] => Direction::ALL.map(Self::Step).into_iter().find(|s| s.to_pair() == pair),
            _ => Cell::from_pair(pair).map(Self::Dig),
        }
    }
}

impl<T: Pair> ToSql for Blob<T> {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        self.0.iter().flat_map(|item| item.to_pair()).collect::<Vec<u8>>().into_sql(column)
    }
}

impl<T: Pair> FromSql for Blob<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let items = value.as_blob()?.chunks(2).map(|pair| T::from_pair(pair.try_into().ok()?));
        items.collect::<Option<Vec<T>>>().map(Self).ok_or(FromSqlError::InvalidType)
    }
}
