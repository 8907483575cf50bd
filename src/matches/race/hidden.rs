//! The rows that a room has, and does not show. So whatever hides one can be undone.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::ids::{GameId, PlayerId};
use crate::matches::Removal;

const MAX_PLAYERS: usize = 2000;

/// It is part of the data file's format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hidden {
    /// Those who were put out, kicked or banned, and have not joined since.
    players: BTreeSet<PlayerId>,
    removals: Vec<Removal>,
}

impl Hidden {
    pub fn hide(&mut self, player: PlayerId) {
        if self.players.len() >= MAX_PLAYERS {
            self.players.pop_first();
        }
        self.players.insert(player);
    }

    pub fn show(&mut self, player: PlayerId) {
        self.players.remove(&player);
    }

    pub fn strike(&mut self, removal: Removal) {
        self.removals.push(removal);
    }

    pub fn restore(&mut self, removal: Removal) {
        self.removals.retain(|struck| *struck != removal);
    }

    pub fn covers(&self, player: PlayerId, game: Option<GameId>) -> bool {
        self.players.contains(&player)
            || self.removals.iter().any(|removal| removal.covers(player, game))
    }
}
