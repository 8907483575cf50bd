//! Errors that concern duels and invitations.

use crate::hall::PairingError;
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum DuelError {
    TooManyDuels,
    NotInvitable,
    NoInvitation,
    NoOpponent,
    NotYourTurn,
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
