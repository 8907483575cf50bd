//! The two games that are played by digging.

use strum::{EnumDiscriminants, VariantArray};

use super::Setting;

/// What the number in an empty cell means.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumDiscriminants, serde::Serialize,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum_discriminants(name(VariantForm), vis(pub(super)), derive(VariantArray))]
#[non_exhaustive]
pub enum Variant {
    /// The number is how many of the cell's eight neighbours hold a treasure.
    Dig,
    /// The number is the distance in steps to the nearest treasure.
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

    /// The setting that is played when none is given.
    pub fn default_setting(self) -> Setting {
        match self {
            Self::Dig => Setting::known(8, 8, 10),
            Self::Hotcold => Setting::known(10, 10, 5),
        }
    }

    /// The command that starts this game: `dig` or `hotcold`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Dig => "dig",
            Self::Hotcold => "hotcold",
        }
    }
}
