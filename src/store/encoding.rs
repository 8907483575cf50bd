//! How values are stored in columns. This is part of the file's format.

use std::fmt::Display;
use std::str::FromStr;

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Row, ToSql};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::coach::Tenths;
use crate::game::{Cell, Direction, Ending, Move};
use crate::ids::{ConnectionId, GameId, PlayerId};
use crate::leaderboard::ratings::Estimate;
use crate::matches::{Act, Stakes};
use crate::players::{Class, KeyHash, Name, SshKey};
use crate::time::{Day, RunningTime, Timestamp};

/// Stores a value as the text that `Display` gives. Seeds need this, since a `u64` does not fit an
/// integer column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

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

/// Stores each of these types as its inner value.
macro_rules! columns {
    ($($type:ty: $from_column:expr, $to_column:expr;)*) => {$(
        impl ToSql for $type {
            fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
                let to_column: fn(&Self) -> &_ = $to_column;
                to_column(self).to_sql(column)
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                FromSql::column_result(value).and_then($from_column)
            }
        }
    )*};
}

/// Later times have no RFC 3339 form.
const YEAR_10000: u64 = 253_402_300_800_000;

columns! {
    PlayerId: |id| Ok(Self(id)), |id| &id.0;
    ConnectionId: |id| Ok(Self(id)), |id| &id.0;
    GameId: |id| Ok(Self(id)), |id| &id.0;
    Tenths: |tenths| Ok(Self(tenths)), |tenths| &tenths.0;
    RunningTime: |ms| Ok(Self(ms)), |time| &time.0;
    KeyHash: |hash| Ok(Self(hash)), |hash| &hash.0;
    SshKey: |hash| Ok(Self(hash)), |key| &key.0;
    Name: |name: String| Ok(Self::trusted(&name)), Name::as_str;
    Class: |name: String| Ok(Self::trusted(&name)), Class::as_str;
    Timestamp: |ms| (ms < YEAR_10000).then_some(Self(ms)).ok_or(FromSqlError::InvalidType), |at| &at.0;
}

impl ToSql for Day {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        self.number().into_sql(column)
    }
}

impl FromSql for Day {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Self::from_number(value.as_i64()?).ok_or(FromSqlError::InvalidType)
    }
}

/// An estimate is stored as three little-endian floats: the rating, the deviation and the
/// volatility.
impl ToSql for Estimate {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        let figures = [self.0.rating, self.0.deviation, self.0.volatility];
        figures.map(f64::to_le_bytes).concat().into_sql(column)
    }
}

impl FromSql for Estimate {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let (&[a, b, c], []) = value.as_blob()?.as_chunks() else {
            return Err(FromSqlError::InvalidType);
        };
        Ok(Self(<(f64, f64, f64)>::from([a, b, c].map(f64::from_le_bytes)).into()))
    }
}

/// Reads the row's columns `stakes` and `room`.
pub fn stakes(row: &Row<'_>) -> rusqlite::Result<Stakes> {
    let room = row.get_ref("room")?.as_str_or_null()?;
    let stakes = Stakes::named(row.get_ref("stakes")?.as_str()?, room, row.get("unaided")?);
    Ok(stakes.ok_or(FromSqlError::InvalidType)?)
}

/// Reads the row's column `result`.
pub fn ending(row: &Row<'_>) -> rusqlite::Result<Option<Ending>> {
    let result = row.get_ref("result")?.as_str_or_null()?;
    Ok([Ending::Won, Ending::Lost].into_iter().find(|ending| Some(ending.as_str()) == result))
}

/// Stores a list as a blob, with two bytes for each item.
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

/// A step has this as its first byte, where a dig has its row.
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

/// No row or column number has this bit. In the first byte it makes the act a mark, and in the
/// second it means that the mark is taken away.
const FLAG: u8 = 128;

impl Pair for Act {
    fn to_pair(self) -> [u8; 2] {
        match self {
            Self::Move(made) => made.to_pair(),
            Self::Mark(Cell { row, col }, true) => [row | FLAG, col],
            Self::Mark(Cell { row, col }, false) => [row | FLAG, col | FLAG],
        }
    }

    fn from_pair([row, col]: [u8; 2]) -> Option<Self> {
        match row {
            ..FLAG | STEP => Move::from_pair([row, col]).map(Self::Move),
            _ => Some(Self::Mark(Cell::new(row & !FLAG, col & !FLAG), col < FLAG)),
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
