//! Events about who a player is: names, keys, passes and logins.

use serde::Serialize;

use crate::ids::PlayerId;
use crate::players::{Key, Name, Pass};
use crate::view::text::{Describe, Placement, Tone, Writer, fact, say};

/// # Names, keys and logins
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum AccountEvent {
    /// You are told your [key](protocol.md#players). Only `pass key` tells it again.
    Key {
        /// The key that `login` takes.
        key: Key,
    },
    /// You have registered a name.
    Registered {
        /// The name that you now own.
        name: Name,
        /// Whether you are registered as a program.
        program: bool,
    },
    /// You are a guest, and your name has got a suffix. Either the name is not a guest's to take,
    /// or somebody has just registered it.
    NameOwned {
        /// The name without the suffix.
        wanted: Name,
        /// The name that you now have.
        name: Name,
    },
    /// The host has renamed you.
    NameGiven {
        /// Your new name.
        name: Name,
    },
    /// You have entered a room under a name such as `guest-1`, and could choose another.
    NameTip,
    /// You could register. This follows a guest's first ranked win.
    RegisterTip {
        /// Your present name, or null if it cannot be registered.
        name: Option<Name>,
    },
    /// You have to log in before you play. This follows `menu` under the setting `members-only`.
    LoginFirst,
    /// You have logged in.
    LoggedIn {
        /// Your name now.
        name: Name,
    },
    /// You have logged out, and are a new guest.
    LoggedOut {
        /// Your name now.
        name: Name,
    },
    /// The host has replaced your key or erased your player, and you are a new guest.
    KeyRevoked,
    /// You are given a [pass](protocol.md#passes).
    Pass {
        /// The pass that `login` takes.
        pass: Pass,
        /// How long a pass for a shared computer outlasts its connection.
        minutes: u64,
    },
    /// You are told whose key or pass you have checked.
    Owner {
        /// The owner's id.
        player_id: PlayerId,
        /// The owner's name.
        name: Name,
        /// Whether the owner is registered.
        registered: bool,
    },
    /// This connection's SSH key now logs a player in.
    SshKeyTied {
        /// That player's name.
        name: Name,
    },
    /// This connection's SSH key no longer logs anybody in.
    SshKeyUntied,
}

impl Describe for AccountEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::Key { key } => {
                fact!(out, "fact-key", key = key.to_string());
                say!(out, "event-key");
            }
            Self::Registered { name, program: false } => say!(out, "event-registered", name),
            Self::Registered { name, program: true } => {
                say!(out, "event-registered-program", name)
            }
            Self::NameOwned { wanted, name } => say!(out, "event-name-owned", wanted, name),
            Self::NameGiven { name } => say!(out, "event-name-given", name),
            Self::NameTip => say!(out, "event-name-tip"),
            Self::RegisterTip { name: Some(name) } => say!(out, "event-register-tip", name),
            Self::RegisterTip { name: None } => say!(out, "event-register-tip-unnamed"),
            Self::LoginFirst => say!(out, "error-members-only"),
            Self::LoggedIn { name } => say!(out, "event-logged-in", name),
            Self::LoggedOut { name } => say!(out, "event-logged-out", name),
            Self::KeyRevoked => say!(out, "error-void-key"),
            Self::Pass { pass, .. } => say!(out, "event-pass", pass = pass.to_string()),
            Self::Owner { name, .. } => say!(out, "event-owner", name),
            Self::SshKeyTied { name } => say!(out, "event-ssh-key-tied", name),
            Self::SshKeyUntied => say!(out, "event-ssh-key-untied"),
        }
    }

    fn tone(&self) -> Tone {
        match self {
            Self::Key { .. } => Tone::Notable,
            _ => Tone::Plain,
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::Key { .. } => Placement::Secret,
            Self::RegisterTip { .. } => Placement::Drawn,
            _ => Placement::Message,
        }
    }
}
