//! Events that bring the coach's advice and reviews.

use serde::Serialize;

use crate::coach::{Comparison, DuelLesson, Hint, Lesson};
use crate::game::{Kind, Move};
use crate::ids::GameId;
use crate::players::Name;
use crate::view::protocol::{BoardOdds, ReviewedDuel, ReviewedGame, ToldCellOdds};
use crate::view::text::{Describe, Placement, Writer, move_text, say};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum CoachEvent {
    /// Warns that help would unrank the game, which would then enter the average as `counts_as`.
    Unranking {
        counts_as: Option<u32>,
    },
    Odds(BoardOdds),
    CellOdds(ToldCellOdds),
    Hint(Box<Hint>),
    Review(Box<ReviewedGame>),
    Lesson(Box<Lesson>),
    DuelReview(Box<ReviewedDuel>),
    DuelLesson {
        #[serde(flatten)]
        lesson: Box<DuelLesson>,
        /// The player from whose side the duel is seen, unless that is the asker.
        whose: Option<Name>,
    },
    /// The game's next move is a second try at the move that `was` made.
    Retrying {
        #[serde(rename = "move")]
        number: u32,
        was: Move,
    },
    Compared(Box<Comparison>),
    /// In practice with the coach, this judges the move that has just been made.
    Comment(Box<Lesson>),
    /// The game's next move is a second try at a mistake in an earlier one.
    Puzzle {
        game_id: GameId,
        #[serde(rename = "move")]
        number: u32,
    },
    PuzzleAnswer {
        solved: bool,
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
