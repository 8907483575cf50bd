//! Errors that concern the host's commands.

use crate::hall::Denied;
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum HostError {
    /// The command takes the host's token. A player's `undo` gets this too, as no move is taken back.
    HostOnly,
    /// A player who types `undo` means a move. Programs know this refusal as `host_only`.
    #[strum(serialize = "host_only")]
    NoUndo,
    /// Clearing or restoring a table takes the host's token on this server.
    HostClears,
    /// `admin` was given a wrong token.
    WrongToken,
    /// Your address has given `admin` too many wrong tokens.
    TooManyGuesses,
    /// The table has no clearing to undo.
    NothingToRestore,
    /// There is no such removal to undo.
    NothingToUndo,
    /// The result has been removed already.
    AlreadyRemoved,
    /// Nothing is played from the console or from `treasured host`. Only those two give this code.
    NotAHostCommand,
    /// `remove` has named a table, but the last list was a ranking or a challenge's table.
    NotATopTen,
    /// The address is not banned.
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
