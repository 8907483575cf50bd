//! Events that bring the coach's advice and reviews.

use serde::Serialize;

use crate::coach::{Comparison, DuelLesson, Hint, Lesson};
use crate::game::{Kind, Move};
use crate::ids::GameId;
use crate::players::Name;
use crate::view::protocol::{BoardOdds, ReviewedDuel, ReviewedGame, ToldCellOdds};
use crate::view::text::{Describe, Placement, Writer, move_text, say};

/// # The coach
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum CoachEvent {
    /// A yes to `confirm` would make your game unranked, since the coach would help.
    Unranking {
        /// What the game would count as in your average, or null.
        counts_as: Option<u32>,
    },
    /// The coach answers `odds` with each cell's chance.
    Odds(BoardOdds),
    /// The coach answers `odds ROW COL` with one cell's chance.
    CellOdds(ToldCellOdds),
    /// The coach answers `hint` with its best move.
    Hint(Box<Hint>),
    /// The coach answers `review` for a game that is no duel.
    Review(Box<ReviewedGame>),
    /// The coach answers `review N` for a game that is no duel.
    Lesson(Box<Lesson>),
    /// The coach answers `review` for a duel.
    DuelReview(Box<ReviewedDuel>),
    /// The coach answers `review N` for a duel.
    DuelLesson {
        #[serde(flatten)]
        lesson: Box<DuelLesson>,
        /// The name of the player from whose side the duel is seen, or null if that is you.
        whose: Option<Name>,
    },
    /// Your next move is a second try. This follows `started` for as long as that move is still to
    /// be made.
    Retrying {
        /// The move's number in the game.
        #[serde(rename = "move")]
        number: u32,
        /// The move that was first made.
        was: Move,
    },
    /// The coach compares your second try with the first. This follows that move, and also a return
    /// to the game while it still runs. It does not come if the coach is busy.
    Compared(Box<Comparison>),
    /// The coach judges your move. This follows each line of moves in `practice`, unless the coach
    /// is busy. Of a line of steps, it takes the costliest of the last ten.
    Comment(Box<Lesson>),
    /// Your next move is a second try at a mistake of yours. In a puzzle, this takes the place of
    /// `retrying`.
    Puzzle {
        /// The game that the puzzle comes from.
        game_id: GameId,
        /// The move's number in that game.
        #[serde(rename = "move")]
        number: u32,
    },
    /// The coach judges your answer to a puzzle. This takes the place of `compared`.
    PuzzleAnswer {
        /// Whether you have solved the puzzle.
        solved: bool,
        /// The days until the puzzle comes back, or null if it is solved.
        again_in_days: Option<u32>,
        #[serde(flatten)]
        comparison: Box<Comparison>,
    },
}

impl Describe for CoachEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::Unranking { counts_as } => {
                say!(out, "event-unranking");
                if let Some(score) = counts_as {
                    say!(out, "event-counts-as", score);
                }
            }
            Self::Odds(board) if board.seen.kind == Kind::Hunt => say!(out, "odds-hunt"),
            Self::Odds(board) if board.odds.exact => say!(out, "odds-exact"),
            Self::Odds(_) => say!(out, "odds-estimated"),
            Self::CellOdds(told) => out.cell_odds(told.kind, told.odds),
            Self::Hint(hint) => out.hint(hint),
            Self::Review(game) => out.review(game),
            Self::Lesson(lesson) => out.lesson(lesson),
            Self::DuelReview(duel) => out.duel_review(duel),
            Self::DuelLesson { lesson, whose } => out.duel_lesson(lesson, whose.as_ref()),
            Self::Retrying { number, was } => {
                say!(out, "page-retrying", number, was = move_text(*was, out.lang))
            }
            Self::Compared(comparison) => out.comparison(comparison),
            Self::Comment(lesson) => out.comment(lesson),
            Self::Puzzle { .. } => say!(out, "page-puzzle-about"),
            Self::PuzzleAnswer { again_in_days, comparison, .. } => {
                out.puzzle_answer(comparison, *again_in_days)
            }
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::Review(_) | Self::Lesson(_) | Self::DuelReview(_) | Self::DuelLesson { .. } => {
                Placement::Drawn
            }
            Self::Unranking { .. } => Placement::Question,
            _ => Placement::Message,
        }
    }
}
