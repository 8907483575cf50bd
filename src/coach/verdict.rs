//! What `field` and `hunt` conclude about one move or position, for `review` to add up.

use crate::game::{Cell, Move};

#[derive(Clone, Copy)]
pub struct Verdict {
    pub choice: Choice,
    /// The forecast before the move. Digging a certain treasure has none, since it settles nothing.
    pub forecast: Option<Forecast>,
}

/// What decides how many more moves the coach would need from a position, on average.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    /// The moves that it would need if it knew the layout.
    pub base_moves: f32,
    /// How much is still unknown about the layout, in bits.
    pub entropy: f32,
    /// The moves that not knowing the layout adds, if a search has found that out.
    pub extra_moves: Option<f32>,
}

impl Forecast {
    /// The forecast for a board that is won.
    pub const DONE: Self = Self { base_moves: 0.0, entropy: 0.0, extra_moves: Some(0.0) };
}

/// A move, judged only by what could be known before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub play: Move,
    /// The chance that the move had of finding a treasure or, in a hunt, of meeting a guard.
    pub chance: f32,
    /// Whether the chances were counted or proven, and not estimated.
    pub exact: bool,
    /// The moves that this choice adds to the game on average, compared with the coach's.
    pub cost: f32,
    /// The coach's move, if the cost is large enough to mention.
    pub better: Option<Better>,
    /// Whether the player rightly passed over a much likelier cell for one that told more.
    pub is_farsighted: bool,
}

impl Choice {
    /// Whether it dug a provably empty cell when another was better, or stepped onto a certain
    /// guard.
    pub fn is_wasted(&self) -> bool {
        match self.play {
            Move::Dig(_) => self.chance == 0.0 && self.better.is_some(),
            Move::Step(_) => self.chance == 1.0,
        }
    }

    pub fn is_certain_treasure(&self) -> bool {
        matches!(self.play, Move::Dig(_)) && self.chance == 1.0
    }
}

/// The move that the coach would have made instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Better {
    pub play: Move,
    pub chance: f32,
    pub reason: Reason,
}

/// Why the coach's move was better than the player's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// That number had all of its treasures already.
    UsedUp { clue: Cell, shows: u8 },
    /// That number's treasures were certain to lie in other cells.
    Elsewhere { clue: Cell, shows: u8 },
    /// The cell was nearer to that number than any treasure is.
    TooNear { clue: Cell, shows: u8 },
    /// No one number, but all of them together, proved the cell empty.
    RuledOut,
    /// The better cell was likelier to hold a treasure.
    Likelier,
    /// The better cell was much likelier to be a 0, which it was with this `chance`.
    Opening { chance: f32 },
    /// This is `Opening` where the better cell is a corner.
    Corner { chance: f32 },
    /// The better dig told more. The figures are the share of the layouts that each dig rules out.
    Telling { own: f32, better: f32 },
    /// Only playing on from both shows the difference.
    Searched,
    /// The step was much riskier, with no life to spare.
    LastLife,
    /// The player stepped onto a certain guard.
    KnownGuard,
    /// The player's step was much riskier.
    Risky,
    /// The better step surely led nearer to this diamond. Diamonds are numbered from 1.
    Towards { diamond: u8 },
    /// The better step told more about where the diamonds are.
    Locating,
    /// The better step began a cheaper route, though it led nearer to no diamond for certain.
    Detour,
}
