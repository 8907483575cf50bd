//! The coach's answers.

use serde::Serialize;

use super::game::{Cell, Met};
use super::names::{Direction, Par, Why};
use crate::coach::{self, MoveReview, RoundReview};
use crate::game::{self, Ending, Grid};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Odds {
    exact: bool,
    chances: Vec<Vec<Option<f64>>>,
}

/// A cell, or in a hunt a direction.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Move {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    row: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    col: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    direction: Option<Direction>,
    chance: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    #[serde(flatten)]
    play: Move,
    exact: bool,
    why: Why,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    clue: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    diamond: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    diamonds: Option<Vec<Vec<Cell>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    guards: Option<Vec<Cell>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    result: Conclusion,
    score: u32,
    par: u32,
    par_kind: Par,
    luck: f64,
    left_out: u32,
    rounds: Vec<ReviewedRound>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Conclusion {
    Won,
    Lost,
    Abandoned,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReviewedRound {
    score: u32,
    par: u32,
    luck: f64,
    moves: Vec<ReviewedMove>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReviewedMove {
    #[serde(flatten)]
    met: Met,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    direction: Option<Direction>,
    number: u32,
    chance: f64,
    exact: bool,
    wasted: bool,
    better: Option<Move>,
}

impl Odds {
    pub fn new(grid: Grid, odds: &coach::Odds) -> Self {
        let row = |row: &[Option<f32>]| row.iter().map(|chance| chance.map(number)).collect();
        let chances = odds.chances.chunks(grid.cols().into()).map(row).collect();
        Self { exact: odds.exact, chances }
    }
}

impl Move {
    fn new(play: game::Move, chance: f32) -> Self {
        let (row, col, direction) = match play {
            game::Move::Dig(cell) => (Some(cell.row), Some(cell.col), None),
            game::Move::Step(direction) => (None, None, Some(direction.into())),
        };
        Self { row, col, direction, chance: number(chance) }
    }
}

impl From<&coach::Hint> for Hint {
    fn from(hint: &coach::Hint) -> Self {
        let cells = |cells: &Vec<game::Cell>| cells.iter().copied().map(Cell::from).collect();
        let (clue, diamond) = match hint.why {
            coach::Why::Forced { clue, .. } => (Some(clue.into()), None),
            coach::Why::Towards { diamond } => (None, Some(diamond)),
            _ => (None, None),
        };
        Self {
            play: Move::new(hint.play, hint.chance),
            exact: hint.exact,
            why: hint.why.into(),
            clue,
            diamond,
            diamonds: hint.hunt.as_ref().map(|notes| notes.diamonds.iter().map(cells).collect()),
            guards: hint.hunt.as_ref().map(|notes| cells(&notes.guards)),
        }
    }
}

impl From<&coach::Review> for Review {
    fn from(review: &coach::Review) -> Self {
        Self {
            result: match review.ending {
                Some(Ending::Won) => Conclusion::Won,
                Some(Ending::Lost) => Conclusion::Lost,
                None => Conclusion::Abandoned,
            },
            score: review.score,
            par: review.par,
            par_kind: review.par_kind.into(),
            luck: number(review.luck),
            left_out: review.left_out,
            rounds: review.rounds.iter().map(ReviewedRound::from).collect(),
        }
    }
}

impl From<&RoundReview> for ReviewedRound {
    fn from(round: &RoundReview) -> Self {
        let moves = round.moves.iter().map(ReviewedMove::from).collect();
        Self { score: round.score, par: round.par, luck: number(round.luck), moves }
    }
}

impl From<&MoveReview> for ReviewedMove {
    fn from(review: &MoveReview) -> Self {
        let Move { direction, chance, .. } = Move::new(review.play, review.chance);
        Self {
            met: review.outcome.into(),
            direction,
            number: review.number,
            chance,
            exact: review.exact,
            wasted: review.wasted,
            better: review.better.map(|(play, chance)| Move::new(play, chance)),
        }
    }
}

/// The shortest decimal that stands for the value, not all the digits of its widening.
fn number(value: f32) -> f64 {
    value.to_string().parse().unwrap_or_default()
}
