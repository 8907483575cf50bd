//! What a review says.

use super::Account;
use crate::game::{Cell, Ending, Move, Outcome, Seen};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// `None` for a game that was abandoned.
    pub ending: Option<Ending>,
    /// One, but for a championship.
    pub rounds: Vec<RoundReview>,
    pub par_kind: Par,
    /// The costliest moves, the worst first.
    pub lessons: Vec<Lesson>,
    pub praise: Vec<Praise>,
}

impl Review {
    pub fn account(&self) -> Account {
        self.rounds.iter().map(|round| round.account).sum()
    }

    pub fn left_out(&self) -> u32 {
        self.account().score - self.moves().count() as u32
    }

    pub fn moves(&self) -> impl Iterator<Item = &MoveReview> {
        self.rounds.iter().flat_map(|round| &round.moves)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundReview {
    pub account: Account,
    /// As many as fitted the work budget.
    pub moves: Vec<MoveReview>,
}

/// How the coach came by its par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    /// By following its own hints.
    Hinted,
    /// Its budget ran out, and it finished with a quicker and weaker method.
    Hurried,
    /// It lost the hunt after so many steps.
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveReview {
    /// Counted from 1 in its round.
    pub number: u32,
    pub number_in_game: u32,
    pub choice: Choice,
    pub outcome: Outcome,
    pub luck: f32,
}

/// A move, judged only by what could be known before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub play: Move,
    /// Of a treasure in that cell. In a hunt, of a guard.
    pub chance: f32,
    pub exact: bool,
    /// The moves that it adds to the game on average, against the coach's.
    pub cost: f32,
    /// The coach's move, if the cost is worth a word.
    pub better: Option<Better>,
    /// A likelier cell was at hand, and this one was the wiser.
    pub is_farsighted: bool,
}

impl Choice {
    /// The cell was provably empty and another was better, or the guard was certain.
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
    UsedUp {
        clue: Cell,
        shows: u8,
    },
    /// That number's treasures were certain to lie in other cells.
    Elsewhere {
        clue: Cell,
        shows: u8,
    },
    /// The cell was nearer to that number than any treasure is.
    TooNear {
        clue: Cell,
        shows: u8,
    },
    /// No one number, but all of them together, proved the cell empty.
    RuledOut,
    Likelier,
    /// With the better cell's chance of being a 0.
    Opening {
        chance: f32,
    },
    /// The same, for a corner.
    Corner {
        chance: f32,
    },
    /// With the share of the layouts that each dig rules out.
    Telling {
        own: f32,
        better: f32,
    },
    /// Only playing on from both shows the difference.
    Searched,
    /// The step was much riskier, with no life to spare.
    LastLife,
    KnownGuard,
    Risky,
    /// Numbered from 1.
    Towards {
        diamond: u8,
    },
    Locating,
    Detour,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// In the game.
    pub number: u32,
    /// The board as it was before the move.
    pub before: Seen,
    pub choice: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// No move cost enough to mention.
    Flawless,
    /// So many of the moves that were in doubt were as good as the coach's, or nearly.
    Sound { moves: usize, of: usize },
    /// This move of the game passed over a likelier cell for one that told more.
    Farsighted { number: u32 },
    /// So many treasures were dug when the numbers had proven them.
    Deduced { treasures: usize },
    /// No step took a risk that the coach would have gone round.
    Careful,
}

/// A move of a game, and the one that was made in its place at a second try.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// In the game.
    pub number: u32,
    pub was: Choice,
    pub now: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Same,
    /// As good as the coach's, or nearly.
    Best,
    Better,
    Alike,
    Worse,
}

impl Comparison {
    pub fn change(&self) -> Change {
        /// In moves.
        const ALIKE: f32 = 0.1;
        match self.was.cost - self.now.cost {
            _ if self.was.play == self.now.play => Change::Same,
            saved if saved > -ALIKE && self.now.better.is_none() => Change::Best,
            saved if saved > ALIKE => Change::Better,
            saved if saved > -ALIKE => Change::Alike,
            _ => Change::Worse,
        }
    }
}
