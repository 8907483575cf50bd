//! How the server's own types are written in JSON: as a string, or through a type of this module.

use std::time::SystemTime;

use serde::{Serialize, Serializer};

use crate::command::{Topic, View};
use crate::game::{self, Kind};
use crate::leaderboard::Scope;
use crate::matches::{self, WallChoice};
use crate::players::{Key, Pass};
use crate::time::Day;

/// `serialize_as!(Source => Json)` writes a `Source` as the `Json` that is made from a reference
/// to it. An event can then hold the source itself, from which its text is written too.
macro_rules! serialize_as {
    ($($source:ty => $json:ty),+ $(,)?) => {$(
        impl serde::Serialize for $source {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$json>::from(self).serialize(serializer)
            }
        }

        #[cfg(test)]
        impl schemars::JsonSchema for $source {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                <$json>::schema_name()
            }

            fn schema_id() -> std::borrow::Cow<'static, str> {
                <$json>::schema_id()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$json>::json_schema(generator)
            }
        }
    )+};
}
pub(super) use serialize_as;

macro_rules! serialize_as_string {
    ($($source:ty),+ => |$value:ident| $text:expr) => {$(
        impl Serialize for $source {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                serializer.collect_str(&$text)
            }
        }
    )+};
}

serialize_as_string!(Day, WallChoice, Key, Kind, Pass, Scope => |value| value);
serialize_as_string!(Topic, View => |name| <&str>::from(name));
serialize_as_string!(Rfc3339 => |date| humantime::format_rfc3339_seconds(date.0));

serialize_as!(game::Cell => Cell, matches::Stakes => Stakes);

/// A cell, as `[row, col]`. Both count from 0, and row 0 is at the top.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Cell([u8; 2]);

impl From<&game::Cell> for Cell {
    fn from(cell: &game::Cell) -> Self {
        Self([cell.row, cell.col])
    }
}

/// What a game counts for.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Stakes {
    /// The game counts for the leaderboard. It also enters the average of a player who began it
    /// while registered.
    Ranked,
    /// The game counts for nothing.
    Practice,
    /// The game was ranked until the coach gave advice.
    Helped,
    /// The game is unranked, because the leaderboard has no room for another table.
    NoTable,
    /// The game is unranked, because too much waits for the disk.
    Unstored,
    /// The game is part of a race.
    Race,
    /// The game is part of a challenge.
    Challenge,
    /// The game is one side of a duel.
    Duel,
}

impl From<&matches::Stakes> for Stakes {
    fn from(stakes: &matches::Stakes) -> Self {
        use matches::Stakes as S;
        match stakes {
            S::Ranked | S::Counted => Self::Ranked,
            S::Practice | S::Coached => Self::Practice,
            S::Helped | S::Forfeited(_) => Self::Helped,
            S::NoTable => Self::NoTable,
            S::Unstored => Self::Unstored,
            S::Race(_) => Self::Race,
            S::Challenge(_) | S::OwnBoard(_) => Self::Challenge,
            S::Duel | S::RatedDuel => Self::Duel,
        }
    }
}

/// A date that is written as `2027-01-15T08:00:00Z`.
#[derive(Clone, Copy, Debug)]
pub struct Rfc3339(pub SystemTime);

/// Writes the items of the iterator that the closure makes as an array, without collecting them.
pub struct Each<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
