//! Errors that concern the host's commands.

use crate::hall::Denied;
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum HostError {
    HostOnly,
    /// A player who types `undo` means a move. Programs know this refusal as `host_only`.
    #[strum(serialize = "host_only")]
    NoUndo,
    HostClears,
    WrongToken,
    TooManyGuesses,
    NothingToRestore,
    NothingToUndo,
    AlreadyRemoved,
    NotAHostCommand,
    NotATopTen,
    NotBanned,
}

impl Describe for HostError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::HostOnly => say!(out, "error-host-only"),
            Self::NoUndo => say!(out, "error-no-undo"),
            Self::HostClears => say!(out, "error-host-clears"),
            Self::WrongToken => say!(out, "error-wrong-token"),
            Self::TooManyGuesses => say!(out, "error-too-many-guesses"),
            Self::NothingToRestore => say!(out, "error-nothing-to-restore"),
            Self::NothingToUndo => say!(out, "error-nothing-to-undo"),
            Self::AlreadyRemoved => say!(out, "error-already-removed"),
            Self::NotAHostCommand => say!(out, "error-not-a-host-command"),
            Self::NotATopTen => say!(out, "error-not-a-top-ten"),
            Self::NotBanned => say!(out, "error-not-banned"),
        }
    }
}

impl From<Denied> for HostError {
    fn from(denied: Denied) -> Self {
        match denied {
            Denied::Wrong => Self::WrongToken,
            Denied::TooMany => Self::TooManyGuesses,
        }
    }
}
