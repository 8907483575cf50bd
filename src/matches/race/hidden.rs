//! The rows that a room keeps but does not show. Nothing is deleted, so hiding can be undone.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::ids::{GameId, PlayerId};

const MAX_PLAYERS: usize = 2000;

/// This type is part of the data file's format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hidden {
    /// Those who were put out, kicked or banned, and have not joined since.
    players: BTreeSet<PlayerId>,
    /// The removed games, by their removal's number. A row is known by its game, since `resume` can
    /// give it another player.
    games: BTreeMap<u64, Vec<GameId>>,
    /// The players who have left while a removal kept their name out of the lobby, with its number.
    #[serde(default)]
    unlisted: BTreeMap<PlayerId, u64>,
}

impl Hidden {
    pub fn hide(&mut self, player: PlayerId) {
        if self.players.len() >= MAX_PLAYERS {
            self.players.pop_first();
        }
        self.players.insert(player);
    }

    /// Returns whether the player was hidden.
    pub fn show(&mut self, player: PlayerId) -> bool {
        self.players.remove(&player)
    }

    pub fn keep_unlisted(&mut self, player: PlayerId, removal: Option<u64>) {
        self.unlisted.extend(removal.map(|removal| (player, removal)));
        if self.unlisted.len() > MAX_PLAYERS {
            self.unlisted.pop_first();
        }
    }

    pub fn take_unlisting(&mut self, player: PlayerId) -> Option<u64> {
        self.unlisted.remove(&player)
    }

    pub fn remove(&mut self, removal: u64, games: Vec<GameId>) {
        self.games.insert(removal, games);
    }

    /// Undoes a removal, and returns whether it concerned this room.
    pub fn restore(&mut self, removal: u64) -> bool {
        self.unlisted.retain(|_, by| *by != removal);
        self.games.remove(&removal).is_some()
    }

    pub fn is_removed(&self, game: Option<GameId>) -> bool {
        game.is_some_and(|game| self.games.values().any(|games| games.contains(&game)))
    }

    pub fn covers(&self, player: PlayerId, game: Option<GameId>) -> bool {
        self.players.contains(&player) || self.is_removed(game)
    }
}
