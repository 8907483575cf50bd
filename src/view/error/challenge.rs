//! Errors that concern challenges and homework.

use crate::hall::AmendError;
use crate::matches::challenge::MAX_GAMES;
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum ChallengeError {
    /// No challenge has that code. `join` answers any unknown code with `no_such_race` instead.
    NoSuchChallenge,
    /// A player may have 5 challenges open at once, and the server 1,000.
    TooManyChallenges,
    /// A challenge is open for 1 s to 30 days.
    BadDuration,
    /// A challenge has 1 to 200 games.
    BadGames,
    // The number is how many games the challenge has for each player.
    /// You have had your one try, or have played the last of your own boards.
    AlreadyPlayed(u32),
    /// The challenge has closed. It takes no new try, and no move in a try that is overdue.
    ChallengeClosed,
    /// The host cannot change a challenge that is over for good.
    BoardTold,
    /// A daily board lasts for its day, so the host cannot extend, close or withdraw it.
    DailyFixed,
    /// The host cannot give a try back in a closed challenge, since the new try could not be
    /// played.
    ExtendFirst,
    /// The host cannot give that player a try back, since they have none that has ended.
    NoTry,
    /// A try takes no move while the disk is not storing.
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
