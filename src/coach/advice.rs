//! What the coach advises.

use crate::game::{Cell, Hunt, Move};

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Row by row, each cell's chance of a treasure or a diamond. An open cell has none.
    /// Exactly 0 and 1 are proven, also in an estimate.
    pub chances: Vec<Option<f32>>,
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub play: Move,
    pub why: Why,
    /// Of a treasure in that cell. In a hunt, of a guard.
    pub chance: f32,
    pub exact: bool,
    pub hunt: Option<HuntNotes>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// One number has no other way left to be right.
    Forced {
        clue: Cell,
        shows: u8,
    },
    Certain,
    Likeliest,
    Informative,
    Opening,
    /// Every layout that fits was searched to the end of the game.
    Searched,
    /// Numbered from 1.
    Towards {
        diamond: u8,
    },
    Locating,
    /// The step leads nearer to no diamond, but around a risk.
    Detour,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HuntNotes {
    /// Where each diamond can be. A collected one has no cells.
    pub diamonds: [Vec<Cell>; Hunt::DIAMONDS],
    /// The cells that may hide a guard, the nearest to the hunter first.
    pub guards: Vec<Cell>,
}

/// How well a bot plays.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, serde::Serialize, serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}
