//! Where a player was when their connection ended.

use serde::{Deserialize, Serialize};

use crate::ids::{GameId, PlayerId};
use crate::players::{Name, RoomCode};
use crate::store::Text;

/// Where a player returns to, after a reload and after a restart alike. It is part of the data
/// file's format. A duel has none, since the hall knows it by its player's id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "at", rename_all = "snake_case")]
pub enum Place {
    Menu,
    /// The hall finds a parked game by its player. The id tells what has become of one that is gone.
    Game {
        id: GameId,
    },
    /// The player is looking at the result of their last solo game.
    Result {
        naming: Naming,
    },
    Room {
        code: Text<RoomCode>,
        is_member: bool,
        follows: bool,
    },
    Watching {
        player: PlayerId,
        name: Name,
    },
}

/// How far a result's name has come. It is part of the data file's format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Naming {
    pub is_answered: bool,
    /// The log and the news have had the result.
    pub is_announced: bool,
}
