//! The results of a review, which the views show.

use super::Account;
use crate::coach::Choice;
use crate::game::{Ending, Outcome, Seen};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// This is `None` for a game that was abandoned.
    pub ending: Option<Ending>,
    /// There is one entry for each round that was begun. Only a championship has more than one.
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

    /// How many moves were not judged, because the review had reached its limits.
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
    /// The moves that were judged, which are as many as the review's limits allowed.
    pub moves: Vec<MoveReview>,
}

/// How the coach came by its par.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Par {
    /// The coach followed its own hints to the end.
    Hinted,
    /// The coach's budget ran out, and it finished with a quicker and weaker method.
    Hurried,
    /// The coach lost the hunt, and `par` is the steps that it had taken.
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveReview {
    /// The move's number in its round, counted from 1.
    pub number: u32,
    pub number_in_game: u32,
    pub choice: Choice,
    pub outcome: Outcome,
    /// The moves that this one's outcome saved, compared with what could be expected.
    pub luck: f32,
}

/// One move, with the board on which to show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// The move's number in the whole game.
    pub number: u32,
    /// The board as it was before the move.
    pub before: Seen,
    pub choice: Choice,
}

/// Something that a player did well in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Praise {
    /// Every move that was in doubt cost little.
    Flawless,
    /// Some of the moves that were in doubt cost little.
    Sound {
        /// How many cost little.
        moves: usize,
        /// How many were in doubt.
        of: usize,
    },
    /// A move passed over a likelier cell for the coach's choice, which told more.
    Farsighted {
        /// The move's number in the game.
        #[serde(rename = "move")]
        number: u32,
    },
    /// Several treasures were certain when they were dug.
    Deduced {
        /// How many were certain.
        treasures: usize,
    },
    /// No step of a hunt took a needless risk.
    Careful,
}

/// A move of a game, and the one that was made in its place at a second try.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The move's number in the whole game.
    pub number: u32,
    pub was: Choice,
    pub now: Choice,
}

/// How the move of a second try compares with the original one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The new move is the original one.
    Same,
    /// The new move is as good as the coach's, or nearly.
    Best,
    /// The new move costs less.
    Better,
    /// The two moves cost about as much.
    Alike,
    /// The new move costs more.
    Worse,
}

impl Comparison {
    pub fn change(&self) -> Change {
        /// Costs that differ by fewer moves than this count as alike.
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
