//! Reads back exactly what [`Kind`] and [`Deal`] display. What people type is the commands' job.

use std::str::FromStr;

use super::{Cell, Deal, FieldLayout, HuntLayout, Kind, Setting, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not the written form of a game")]
#[non_exhaustive]
pub struct NotationError;

impl FromStr for Kind {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        kind(text).ok_or(NotationError)
    }
}

impl FromStr for Deal {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        deal(text).ok_or(NotationError)
    }
}

fn kind(text: &str) -> Option<Kind> {
    match text.split(' ').collect::<Vec<&str>>()[..] {
        ["hunt"] => Some(Kind::Hunt),
        ["championship", name] => variant(name).map(Kind::Championship),
        [name, rows, cols, treasures] => {
            let [rows, cols, treasures] = [rows, cols, treasures].map(|n| n.parse().ok());
            Some(Kind::Field(variant(name)?, Setting::new(rows?, cols?, treasures?).ok()?))
        }
        _ => None,
    }
}

fn deal(text: &str) -> Option<Deal> {
    if let Some((game, seed)) = text.split_once(" seed ") {
        return Some(Deal::Seeded(kind(game)?, seed.parse().ok()?));
    }
    match text.split(' ').collect::<Vec<&str>>()[..] {
        ["hunt", "at", ref pairs @ ..] => {
            let pairs = pairs.iter().map(|pair| {
                let (diamond, guard) = pair.split_once('/')?;
                cell(diamond).zip(cell(guard))
            });
            let pairs = pairs.collect::<Option<Vec<_>>>()?.try_into().ok()?;
            HuntLayout::new(pairs).ok().map(Deal::Hunt)
        }
        [name, rows, cols, "at", ref cells @ ..] => {
            let cells = cells.iter().copied().map(cell).collect::<Option<_>>()?;
            let layout = FieldLayout::new(rows.parse().ok()?, cols.parse().ok()?, cells).ok()?;
            Some(Deal::Field(variant(name)?, layout))
        }
        _ => None,
    }
}

fn variant(name: &str) -> Option<Variant> {
    [Variant::Dig, Variant::Hotcold].into_iter().find(|variant| variant.as_str() == name)
}

fn cell(text: &str) -> Option<Cell> {
    let (row, col) = text.split_once(',')?;
    Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
}
