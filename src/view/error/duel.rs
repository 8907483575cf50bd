//! Errors that concern duels and invitations.

use crate::hall::PairingError;
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum DuelError {
    /// Too many duels are open.
    TooManyDuels,
    /// The player is busy, refuses invitations, or has had enough of them for now.
    NotInvitable,
    /// You have no invitation to decline.
    NoInvitation,
    /// You cannot dig before you have an opponent.
    NoOpponent,
    /// You cannot dig during the opponent's turn.
    NotYourTurn,
    /// Another duel, a replay or a review has to wait until your duel is over.
    InDuel,
}

impl Describe for DuelError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::TooManyDuels => say!(out, "error-too-many-duels"),
            Self::NotInvitable => say!(out, "error-not-invitable"),
            Self::NoInvitation => say!(out, "error-no-invitation"),
            Self::NoOpponent => say!(out, "error-no-opponent"),
            Self::NotYourTurn => say!(out, "error-not-your-turn"),
            Self::InDuel => say!(out, "error-in-duel"),
        }
    }
}

impl From<PairingError> for DuelError {
    fn from(error: PairingError) -> Self {
        match error {
            PairingError::TooManyDuels => Self::TooManyDuels,
            PairingError::Uninvitable => Self::NotInvitable,
        }
    }
}
