//! Errors that concern a name, a key or a pass.

use crate::hall::ClaimError;
use crate::players::{Name, NameError};
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum AccountError {
    BadName(NameError),
    NameNeeded,
    NameIsCommand(Name),
    NameTaken,
    NameFixed,
    AlreadyRegistered,
    RegisterFull,
    TooManyPlayers,
    RegisterFirst,
    MembersOnly,
    /// A key is void if it worked until the host replaced it or erased its player.
    WrongKey {
        is_void: bool,
    },
    PassEnded,
    SharedComputer,
    HasKey,
}

impl Describe for AccountError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::BadName(error) => out.bad_name(*error),
            Self::NameNeeded => say!(out, "error-name-needed"),
            Self::NameIsCommand(word) => say!(out, "error-name-is-command", word),
            Self::NameTaken => say!(out, "error-name-taken"),
            Self::NameFixed => say!(out, "error-name-fixed"),
            Self::AlreadyRegistered => say!(out, "error-already-registered"),
            Self::RegisterFull => say!(out, "error-register-full"),
            Self::TooManyPlayers => say!(out, "error-too-many-players"),
            Self::RegisterFirst => say!(out, "error-register-first"),
            Self::MembersOnly => say!(out, "error-members-only"),
            Self::WrongKey { is_void: false } => say!(out, "error-wrong-key"),
            Self::WrongKey { is_void: true } => say!(out, "error-void-key"),
            Self::PassEnded => say!(out, "error-pass-ended"),
            Self::SharedComputer => say!(out, "error-shared-computer"),
            Self::HasKey => say!(out, "error-has-key"),
        }
    }
}

impl From<ClaimError> for AccountError {
    fn from(error: ClaimError) -> Self {
        match error {
            ClaimError::Taken => Self::NameTaken,
            ClaimError::Full => Self::RegisterFull,
        }
    }
}
