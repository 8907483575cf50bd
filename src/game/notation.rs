//! Parses exactly what [`Kind`] and [`Deal`] display, as it is stored. The commands have a more
//! lenient parser for what people type.

use std::str::FromStr;

use strum::VariantArray;

use super::deal::DealForm;
use super::kind::KindForm;
use super::{Cell, Deal, FieldLayout, HuntLayout, Kind, Setting, Variant};

/// The text is not what a [`Kind`] or a [`Deal`] displays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not the written form of a game")]
#[non_exhaustive]
pub struct NotationError;

impl FromStr for Kind {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        parse_kind(&words(text)).ok_or(NotationError)
    }
}

impl FromStr for Deal {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        parse_deal(&words(text)).ok_or(NotationError)
    }
}

fn parse_kind(words: &[&str]) -> Option<Kind> {
    KindForm::VARIANTS.iter().find_map(|form| match form {
        KindForm::Field => {
            let [name, size @ ..] = words else { return None };
            Some(Kind::Field(parse_variant(name)?, parse_setting(size)?))
        }
        KindForm::Championship => {
            let ["championship", name] = words else { return None };
            parse_variant(name).map(Kind::Championship)
        }
        KindForm::Hunt => (words == ["hunt"]).then_some(Kind::Hunt),
        KindForm::Duel => Kind::duel(parse_setting(words.strip_prefix(&["duel"])?)?),
    })
}

fn parse_deal(words: &[&str]) -> Option<Deal> {
    DealForm::VARIANTS.iter().find_map(|form| match form {
        DealForm::Seeded => {
            let [game @ .., "seed", seed] = words else { return None };
            Some(Deal::Seeded(parse_kind(game)?, seed.parse().ok()?))
        }
        DealForm::Field => {
            let [name, rows, cols, "at", cells @ ..] = words else { return None };
            let cells = cells.iter().copied().map(parse_cell).collect::<Option<_>>()?;
            let layout = FieldLayout::new(rows.parse().ok()?, cols.parse().ok()?, cells).ok()?;
            Some(Deal::Field(parse_variant(name)?, layout))
        }
        DealForm::Hunt => {
            let ["hunt", "at", pairs @ ..] = words else { return None };
            let pairs = pairs.iter().map(|pair| {
                let (diamond, guard) = pair.split_once('/')?;
                parse_cell(diamond).zip(parse_cell(guard))
            });
            let pairs = pairs.collect::<Option<Vec<_>>>()?.try_into().ok()?;
            HuntLayout::new(pairs).ok().map(Deal::Hunt)
        }
        DealForm::SecondToDig => {
            let [game @ .., "seed", seed, "second"] = words else { return None };
            let Kind::Duel(setting) = parse_kind(game)? else { return None };
            Some(Deal::SecondToDig(setting, seed.parse().ok()?))
        }
    })
}

fn words(text: &str) -> Vec<&str> {
    text.split(' ').collect()
}

fn parse_setting(words: &[&str]) -> Option<Setting> {
    let [rows, cols, treasures] = <[&str; 3]>::try_from(words).ok()?.map(|n| n.parse().ok());
    Setting::new(rows?, cols?, treasures?).ok()
}

fn parse_variant(name: &str) -> Option<Variant> {
    Variant::all().find(|variant| variant.as_str() == name)
}

fn parse_cell(text: &str) -> Option<Cell> {
    let (row, col) = text.split_once(',')?;
    Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
}
