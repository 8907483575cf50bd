//! The answers to `odds` and `hint`, and the levels of the bots.

use crate::game::{Cell, Hunt, Move};

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Each cell's chance of a treasure or a diamond, row by row. An open cell has none. A chance
    /// of exactly 0 or 1 is proven, also in an estimate.
    pub chances: Vec<Option<f32>>,
    /// Whether the chances were counted, and not estimated.
    pub exact: bool,
}

/// One cell's chance of a treasure or a diamond.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellOdds {
    pub cell: Cell,
    pub chance: f32,
    pub layouts: Layouts,
}

/// The layouts that fit what has been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layouts {
    Few {
        all: u32,
        with_treasure: u32,
    },
    /// They were counted too, and their number has so many digits.
    Many {
        digits: u32,
    },
    /// The chance is an estimate.
    Uncounted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub play: Move,
    pub why: Why,
    /// The chance that the move finds a treasure or, in a hunt, meets a guard.
    pub chance: f32,
    /// Whether `chance` was counted or proven, and not estimated.
    pub exact: bool,
    pub hunt: Option<HuntNotes>,
}

/// The reason for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "why", rename_all = "snake_case")]
pub enum Why {
    /// A number has no other cell left that could explain it.
    Forced {
        /// The number's cell.
        clue: Cell,
        #[serde(skip)]
        shows: u8,
    },
    /// Every layout that fits has a treasure in the cell.
    Certain,
    /// No cell has a better chance.
    Likeliest,
    /// Another cell is likelier, but this one splits the possibilities best.
    Informative,
    /// The cell has a good chance of being a 0, which opens its neighbours.
    Opening,
    /// The dig leads to the fewest digs, over all layouts that fit.
    Searched,
    /// The step surely leads nearer to a diamond.
    Towards {
        /// The diamond's number, from 1.
        diamond: u8,
    },
    /// The distances after the step will narrow down where the diamonds are.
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

/// How well one of the server's bots plays.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}
