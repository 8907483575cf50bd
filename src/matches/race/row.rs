//! One racer's row in the standings.

use std::collections::HashSet;

use crate::coach::Level;
use crate::ids::{GameId, PlayerId};
use crate::players::Name;

/// How a racer's game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The racer waits for the start.
    Waiting,
    /// The racer is playing.
    Racing,
    /// The racer's connection has dropped, and they may yet come back.
    Away,
    /// The racer has found everything.
    Won,
    /// The racer has lost the hunt.
    Lost,
    /// The racer has left the race.
    Left,
    /// The race ended before the racer's game did.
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
