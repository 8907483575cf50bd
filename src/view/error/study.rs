//! Errors that concern replays, reviews and the coach.

use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum StudyError {
    NoSuchRank,
    NoReplay,
    NoSuchGame,
    SecretGame,
    PrivateGame,
    NotReplaying,
    NoFinishedGame,
    GameNotOver,
    /// The number is how many moves the game has.
    NoSuchMove(usize),
    CoachBarred,
    CoachBusy,
    NoSecondTry,
    NoCosts,
    NoPuzzle,
}

impl Describe for StudyError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::NoSuchRank => say!(out, "error-no-such-rank"),
            Self::NoReplay => say!(out, "error-no-replay"),
            Self::NoSuchGame => say!(out, "error-no-such-game"),
            Self::SecretGame => say!(out, "error-secret-game"),
            Self::PrivateGame => say!(out, "error-private-game"),
            Self::NotReplaying => say!(out, "error-not-replaying"),
            Self::NoFinishedGame => say!(out, "error-no-finished-game"),
            Self::GameNotOver => say!(out, "error-game-not-over"),
            Self::NoSuchMove(moves) => say!(out, "error-no-such-move", moves),
            Self::CoachBarred => say!(out, "error-coach-barred"),
            Self::CoachBusy => say!(out, "error-coach-busy"),
            Self::NoSecondTry => say!(out, "error-no-second-try"),
            Self::NoCosts => say!(out, "error-no-costs"),
            Self::NoPuzzle => say!(out, "error-no-puzzle"),
        }
    }
}
