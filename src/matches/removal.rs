//! Results that the host has taken out of every table. The record keeps their games.

use serde::{Deserialize, Serialize};

use crate::ids::{GameId, PlayerId};

/// It is part of the data file's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removal {
    /// What `undo` takes.
    pub number: u64,
    pub player: PlayerId,
    pub games: Games,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Games {
    One(GameId),
    /// All that the player had begun by then.
    UpTo(GameId),
}

impl Games {
    pub fn only(self) -> Option<GameId> {
        if let Self::One(game) = self { Some(game) } else { None }
    }
}

impl Removal {
    pub fn covers(&self, player: PlayerId, game: Option<GameId>) -> bool {
        match self.games {
            Games::One(one) => game == Some(one),
            Games::UpTo(last) => player == self.player && game.is_some_and(|game| game <= last),
        }
    }
}
