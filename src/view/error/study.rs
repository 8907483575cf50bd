//! Errors that concern replays, reviews and the coach.

use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum StudyError {
    /// The list has no result at that rank.
    NoSuchRank,
    /// The listed result has left the record.
    NoReplay,
    /// No game that has ended has that id.
    NoSuchGame,
    /// The game's race still runs, or its challenge can still be played.
    SecretGame,
    /// The game is in no top ten, and it is a pupil's or its player refuses spectators.
    PrivateGame,
    /// No replay is open.
    NotReplaying,
    /// You have no game to replay or review yet.
    NoFinishedGame,
    /// A review has to wait until your game, or the whole race, has ended.
    GameNotOver,
    // The number is how many moves the game has.
    /// The game has no move with the number that `review` or `retry` was given.
    NoSuchMove(usize),
    /// The coach gives no advice in a race, a duel or a challenge, or while you watch.
    CoachBarred,
    /// The coach is busy. Ask again in a moment.
    CoachBusy,
    /// A duel has no `retry`.
    NoSecondTry,
    /// That game [gets no cost](rankings.md#skill), so it has no ranking by skill and no challenge
    /// with boards of each player's own.
    NoCosts,
    /// None of your mistakes is due as a puzzle.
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
