//! The JSON names of enums whose variants carry data that the name leaves out.

use serde::Serialize;

use super::values::serialize_as;
use crate::{coach, game, matches};

serialize_as!(matches::Stakes => Stakes);

/// An enum that mirrors another without its data. A variant that is missing does not compile.
macro_rules! names {
    ($($name:ident from $source:ty { $($(#[$serde:meta])? $variant:ident),+ })+) => {$(
        #[derive(Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($(#[$serde])? $variant),+
        }

        impl From<&$source> for $name {
            fn from(source: &$source) -> Self {
                type Source = $source;
                match source {
                    $(Source::$variant { .. } => Self::$variant),+
                }
            }
        }

        impl From<$source> for $name {
            fn from(source: $source) -> Self {
                Self::from(&source)
            }
        }
    )+};
}

names! {
    Outcome from game::Outcome { Treasure, Empty, Moved, Diamond, Caught }
    Why from coach::Why {
        Forced, Certain, Likeliest, Informative, Opening, Searched, Towards, Locating, Detour
    }
}

/// Whether a game enters an average is told by `registered`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Stakes {
    Ranked,
    Practice,
    Helped,
    NoTable,
    Unstored,
    Race,
    Challenge,
    Duel,
}

impl From<&matches::Stakes> for Stakes {
    fn from(stakes: &matches::Stakes) -> Self {
        use matches::Stakes as S;
        match stakes {
            S::Ranked | S::Counted => Self::Ranked,
            S::Practice => Self::Practice,
            S::Helped | S::Forfeited => Self::Helped,
            S::NoTable => Self::NoTable,
            S::Unstored => Self::Unstored,
            S::Race(_) => Self::Race,
            S::Challenge(_) => Self::Challenge,
            S::Duel | S::RatedDuel => Self::Duel,
        }
    }
}
