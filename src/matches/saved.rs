//! A saved match of any kind, as the store reads it.

use super::duel::SavedDuel;
use super::race::SavedRace;
use super::tournament::SavedTournament;
use crate::ids::GameId;

/// What [`Match::saved`](super::Match::saved) has written.
pub enum SavedRoom {
    Race(Box<SavedRace>),
    Duel(SavedDuel),
    Tournament(Box<SavedTournament>),
}

impl std::str::FromStr for SavedRoom {
    type Err = serde_json::Error;

    /// An untagged enum cannot read a race's maps, whose keys are numbers.
    fn from_str(json: &str) -> serde_json::Result<Self> {
        let race = |_| serde_json::from_str(json).map(Self::Race);
        let tournament = |_| serde_json::from_str(json).map(Self::Tournament);
        serde_json::from_str(json).map(Self::Duel).or_else(tournament).or_else(race)
    }
}

impl SavedRoom {
    /// The games that the room refers to, which may have ended.
    pub fn games(&self) -> Vec<GameId> {
        match self {
            Self::Race(race) => race.games().collect(),
            Self::Duel(duel) => duel.games().collect(),
            // A tournament keeps only the duels that go on.
            Self::Tournament(_) => Vec::new(),
        }
    }
}
