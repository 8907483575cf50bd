//! The fields that hold one of a few names. They are listed here, apart from their sources, so that
//! renaming a variant there cannot change the protocol.

use serde::Serialize;

use crate::matches::{self, challenge, duel, race};
use crate::{coach, game, hall, session};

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
    Activity from session::Stage { Menu, Playing, Ended, Racing, Duelling, Watching, Replaying }
    Cause from duel::Cause { Treasures, Time, Left }
    Change from coach::Change { Same, Best, Better, Alike, Worse }
    Closure from duel::Closure { Declined, Unanswered, Withdrawn, Deserted, TakenOver }
    Direction from game::Direction { Up, Down, Left, Right }
    Ending from game::Ending { Won, Lost }
    Farewell from session::Farewell { Quit, Idle, Kicked, Banned, Shutdown }
    Level from coach::Level { Easy, Medium, Hard }
    Outcome from game::Outcome { Treasure, Empty, Moved, Diamond, Caught }
    Par from coach::Par { Hinted, Hurried, Lost }
    Phase from race::Phase { Lobby, Running, Over }
    Presence from duel::Presence { Here, Away, Left }
    Status from race::Status { Waiting, Racing, Away, Won, Lost, Left, Unfinished }
    Try from challenge::Try { Untried, Playing, Over }
    Variant from game::Variant { Dig, Hotcold }
    WatchEnd from hall::WatchEnd { Left, Refused, Racing, InChallenge, PrivateDuel }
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

impl From<matches::Stakes> for Stakes {
    fn from(stakes: matches::Stakes) -> Self {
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
