//! Which layout a game is dealt. Its cases are matched exhaustively, as those of [`Kind`] are.

use std::fmt;

use strum::{EnumDiscriminants, VariantArray};

use super::{Cell, Grid, HuntLayout, Kind, Setting, SettingError, Side, Variant};

/// Everything that decides where things lie.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(DealForm), vis(pub(super)), derive(VariantArray))]
#[non_exhaustive]
pub enum Deal {
    /// The same seed deals the same game in every release, on every platform.
    Seeded(Kind, u64),
    Field(Variant, FieldLayout),
    Hunt(HuntLayout),
    /// The seeded duel from its other side.
    SecondToDig(Setting, u64),
}

impl Deal {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Seeded(kind, _) => *kind,
            Self::Field(variant, layout) => Kind::Field(*variant, layout.setting),
            Self::Hunt(_) => Kind::Hunt,
            Self::SecondToDig(setting, _) => Kind::Duel(*setting),
        }
    }

    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::Seeded(_, seed) | Self::SecondToDig(_, seed) => Some(*seed),
            Self::Field(..) | Self::Hunt(_) => None,
        }
    }

    /// Only in a duel.
    pub(crate) fn first_to_dig(&self) -> Option<Side> {
        match self {
            Self::Seeded(kind, _) => kind.is_duel().then_some(Side::Own),
            Self::SecondToDig(..) => Some(Side::Other),
            Self::Field(..) | Self::Hunt(_) => None,
        }
    }

    /// The same board for one player. That of a duel is one of dig.
    pub(crate) fn for_one(&self) -> Self {
        match (self.kind(), self.seed()) {
            (Kind::Duel(setting), Some(seed)) => {
                Self::Seeded(Kind::Field(Variant::Dig, setting), seed)
            }
            _ => self.clone(),
        }
    }
}

/// The command that deals this game again, if it is played alone.
impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seeded(kind, seed) => write!(f, "{kind} seed {seed}"),
            Self::SecondToDig(_, seed) => write!(f, "{} seed {seed} second", self.kind()),
            Self::Field(variant, layout) => {
                let grid = layout.setting.grid();
                write!(f, "{} {} {} at", variant.as_str(), grid.rows(), grid.cols())?;
                layout.treasures.iter().try_for_each(|cell| write!(f, " {cell}"))
            }
            Self::Hunt(layout) => {
                f.write_str("hunt at")?;
                layout.pairs().try_for_each(|(diamond, guard)| write!(f, " {diamond}/{guard}"))
            }
        }
    }
}

/// Treasures placed by hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldLayout {
    setting: Setting,
    treasures: Vec<Cell>,
}

/// The rule that a layout made by hand breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error("a cell is off the board")]
    OffBoard(Grid),
    #[error("{0} is used twice")]
    Shared(Cell),
    #[error("{0} is where the hunter starts")]
    OnStart(Cell),
    #[error("the guard at {0} is not next to its diamond")]
    GuardAway(Cell),
    #[error("guards wall in the diamond at {0}")]
    Unreachable(Cell),
}

impl FieldLayout {
    pub fn new(rows: u64, cols: u64, treasures: Vec<Cell>) -> Result<Self, LayoutError> {
        let grid = Setting::new(rows, cols, 1)?.grid();
        check_apart(grid, treasures.iter().copied())?;
        Ok(Self { setting: Setting::new(rows, cols, treasures.len() as u64)?, treasures })
    }

    pub fn setting(&self) -> Setting {
        self.setting
    }

    pub fn treasures(&self) -> &[Cell] {
        &self.treasures
    }
}

/// Checks that each of the cells is on the board, and that no two are the same.
pub(super) fn check_apart(
    grid: Grid,
    cells: impl Iterator<Item = Cell>,
) -> Result<(), LayoutError> {
    let mut used = vec![false; grid.area()];
    for cell in cells {
        if !grid.contains(cell) {
            return Err(LayoutError::OffBoard(grid));
        }
        if std::mem::replace(&mut used[grid.index(cell)], true) {
            return Err(LayoutError::Shared(cell));
        }
    }
    Ok(())
}
