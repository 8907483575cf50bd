//! Who a player is: their name and class, and the keys, passes and codes by which they prove it.

pub mod class_list;
mod code;
mod fold;
mod key;
mod member;
mod name;
mod pass;
mod target;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;

pub use code::{ChallengeCode, RaceCode, ResumeCode, TOKEN_LENGTH, random_token};
pub use fold::fold;
pub use key::{Key, KeyHash, SshKey};
pub use member::{Class, Member};
pub use name::{Name, NameError, is_unprintable};
pub use pass::{PASS_LIFE, Pass, PassStub};
pub use target::{LookupError, Target};

use crate::ids::{ConnectionId, PlayerId};

/// A player, with the connection that they are on or were on last.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Who {
    pub id: PlayerId,
    pub name: Name,
    pub connection: ConnectionId,
    pub peer: SocketAddr,
}

impl Who {
    pub fn guest(id: PlayerId, connection: ConnectionId, peer: SocketAddr) -> Self {
        Self { id, name: Name::guest(id), connection, peer }
    }

    /// At the console or the shell.
    pub fn host(peer: SocketAddr) -> Self {
        Self {
            id: PlayerId::NOBODY,
            name: Name::trusted("host"),
            connection: ConnectionId::DESK,
            peer,
        }
    }
}

/// Logs an event of one player's, and with `in` of one game's.
macro_rules! log {
    ($level:ident, $who:expr, in $game:expr, $event:literal $(, $($fields:tt)*)?) => {
        log!(
            $level, $who, $event,
            game_id = $game.id.map(|id| id.0), table = %$game.kind, $($($fields)*)?
        )
    };
    ($level:ident, $who:expr, $event:literal $(, $($fields:tt)*)?) => {
        tracing::$level!(
            event = $event,
            session = $who.connection.0,
            peer = %$who.peer,
            name = $who.name.as_str(),
            player_id = $who.id.0,
            $($($fields)*)?
        )
    };
}
pub(crate) use log;
