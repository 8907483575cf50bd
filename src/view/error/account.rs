//! Errors that concern a name, a key or a pass.

use crate::hall::ClaimError;
use crate::players::{Name, NameError};
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum AccountError {
    /// The name is not allowed. The error's `message` says why.
    BadName(NameError),
    /// The line is no answer to the question `name`.
    NameNeeded,
    /// The answer to the question `name` is a command's word, such as `again`. `name again` takes
    /// that word as the name.
    NameIsCommand(Name),
    /// Somebody has registered that name.
    NameTaken,
    /// Only the host can change the name of a class's member, or a name that the host has given.
    NameFixed,
    /// You are registered already, and `register` works only once.
    AlreadyRegistered,
    /// The server has 100,000 registered players, and takes no more.
    RegisterFull,
    /// Your address has had its share of new players from `key` and `register`.
    TooManyPlayers,
    /// Challenges and puzzles are only for registered players.
    RegisterFirst,
    /// Only those whom the host has added may play here.
    MembersOnly,
    // A key is void if it worked until the host replaced it or erased its player.
    /// The key is wrong, or no longer works. The try counts as 20 commands
    /// towards the rate.
    WrongKey { is_void: bool },
    /// The pass has ended. The try counts towards the rate as a wrong key does.
    PassEnded,
    /// `pass key` does not tell a registered player's key on a shared computer.
    SharedComputer,
    /// You have a key already. `key OLD` replaces it.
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
