//! Results that the host has taken out of every table. The record keeps their games.

use crate::ids::{GameId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Removal {
    /// The number by which `undo` names it.
    pub number: u64,
    pub player: PlayerId,
    pub games: Games,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Games {
    One(GameId),
    /// All of the player's games up to this id, which was the latest at the time.
    UpTo(GameId),
}

impl Games {
    pub fn only(self) -> Option<GameId> {
        if let Self::One(game) = self { Some(game) } else { None }
    }
}

impl Removal {
    pub fn covers(&self, player: PlayerId, game: GameId) -> bool {
        match self.games {
            Games::One(one) => game == one,
            Games::UpTo(last) => player == self.player && game <= last,
        }
    }
}
