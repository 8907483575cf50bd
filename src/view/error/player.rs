//! Errors that concern finding or watching another player.

use crate::hall::{WatchEnd, WatchError};
use crate::ids::PlayerId;
use crate::players::LookupError;
use crate::view::text::{Describe, Writer, joined, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum PlayerError {
    NoSuchPlayer,
    SeveralPlayers(Vec<PlayerId>),
    NotYourself,
    NoSuchClass,
    ClassOnly,
    PrivateHistory,
    NotWatchable(WatchEnd),
    TooManyWatchers,
    OnlyWatching,
}

impl Describe for PlayerError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::NoSuchPlayer => say!(out, "error-no-such-player"),
            Self::SeveralPlayers(ids) => {
                let numbers = joined(ids.iter().map(|id| format!("#{id}")), ", ");
                say!(out, "error-several-players", numbers);
            }
            Self::NotYourself => say!(out, "error-not-yourself"),
            Self::NoSuchClass => say!(out, "error-no-such-class"),
            Self::ClassOnly => say!(out, "error-class-only"),
            Self::PrivateHistory => say!(out, "error-private-history"),
            Self::NotWatchable(why) => out.why_not_watchable(*why),
            Self::TooManyWatchers => say!(out, "error-too-many-watchers"),
            Self::OnlyWatching => say!(out, "error-only-watching"),
        }
    }
}

impl From<LookupError> for PlayerError {
    fn from(error: LookupError) -> Self {
        match error {
            LookupError::Nobody => Self::NoSuchPlayer,
            LookupError::Several(ids) => Self::SeveralPlayers(ids),
        }
    }
}

impl From<WatchError> for PlayerError {
    fn from(error: WatchError) -> Self {
        match error {
            WatchError::Ended(why) => Self::NotWatchable(why),
            WatchError::Crowded => Self::TooManyWatchers,
        }
    }
}
