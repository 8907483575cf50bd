//! How matches outlive a restart.

use std::collections::HashMap;
use std::sync::Arc;

use super::duel::SavedDuel;
use super::race::SavedRace;
use super::{KeptGame, Play};
use crate::game::Move;
use crate::ids::{Counter, GameId};
use crate::time::RunningTime;

/// What [`Match::saved`](super::Match::saved) has written.
pub enum SavedRoom {
    Race(Box<SavedRace>),
    Duel(SavedDuel),
}

impl std::str::FromStr for SavedRoom {
    type Err = serde_json::Error;

    /// An untagged enum cannot read a race's maps, whose keys are numbers.
    fn from_str(json: &str) -> serde_json::Result<Self> {
        let race = |_| serde_json::from_str(json).map(Self::Race);
        serde_json::from_str(json).map(Self::Duel).or_else(race)
    }
}

impl SavedRoom {
    /// The games that the room refers to.
    pub fn games(&self) -> Vec<GameId> {
        match self {
            Self::Race(race) => race.games().collect(),
            Self::Duel(duel) => duel.games().collect(),
        }
    }
}

/// What a saved match is rebuilt from.
pub struct Revival {
    /// The rooms' games that can go on. Each room takes out its own.
    pub open: HashMap<GameId, KeptGame>,
    /// The moves of those that have ended.
    pub recorded: HashMap<GameId, Vec<Move>>,
    pub game_ids: Arc<Counter>,
    pub now: RunningTime,
}

impl Revival {
    pub(super) fn take_open(&mut self, game: Option<GameId>) -> Option<Play> {
        self.open.remove(&game?).map(KeptGame::into_play)
    }

    pub(super) fn moves_of(&self, game: Option<GameId>) -> Option<&[Move]> {
        self.recorded.get(&game?).map(Vec::as_slice)
    }
}
