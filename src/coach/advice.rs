//! What the coach answers.

use crate::game::{Cell, Ending, Hunt, Move, Outcome};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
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

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// `None` for a game that was abandoned.
    pub ending: Option<Ending>,
    /// One, but for a championship.
    pub rounds: Vec<RoundReview>,
    pub score: u32,
    /// The coach's own score on the same board.
    pub par: u32,
    pub par_kind: Par,
    /// The moves that chance saved. It is 0 on average, however well the player plays.
    pub luck: f32,
    /// The moves that did not fit the work budget.
    pub left_out: u32,
}

/// How the coach came by its par.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Par {
    /// By following its own hints.
    Hinted,
    /// Its budget ran out, and it finished with a quicker and weaker method.
    Hurried,
    /// It lost the hunt after so many steps.
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundReview {
    pub moves: Vec<MoveReview>,
    pub score: u32,
    pub par: u32,
    pub luck: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveReview {
    /// Counted from 1 in its round.
    pub number: u32,
    pub play: Move,
    pub outcome: Outcome,
    /// As in [`Hint`], before the move.
    pub chance: f32,
    pub exact: bool,
    /// The cell was provably empty and another was better, or the guard was certain.
    pub wasted: bool,
    /// With its chance, if the coach's move was clearly better.
    pub better: Option<(Move, f32)>,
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
