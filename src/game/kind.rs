//! Which game is played.
//!
//! A rule that differs by game is an exhaustive `match`, so that a new game does not compile until it
//! is handled. `KindForm` lists the variants without their data, for code that goes through all.

use std::fmt;

use strum::{EnumDiscriminants, VariantArray};

use super::{Setting, Variant, championship, duel, hunt};

/// A game and its setting. Scores compare within one kind, so each has a table of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumDiscriminants)]
#[strum_discriminants(name(KindForm), vis(pub(super)), derive(VariantArray))]
#[non_exhaustive]
pub enum Kind {
    /// One board of dig or hotcold.
    Field(Variant, Setting),
    /// Five boards in a row, scored as one game.
    Championship(Variant),
    /// A walk to five guarded diamonds.
    Hunt,
    /// One board of dig, which two players dig by turns.
    Duel(Setting),
}

/// What a game's score counts.
#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Digs,
    Steps,
}

/// How the players of a game are compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RankedBy {
    /// The fewer moves, the better. Such a game has top tens and averages, and can be raced.
    Score,
    /// Wins and losses change the players' ratings.
    Rating,
}

impl Kind {
    /// The duel that is played when no setting is given: 9 x 9, with 21 treasures.
    pub const USUAL_DUEL: Self = Self::Duel(duel::USUAL);

    /// What is played alone when no size is given.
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

    /// A sort key that puts the standard games first. It does not depend on results, so a list
    /// keeps its order.
    pub(crate) fn display_order(self) -> (bool, Self) {
        (!self.is_standard(), self)
    }

    /// The number of cells, over all of the game's boards.
    pub(crate) fn cells(self) -> u32 {
        let cells = |setting: Setting| setting.grid().area() as u32;
        match self {
            Self::Championship(variant) => championship::rounds(variant).map(cells).iter().sum(),
            Self::Field(..) | Self::Hunt | Self::Duel(_) => cells(self.setting()),
        }
    }

    /// Whether a good board can be told from a bad one before the first move.
    pub(crate) fn shows_clues_before_first_move(self) -> bool {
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

    pub(crate) fn ranked_by(self) -> RankedBy {
        match self {
            Self::Field(..) | Self::Championship(_) | Self::Hunt => RankedBy::Score,
            Self::Duel(_) => RankedBy::Rating,
        }
    }

    /// Whether two players share the board and take turns.
    pub(crate) fn is_duel(self) -> bool {
        match self {
            Self::Duel(_) => true,
            Self::Field(..) | Self::Championship(_) | Self::Hunt => false,
        }
    }

    /// Makes a duel, unless its number of treasures is even, which would allow a tie.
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

    /// What the numbers on the board mean. A hunt has no variant.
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

    /// The setting of the round that has this number, counted from 1.
    pub(crate) fn setting_of_round(self, number: u8) -> Setting {
        let Self::Championship(variant) = self else { return self.setting() };
        championship::rounds(variant)[usize::from(number.clamp(1, championship::ROUNDS) - 1)]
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
