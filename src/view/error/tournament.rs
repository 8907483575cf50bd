//! Errors that concern tournaments, and the list of past champions.

use crate::players::RoomCode;
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum TournamentError {
    TooManyTournaments,
    TooFewPlayers,
    TournamentRunning,
    TournamentNotRunning,
    TooLate(RoomCode),
    NoDuelNow,
    BoardFixed,
    NoSuchFinal,
}

impl Describe for TournamentError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::TooManyTournaments => say!(out, "error-too-many-tournaments"),
            Self::TooFewPlayers => say!(out, "error-too-few-players"),
            Self::TournamentRunning => say!(out, "error-tournament-running"),
            Self::TournamentNotRunning => say!(out, "error-tournament-not-running"),
            Self::TooLate(code) => say!(out, "error-too-late", code),
            Self::BoardFixed => say!(out, "error-board-fixed"),
            Self::NoDuelNow => say!(out, "error-no-duel-now"),
            Self::NoSuchFinal => say!(out, "error-no-such-final"),
        }
    }
}
