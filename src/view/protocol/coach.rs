//! The JSON form of the coach's odds and hints.

use std::sync::Arc;

use serde::Serialize;

use super::values::serialize_as;
use crate::coach::{self, Layouts, Why};
use crate::game::{self, Cell, Direction, Seen};

serialize_as!(
    BoardOdds => Odds,
    ToldCellOdds => CellOdds,
    coach::Hint => Hint<'_>,
    game::Move => MoveTarget
);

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

/// One cell's odds, with the game that they are for.
#[derive(Clone, Debug)]
pub struct ToldCellOdds {
    pub kind: game::Kind,
    pub odds: coach::CellOdds,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CellOdds {
    row: u8,
    col: u8,
    chance: f64,
    exact: bool,
    layouts: Option<u32>,
    with_treasure: Option<u32>,
}

/// Where a move goes: a dig has a cell, and a step has a direction.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveTarget {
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
    play: MoveTarget,
    chance: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint<'a> {
    #[serde(flatten)]
    play: Move,
    exact: bool,
    #[serde(flatten)]
    why: Why,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    diamonds: Option<&'a [Vec<Cell>]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    guards: Option<&'a [Cell]>,
}

impl From<&BoardOdds> for Odds {
    fn from(BoardOdds { seen, odds }: &BoardOdds) -> Self {
        let row = |row: &[Option<f32>]| row.iter().map(|chance| chance.map(decimal)).collect();
        let chances = odds.chances.chunks(seen.grid().cols().into()).map(row).collect();
        Self { exact: odds.exact, chances }
    }
}

impl From<&ToldCellOdds> for CellOdds {
    fn from(told: &ToldCellOdds) -> Self {
        let coach::CellOdds { cell: Cell { row, col }, chance, layouts } = told.odds;
        let exact = layouts != Layouts::Uncounted;
        let (layouts, with_treasure) = match layouts {
            Layouts::Few { all, with_treasure } => (Some(all), Some(with_treasure)),
            Layouts::Many { .. } | Layouts::Uncounted => (None, None),
        };
        Self { row, col, chance: decimal(chance), exact, layouts, with_treasure }
    }
}

impl From<&game::Move> for MoveTarget {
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
        Self { play: MoveTarget::from(&play), chance: decimal(chance) }
    }
}

impl<'a> From<&'a coach::Hint> for Hint<'a> {
    fn from(hint: &'a coach::Hint) -> Self {
        Self {
            play: Move::new(hint.play, hint.chance),
            exact: hint.exact,
            why: hint.why,
            diamonds: hint.hunt.as_ref().map(|notes| &notes.diamonds[..]),
            guards: hint.hunt.as_ref().map(|notes| &notes.guards[..]),
        }
    }
}

/// Widens by way of the shortest decimal, so that 0.1 is not written as 0.10000000149011612.
pub fn decimal(value: f32) -> f64 {
    value.to_string().parse().unwrap_or_default()
}
