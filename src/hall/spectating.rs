//! What a spectator is sent of another player's game.

use std::sync::Arc;

use crate::game::{Outcome, Seen};
use crate::ids::{GameId, PlayerId};
use crate::players::Name;

/// A game as it may be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameView {
    pub id: Option<GameId>,
    pub seen: Arc<Seen>,
    /// Only a duel has an opponent.
    pub opponent: Option<Arc<Name>>,
}

impl GameView {
    pub fn alone(id: Option<GameId>, seen: Arc<Seen>) -> Self {
        Self { id, seen, opponent: None }
    }
}

/// What a spectator is shown of one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpectatorView {
    pub player: PlayerId,
    pub name: Name,
    pub outcome: Option<Outcome>,
    /// This is `None` between games.
    pub game: Option<GameView>,
}

/// Why a player cannot be watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum WatchEnd {
    /// The player has left.
    Left,
    /// The player refuses spectators.
    Refused,
    /// The player is in a race.
    Racing,
    /// The player is in a challenge whose board is secret.
    InChallenge,
    /// The player's opponent refuses spectators.
    PrivateDuel,
}
