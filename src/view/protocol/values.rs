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
        impl ts_rs::TS for $source {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(config: &ts_rs::Config) -> String {
                <$json>::name(config)
            }

            fn inline(config: &ts_rs::Config) -> String {
                <$json>::inline(config)
            }

            fn inline_flattened(config: &ts_rs::Config) -> String {
                <$json>::inline_flattened(config)
            }

            fn visit_dependencies(visitor: &mut impl ts_rs::TypeVisitor) {
                <$json>::visit_dependencies(visitor);
            }

            fn visit_generics(visitor: &mut impl ts_rs::TypeVisitor) {
                visitor.visit::<$json>();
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

/// A cell is written as its row and its column.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Cell(u8, u8);

impl From<&game::Cell> for Cell {
    fn from(cell: &game::Cell) -> Self {
        Self(cell.row, cell.col)
    }
}

/// A `ranked` game also enters an average if the message says that the player is `registered`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Stakes {
    Ranked,
    Practice,
    Helped,
    NoTable,
    Unstored,
    Race,
    Challenge,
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
