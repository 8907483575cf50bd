//! Errors that concern challenges and homework.

use crate::hall::AmendError;
use crate::matches::challenge::MAX_GAMES;
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ChallengeError {
    NoSuchChallenge,
    TooManyChallenges,
    BadDuration,
    BadGames,
    /// The number is how many games the challenge has for each player.
    AlreadyPlayed(u32),
    ChallengeClosed,
    BoardTold,
    DailyFixed,
    ExtendFirst,
    NoTry,
    TryPaused,
}

impl Describe for ChallengeError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::NoSuchChallenge => say!(out, "error-no-such-challenge"),
            Self::TooManyChallenges => say!(out, "error-too-many-challenges"),
            Self::BadDuration => say!(out, "error-bad-duration"),
            Self::BadGames => say!(out, "error-bad-games", most = MAX_GAMES),
            Self::AlreadyPlayed(1) => say!(out, "error-already-played"),
            Self::AlreadyPlayed(games) => say!(out, "error-all-played", games),
            Self::ChallengeClosed => say!(out, "error-challenge-closed"),
            Self::BoardTold => say!(out, "error-board-told"),
            Self::DailyFixed => say!(out, "error-daily-fixed"),
            Self::ExtendFirst => say!(out, "error-extend-first"),
            Self::NoTry => say!(out, "error-no-try"),
            Self::TryPaused => say!(out, "error-try-paused"),
        }
    }
}

impl From<AmendError> for ChallengeError {
    fn from(error: AmendError) -> Self {
        match error {
            AmendError::Final => Self::BoardTold,
            AmendError::Closed => Self::ChallengeClosed,
            AmendError::Daily => Self::DailyFixed,
            AmendError::TooLong => Self::BadDuration,
            AmendError::NotExtended => Self::ExtendFirst,
            AmendError::NoTry => Self::NoTry,
        }
    }
}
