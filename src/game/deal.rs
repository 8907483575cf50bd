//! A deal decides a game's layout, by a seed or by hand. Its cases are matched exhaustively, as
//! those of [`Kind`] are.

use std::fmt;

use strum::{EnumDiscriminants, VariantArray};

use super::{FieldLayout, HuntLayout, Kind, Setting, Side, Variant};

/// Everything that decides where things lie.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(DealForm), vis(pub(super)), derive(VariantArray))]
#[non_exhaustive]
pub enum Deal {
    /// The same seed deals the same game in every release, on every platform.
    Seeded(Kind, u64),
    /// A board of dig or hotcold whose treasures were placed by hand.
    Field(Variant, FieldLayout),
    /// A hunt whose diamonds and guards were placed by hand.
    Hunt(HuntLayout),
    /// The seeded duel with this setting and seed, for the player who digs second.
    SecondToDig(Setting, u64),
}

impl Deal {
    /// Which game this deals.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Seeded(kind, _) => *kind,
            Self::Field(variant, layout) => Kind::Field(*variant, layout.setting()),
            Self::Hunt(_) => Kind::Hunt,
            Self::SecondToDig(setting, _) => Kind::Duel(*setting),
        }
    }

    /// The seed, unless the layout was made by hand.
    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::Seeded(_, seed) | Self::SecondToDig(_, seed) => Some(*seed),
            Self::Field(..) | Self::Hunt(_) => None,
        }
    }

    /// The side that begins, if this is a duel.
    pub(crate) fn first_to_dig(&self) -> Option<Side> {
        match self {
            Self::Seeded(kind, _) => kind.is_duel().then_some(Side::Own),
            Self::SecondToDig(..) => Some(Side::Other),
            Self::Field(..) | Self::Hunt(_) => None,
        }
    }

    /// The same board for one player, which turns a duel into a game of dig.
    pub(crate) fn as_solo(&self) -> Self {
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
                let grid = layout.setting().grid();
                write!(f, "{} {} {} at", variant.as_str(), grid.rows(), grid.cols())?;
                layout.treasures().iter().try_for_each(|cell| write!(f, " {cell}"))
            }
            Self::Hunt(layout) => {
                f.write_str("hunt at")?;
                layout.pairs().try_for_each(|(diamond, guard)| write!(f, " {diamond}/{guard}"))
            }
        }
    }
}
