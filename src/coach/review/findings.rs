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
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Par {
    /// The coach followed its own hints to the end.
    Hinted,
    /// The coach's budget ran out, and it finished with a quicker and weaker method.
    Hurried,
    /// The coach lost the hunt, and par is the steps that it had taken.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Praise {
    /// No move cost enough to mention.
    Flawless,
    /// So many of the moves that were in doubt were as good as the coach's, or nearly.
    Sound { moves: usize, of: usize },
    /// This move of the game passed over a likelier cell for one that told more.
    Farsighted {
        #[serde(rename = "move")]
        number: u32,
    },
    /// So many treasures were dug when the numbers had proven them.
    Deduced { treasures: usize },
    /// No step took a risk that the coach would have gone round.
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

/// How the move of a retry compares with the original one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// It is the same move.
    Same,
    /// It is as good as the coach's, or nearly.
    Best,
    Better,
    Alike,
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
