//! One racer's row in the standings.

use std::collections::HashSet;

use crate::coach::Level;
use crate::ids::{GameId, PlayerId};
use crate::players::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Racing,
    /// The line has dropped, and the racer may yet come back.
    Away,
    Won,
    Lost,
    Left,
    Unfinished,
}

/// Its fields' names are part of the data file's format.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Standing {
    pub id: PlayerId,
    pub name: Name,
    /// Whether another racer has this name too.
    pub has_namesake: bool,
    pub bot: Option<Level>,
    pub status: Status,
    pub score: u32,
    pub found: u16,
    pub game: Option<GameId>,
}

/// The names that come more than once.
pub fn namesakes<'a>(names: impl Iterator<Item = &'a Name>) -> HashSet<Name> {
    let mut seen = HashSet::new();
    names.filter(|name| !seen.insert(*name)).cloned().collect()
}
