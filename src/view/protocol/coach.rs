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

/// The coach's odds for a whole board.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Odds {
    /// Whether the chances are exact. They are an estimate otherwise.
    exact: bool,
    /// Each cell's chance of a treasure or a diamond, in rows from the top down. An open cell has
    /// null.
    chances: Vec<Vec<Option<f64>>>,
}

/// One cell's odds, with the game that they are for.
#[derive(Clone, Debug)]
pub struct ToldCellOdds {
    pub kind: game::Kind,
    pub odds: coach::CellOdds,
}

/// The coach's odds for one cell.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CellOdds {
    /// The cell's row.
    row: u8,
    /// The cell's column.
    col: u8,
    /// The cell's chance of a treasure or a diamond.
    chance: f64,
    /// Whether the chance is exact. It is an estimate otherwise.
    exact: bool,
    /// How many layouts fit what you have seen. It is null for an estimate, and from a million
    /// layouts on.
    layouts: Option<u32>,
    /// How many of those layouts have a treasure in the cell. It is null whenever `layouts` is.
    with_treasure: Option<u32>,
}

/// Where a move goes. A dig has a cell, and a step has a direction.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MoveTarget {
    /// The row of a dig.
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<u8>,
    /// The column of a dig.
    #[serde(skip_serializing_if = "Option::is_none")]
    col: Option<u8>,
    /// The direction of a step.
    #[serde(skip_serializing_if = "Option::is_none")]
    direction: Option<Direction>,
}

/// A dig or a step, with its odds.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Move {
    #[serde(flatten)]
    play: MoveTarget,
    /// A dig's chance of a treasure, or a step's chance of a guard.
    chance: f64,
}

/// The move that the coach advises, with the reason in `why`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Hint<'a> {
    #[serde(flatten)]
    play: Move,
    /// Whether the chance is exact. It is an estimate otherwise.
    exact: bool,
    #[serde(flatten)]
    why: Why,
    /// For each diamond, the cells where it can be. Only a hunt has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    diamonds: Option<&'a [Vec<Cell>]>,
    /// The cells that may hide a guard. Only a hunt has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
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
