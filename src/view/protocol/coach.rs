//! The coach's odds and hints.

use std::sync::Arc;

use serde::Serialize;

use super::game::Cell;
use super::names::Why;
use super::values::serialize_as;
use crate::coach;
use crate::game::{self, Direction, Seen};

serialize_as!(BoardOdds => Odds, coach::Hint => Hint, game::Move => Aim);

/// The coach's odds, with the board that they are for.
#[derive(Clone, Debug)]
pub struct BoardOdds {
    pub seen: Arc<Seen>,
    pub odds: coach::Odds,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Odds {
    exact: bool,
    chances: Vec<Vec<Option<f64>>>,
}

/// A cell, or in a hunt a direction.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Aim {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    row: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    col: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    direction: Option<Direction>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Move {
    #[serde(flatten)]
    play: Aim,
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

impl From<&BoardOdds> for Odds {
    fn from(BoardOdds { seen, odds }: &BoardOdds) -> Self {
        let row = |row: &[Option<f32>]| row.iter().map(|chance| chance.map(number)).collect();
        let chances = odds.chances.chunks(seen.grid().cols().into()).map(row).collect();
        Self { exact: odds.exact, chances }
    }
}

impl From<&game::Move> for Aim {
    fn from(play: &game::Move) -> Self {
        let (row, col, direction) = match *play {
            game::Move::Dig(cell) => (Some(cell.row), Some(cell.col), None),
            game::Move::Step(direction) => (None, None, Some(direction)),
        };
        Self { row, col, direction }
    }
}

impl Move {
    pub fn new(play: game::Move, chance: f32) -> Self {
        Self { play: Aim::from(&play), chance: number(chance) }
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

/// The shortest decimal that stands for the value, not all the digits of its widening.
pub fn number(value: f32) -> f64 {
    value.to_string().parse().unwrap_or_default()
}
