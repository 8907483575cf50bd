//! Which game is played, and which layout it is dealt.
//!
//! Whatever differs by game is an exhaustive `match`, never a `_` or an `==`, so that a new game does
//! not compile until it is handled. The derived `Form`s list the cases, for code that goes through all.

use std::fmt;

use strum::{EnumDiscriminants, VariantArray};

use super::{Cell, Grid, HuntLayout, Setting, SettingError, Side, championship, duel, hunt};

/// What an empty cell tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumDiscriminants)]
#[strum_discriminants(name(VariantForm), vis(pub(super)), derive(VariantArray))]
#[non_exhaustive]
pub enum Variant {
    /// How many of its neighbours hold a treasure.
    Dig,
    /// How far the nearest treasure is.
    Hotcold,
}

impl Variant {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        VariantForm::VARIANTS.iter().map(|form| match form {
            VariantForm::Dig => Self::Dig,
            VariantForm::Hotcold => Self::Hotcold,
        })
    }

    /// Whether a number tells how far, and not how many.
    pub(crate) fn tells_distance(self) -> bool {
        match self {
            Self::Dig => false,
            Self::Hotcold => true,
        }
    }

    pub fn default_setting(self) -> Setting {
        match self {
            Self::Dig => Setting::known(8, 8, 10),
            Self::Hotcold => Setting::known(10, 10, 5),
        }
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Dig => "dig",
            Self::Hotcold => "hotcold",
        }
    }
}

/// A game and its setting. Scores compare within one kind, so each has a table of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumDiscriminants)]
#[strum_discriminants(name(KindForm), vis(pub(super)), derive(VariantArray))]
#[non_exhaustive]
pub enum Kind {
    Field(Variant, Setting),
    Championship(Variant),
    Hunt,
    Duel(Setting),
}

/// What a game's score counts.
#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Digs,
    Steps,
}

impl Kind {
    pub const USUAL_DUEL: Self = Self::Duel(duel::USUAL);

    /// What is played alone when no size is given.
    #[cfg(test)]
    pub(crate) fn standard() -> impl Iterator<Item = Self> {
        KindForm::VARIANTS.iter().flat_map(|form| match form {
            KindForm::Field => Variant::all().map(Self::default_field).collect(),
            KindForm::Championship => Variant::all().map(Self::Championship).collect(),
            KindForm::Hunt => vec![Self::Hunt],
            KindForm::Duel => Vec::new(),
        })
    }

    pub(crate) fn is_standard(self) -> bool {
        match self {
            Self::Field(variant, setting) => setting == variant.default_setting(),
            Self::Duel(setting) => setting == duel::USUAL,
            Self::Championship(_) | Self::Hunt => true,
        }
    }

    /// The standard games first. It does not change with the results, so a list holds still.
    pub(crate) fn order_for_people(self) -> (bool, Self) {
        (!self.is_standard(), self)
    }

    /// On all of its boards.
    pub(crate) fn cells(self) -> u32 {
        let cells = |setting: Setting| setting.grid().area() as u32;
        match self {
            Self::Championship(variant) => championship::rounds(variant).map(cells).iter().sum(),
            Self::Field(..) | Self::Hunt | Self::Duel(_) => cells(self.setting()),
        }
    }

    /// Whether a good board can be told from a bad one before the first move.
    pub(crate) fn tells_at_its_deal(self) -> bool {
        match self {
            Self::Hunt => true,
            Self::Field(..) | Self::Championship(_) | Self::Duel(_) => false,
        }
    }

    pub(crate) fn unit(self) -> Unit {
        match self {
            Self::Field(..) | Self::Championship(_) | Self::Duel(_) => Unit::Digs,
            Self::Hunt => Unit::Steps,
        }
    }

    pub(crate) fn has_rounds(self) -> bool {
        match self {
            Self::Championship(_) => true,
            Self::Field(..) | Self::Hunt | Self::Duel(_) => false,
        }
    }

    pub(crate) fn is_duel(self) -> bool {
        match self {
            Self::Duel(_) => true,
            Self::Field(..) | Self::Championship(_) | Self::Hunt => false,
        }
    }

    /// An even number of treasures could be tied for.
    pub(crate) fn duel(setting: Setting) -> Option<Self> {
        (setting.treasures() % 2 == 1).then_some(Self::Duel(setting))
    }

    pub(crate) fn default_field(variant: Variant) -> Self {
        Self::Field(variant, variant.default_setting())
    }

    /// The command that starts this game, without its setting.
    pub fn game(self) -> &'static str {
        match self {
            Self::Field(variant, _) => variant.as_str(),
            Self::Championship(_) => "championship",
            Self::Hunt => "hunt",
            Self::Duel(_) => "duel",
        }
    }

    pub fn variant(self) -> Option<Variant> {
        match self {
            Self::Field(variant, _) | Self::Championship(variant) => Some(variant),
            Self::Duel(_) => Some(Variant::Dig),
            Self::Hunt => None,
        }
    }

    /// The size of the first board, and how much there is to find on it.
    pub fn setting(self) -> Setting {
        match self {
            Self::Field(_, setting) | Self::Duel(setting) => setting,
            Self::Championship(variant) => championship::rounds(variant)[0],
            Self::Hunt => hunt::SETTING,
        }
    }

    /// How many treasures or diamonds the whole game holds.
    pub fn to_find(self) -> u16 {
        match self {
            Self::Championship(_) => self.setting().treasures() * u16::from(championship::ROUNDS),
            Self::Field(..) | Self::Hunt | Self::Duel(_) => self.setting().treasures(),
        }
    }
}

/// The command that starts this game: `dig 8 8 10`, `championship hotcold` or `hunt`.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game())?;
        match self {
            Self::Field(_, setting) | Self::Duel(setting) => write!(f, " {setting}"),
            Self::Championship(variant) => write!(f, " {}", variant.as_str()),
            Self::Hunt => Ok(()),
        }
    }
}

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
