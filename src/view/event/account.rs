//! Events about who a player is: names, keys, passes and logins.

use serde::Serialize;

use crate::ids::PlayerId;
use crate::players::{Key, Name, Pass};
use crate::view::text::{Describe, Placement, Tone, Writer, fact, say};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum AccountEvent {
    Key {
        key: Key,
    },
    Registered {
        name: Name,
        program: bool,
    },
    /// The name that was wanted is somebody else's, so the player has it with a guest's suffix.
    NameOwned {
        wanted: Name,
        name: Name,
    },
    /// The host has renamed the player.
    NameGiven {
        name: Name,
    },
    NameTip,
    /// The name is the guest's present one, if that could be registered.
    RegisterTip {
        name: Option<Name>,
    },
    LoginFirst,
    LoggedIn {
        name: Name,
    },
    LoggedOut {
        name: Name,
    },
    KeyRevoked,
    Pass {
        pass: Pass,
        minutes: u64,
    },
    /// Tells whose key or pass has been checked.
    Owner {
        player_id: PlayerId,
        name: Name,
        registered: bool,
    },
    SshKeyTied {
        name: Name,
    },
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
