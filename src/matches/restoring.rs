//! The games from which saved matches are rebuilt at a start.

use std::collections::HashMap;
use std::sync::Arc;

use super::{KeptGame, Play};
use crate::game::Move;
use crate::ids::{Counter, GameId};
use crate::time::RunningTime;

pub struct StoredGames {
    /// The rooms' games that can go on. Each room takes out its own.
    pub open: HashMap<GameId, KeptGame>,
    /// The moves of those that have ended.
    pub recorded: HashMap<GameId, Vec<Move>>,
    pub game_ids: Arc<Counter>,
    pub now: RunningTime,
}

impl StoredGames {
    pub(super) fn take_open(&mut self, game: Option<GameId>) -> Option<Play> {
        self.open.remove(&game?).map(KeptGame::into_play)
    }

    pub(super) fn moves_of(&self, game: Option<GameId>) -> Option<&[Move]> {
        self.recorded.get(&game?).map(Vec::as_slice)
    }
}
