//! Errors that concern tournaments, and the list of past champions.

use crate::players::RoomCode;
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum TournamentError {
    /// Too many tournaments are open.
    TooManyTournaments,
    /// A tournament cannot start with fewer than two players.
    TooFewPlayers,
    /// The command has to wait until the tournament is over.
    TournamentRunning,
    /// The command needs a tournament that is running.
    TournamentNotRunning,
    /// The tournament takes no more players.
    TooLate(RoomCode),
    /// You cannot move, since you have no duel now.
    NoDuelNow,
    /// A tournament's room keeps its board, so its `again` takes no game.
    BoardFixed,
    /// No tournament or series with that code has ended.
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
