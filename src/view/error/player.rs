//! Errors that concern finding or watching another player.

use crate::hall::{WatchEnd, WatchError};
use crate::ids::PlayerId;
use crate::players::LookupError;
use crate::view::text::{Describe, Writer, joined, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum PlayerError {
    /// No player has that name or id.
    NoSuchPlayer,
    /// Several players have that name. Name one of them as `#id`.
    SeveralPlayers(Vec<PlayerId>),
    /// The command is for another player, and you have named yourself.
    NotYourself,
    /// No class has that name.
    NoSuchClass,
    /// Only the class and the host [may see](protocol.md#who-may-see-what) that, and only the class
    /// may join it.
    ClassOnly,
    /// Only the pupil and the host [may see](protocol.md#who-may-see-what) a pupil's history.
    PrivateHistory,
    /// The player has left, refuses spectators, or is in a race or a challenge. A duel cannot be
    /// watched either if the opponent refuses.
    NotWatchable(WatchEnd),
    /// The player has as many spectators as one player may have.
    TooManyWatchers,
    /// You cannot move while you watch, or in a replay.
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
