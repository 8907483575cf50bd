//! Events that bring the coach's advice and reviews.

use serde::Serialize;

use crate::coach::{Comparison, DuelLesson, Hint, Lesson};
use crate::game::{Kind, Move};
use crate::view::protocol::{BoardOdds, ReviewedDuel, ReviewedGame};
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
    Hint(Box<Hint>),
    Review(Box<ReviewedGame>),
    Lesson(Box<Lesson>),
    DuelReview(Box<ReviewedDuel>),
    DuelLesson(Box<DuelLesson>),
    /// The game's next move is a second try at the move that `was` made.
    Retrying {
        #[serde(rename = "move")]
        number: u32,
        was: Move,
    },
    Compared(Box<Comparison>),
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
            Self::Hint(hint) => out.hint(hint),
            Self::Review(game) => out.review(game.kind, &game.review),
            Self::Lesson(lesson) => out.lesson(lesson),
            Self::DuelReview(duel) => out.duel_review(&duel.review),
            Self::DuelLesson(lesson) => out.duel_lesson(lesson),
            Self::Retrying { number, was } => {
                say!(out, "page-retrying", number, was = move_text(*was, out.lang))
            }
            Self::Compared(comparison) => out.comparison(comparison),
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::Review(_) | Self::Lesson(_) | Self::DuelReview(_) | Self::DuelLesson(_) => {
                Placement::Drawn
            }
            Self::Unranking { .. } => Placement::Question,
            _ => Placement::Message,
        }
    }
}
